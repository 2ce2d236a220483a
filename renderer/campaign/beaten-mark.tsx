import './beaten-mark.css';
import { TriangleAlert } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { levelName } from '../../core/campaign/campaign';
import { folderOf } from '../../core/campaign/paths';
import { checksOffFor } from '../../core/campaign/review';
import type { CheckedLevel } from '../../core/check/check-level';
import { BeatenLevels } from '../studio/beaten-levels';
import { useJob, useStudio } from '../ui/studio-context';

/** Rows that are only scrolled past, and edits in quick succession, start no search. */
const PAUSE_MS = 200;

interface BeatenMarkProps {
  path: string;
  /** With its unsaved edits, as the warning that the mark leads to has them. */
  checked: CheckedLevel;
  /** A level that is out of sight keeps its mark, but is not searched. */
  isInSight?: boolean;
}

/** Searches the level in the background, and marks it if its stored solution is beaten. */
export const BeatenMark = observer(function BeatenMark({ path, checked, isInSight = true }: BeatenMarkProps) {
  const studio = useStudio();
  const beaten = studio.part(BeatenLevels);
  const { settings = {} } = studio.project.campaignAt(folderOf(path)) ?? {};
  const isChecked = !checksOffFor(settings, checked.level).includes('beaten');
  useJob(beaten.verdicts, isChecked && isInSight ? beaten.request(checked) : undefined, PAUSE_MS);
  if (!isChecked || !beaten.isBeaten(checked)) return null;
  const showWarning = (): void => {
    studio.tabs.open(path);
    studio.panels.showBottomTab('problems');
  };
  return (
    <button
      type="button"
      className="beaten-mark"
      aria-label={`${levelName({ path, checked })} is beaten: show the warning`}
      title="A better program than its stored solution wins it. Click to see the warning."
      onClick={showWarning}
    >
      <span className="badge warn">
        <TriangleAlert aria-hidden /> beaten
      </span>
    </button>
  );
});
