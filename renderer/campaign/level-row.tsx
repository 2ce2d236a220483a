import { CircleX, GitBranch, PencilLine } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactElement, useDeferredValue, useEffect, useRef, useState } from 'react';
import { useInView } from 'react-intersection-observer';
import { levelName, slugOf } from '../../core/campaign/campaign';
import type { CheckedLevel } from '../../core/check/check-level';
import type { Layout } from '../../core/level/layout';
import { isError } from '../../core/level/problem';
import { cyclesText } from '../../core/kinds/cycles-text';
import { counted } from '../../core/wording';
import { Thumbnail } from '../canvas/thumbnail';
import type { LevelDocument } from '../studio/document';
import { useStudio } from '../ui/studio-context';
import { BeatenMark } from './beaten-mark';

interface LevelRowProps {
  path: string;
  /** The level as it is saved. */
  checked: CheckedLevel;
  clashes: boolean;
  current: boolean;
  /** Present while the level is open. */
  document?: LevelDocument;
}

function Status({ checked, clashes }: Pick<LevelRowProps, 'checked' | 'clashes'>): ReactElement {
  const { playable, stored, findings, kind } = checked;
  const errors = findings.filter(isError);
  if (playable && stored && errors.length === 0 && !clashes)
    return (
      <span className="muted">
        {counted(stored.actions, kind.units.action)},{' '}
        <span className="level-cycles">{cyclesText(playable, stored.cycles)}</span>
      </span>
    );
  const isDraft = playable && !clashes && errors.every(({ code }) => code === 'draft');
  return (
    <span className={isDraft ? 'row warn' : 'row bad'}>
      {isDraft ? <PencilLine aria-hidden /> : <CircleX aria-hidden />}
      {isDraft ? 'draft' : 'has errors'}
    </span>
  );
}

/** Keeps its room while there is no layout to draw. */
export function LevelPicture({ layout, width }: { layout?: Layout; width: number }): ReactElement {
  const size = { width, height: 36 };
  return layout ? <Thumbnail layout={layout} {...size} /> : <span style={{ flex: 'none', ...size }} />;
}

export const LevelRow = observer(function LevelRow(props: LevelRowProps) {
  const { path, checked, clashes, current, document } = props;
  const { tabs, project } = useStudio();
  const element = useRef<HTMLButtonElement>(null);
  // A campaign may have thousands of levels, so only those that have been scrolled to are drawn and replayed.
  const [wasInView, setWasInView] = useState(false);
  const { ref, inView } = useInView({ onChange: (isIn) => isIn && setWasInView(true) });
  const seen = useDeferredValue(wasInView) || current;
  useEffect(() => {
    if (current) element.current?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  const open = (): unknown => tabs.open(path);
  const slug = slugOf(checked.value);
  const variants = project.variantsOf({ path, checked }).length;
  return (
    <li ref={ref} className="level-item">
      <button
        ref={element}
        type="button"
        className="list-row level-row"
        title={path}
        aria-current={current}
        onClick={open}
        onContextMenu={open}
      >
        <LevelPicture layout={seen ? checked.layout : undefined} width={48} />
        <span className="grow stack level-facts">
          <span className="ellipsis">
            {slug && <span className="muted">{slug} </span>}
            {levelName(document?.isUnsaved ? document : { path, checked })}
          </span>
          {seen && <Status checked={checked} clashes={clashes} />}
        </span>
        {variants > 0 && (
          <span
            className="variants-mark"
            role="img"
            aria-label={counted(variants, 'variant')}
            title={counted(variants, 'variant')}
          >
            <GitBranch aria-hidden />
          </span>
        )}
        {document?.isUnsaved && <span className="unsaved-mark" role="img" aria-label="unsaved" />}
      </button>
      {seen && (
        <BeatenMark
          path={path}
          checked={document?.isUnsaved ? document.checked : checked}
          isInSight={inView}
        />
      )}
    </li>
  );
});
