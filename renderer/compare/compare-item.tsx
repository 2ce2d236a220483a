import { observer } from 'mobx-react-lite';
import { ContextMenu } from 'radix-ui';
import { levelName } from '../../core/campaign/campaign';
import { clipped } from '../../core/wording';
import type { Session } from '../studio/session';
import { useStudio } from '../ui/studio-context';
import { showCompare } from './commands';

/** A right click in the list shows the level that was clicked. This compares it with the one that was on show before. */
export const CompareItem = observer(function CompareItem({ shownBefore }: { shownBefore?: Session }) {
  const studio = useStudio();
  const { active } = studio.tabs;
  if (!active || !shownBefore || shownBefore === active) return null;
  const compare = (): void =>
    studio.notices.attempt(() => showCompare(studio, active.document, shownBefore.document.path));
  return (
    <ContextMenu.Item className="menu-item" onSelect={() => setTimeout(compare)}>
      Compare with “{clipped(levelName(shownBefore.document), 30)}”
    </ContextMenu.Item>
  );
});
