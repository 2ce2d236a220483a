import { structuredPatch } from 'diff';
import { type ReactElement, useMemo } from 'react';

const MOST_LINES = 1000;
const LOOKS: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'hunk' };

function diffLines(before: string, after: string): string[] {
  const patch = structuredPatch('', '', before, after, '', '', {
    context: 2,
    stripTrailingCr: true,
    maxEditLength: MOST_LINES,
  });
  if (!patch) return ['@ The two differ in too many lines to show.'];
  if (patch.hunks.length === 0)
    return [before === after ? '@ The two are the same.' : '@ The two differ only in their line ends.'];
  return patch.hunks.flatMap(({ newStart, lines }) => [
    `@ line ${newStart}`,
    ...lines.filter((line) => !line.startsWith('\\')),
  ]);
}

/** Lines only in `before` start with a minus, and lines only in `after` with a plus. */
export function DiffView({ before, after }: { before: string; after: string }): ReactElement {
  const lines = useMemo(() => diffLines(before, after), [before, after]);
  return (
    <div className="diff box" role="group" aria-label="Differences" tabIndex={0}>
      {lines.map((line, index) => (
        <div key={index} className={LOOKS[line.charAt(0)]}>
          {line.startsWith('@') ? line.slice(2) : `${line.charAt(0)} ${line.slice(1, 2000)}`}
        </div>
      ))}
    </div>
  );
}
