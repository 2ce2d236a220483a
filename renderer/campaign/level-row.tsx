import { CircleX, PencilLine } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactElement, type RefObject, startTransition, useEffect, useRef, useState } from 'react';
import { levelName, slugOf } from '../../core/campaign/campaign';
import type { CheckedLevel } from '../../core/check/check-level';
import { isError } from '../../core/level/problem';
import { countsText } from '../../core/par/search';
import { Thumbnail } from '../canvas/thumbnail';
import type { LevelDocument } from '../studio/document';
import { useStudio } from '../ui/studio-context';

interface LevelRowProps {
  path: string;
  /** As saved. */
  checked: CheckedLevel;
  clashes: boolean;
  current: boolean;
  /** Present while the level is open. */
  document?: LevelDocument;
}

function Status({ checked, clashes }: Pick<LevelRowProps, 'checked' | 'clashes'>): ReactElement {
  const { playable, stored, findings } = checked;
  const errors = findings.filter(isError);
  if (playable && stored && errors.length === 0 && !clashes)
    return <span className="muted ellipsis">{countsText(playable, stored)}</span>;
  const isDraft = playable && !clashes && errors.every(({ code }) => code === 'draft');
  return (
    <span className={isDraft ? 'row warn' : 'row bad'}>
      {isDraft ? <PencilLine aria-hidden /> : <CircleX aria-hidden />}
      {isDraft ? 'draft' : 'has errors'}
    </span>
  );
}

/** Whether an element has been scrolled to. A campaign may have thousands of levels, and only those seen are drawn and replayed. */
function useSeen(element: RefObject<Element | null>): boolean {
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && startTransition(() => setSeen(true)),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return seen;
}

export const LevelRow = observer(function LevelRow({
  path,
  checked,
  clashes,
  current,
  document,
}: LevelRowProps) {
  const { tabs } = useStudio();
  const element = useRef<HTMLButtonElement>(null);
  const seen = useSeen(element) || current;
  const layout = seen && checked.layout;
  useEffect(() => {
    if (current) element.current?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  const open = (): unknown => tabs.open(path);
  const slug = slugOf(checked.value);
  return (
    <li>
      <button
        ref={element}
        type="button"
        className="list-row level-row"
        title={path}
        aria-current={current}
        onClick={open}
        onContextMenu={open}
      >
        <span className="level-picture">
          {layout && <Thumbnail layout={layout} width={48} height={36} />}
        </span>
        <span className="grow level-facts">
          <span className="ellipsis">
            {slug && <span className="muted">{slug} </span>}
            {levelName(document?.isUnsaved ? document : { path, checked })}
          </span>
          {seen && <Status checked={checked} clashes={clashes} />}
        </span>
        {document?.isUnsaved && <span className="unsaved-mark" role="img" aria-label="unsaved" />}
      </button>
    </li>
  );
});
