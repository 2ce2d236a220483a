import type { ReactNode } from 'react';
import type { Span } from '../../core/json/text';

/** Of the text before the first mark, and of the whole. More would push the mark out of a narrow row. */
const [MOST_BEFORE, MOST_SHOWN] = [14, 200];

/** A text with its `spans` marked. A long one is shown from just before the first. */
export function Marked({ text, spans }: { text: string; spans: readonly Span[] }): ReactNode {
  const first = spans[0]?.offset ?? 0;
  let at = first > 1.5 * MOST_BEFORE ? text.indexOf(' ', first - MOST_BEFORE) + 1 : 0;
  if (at > first || (at === 0 && first > 1.5 * MOST_BEFORE)) at = first;
  const end = at + MOST_SHOWN;
  const parts: ReactNode[] = at > 0 ? ['…'] : [];
  for (const { offset, length } of spans.filter((span) => span.offset < end)) {
    parts.push(text.slice(at, offset), <mark key={offset}>{text.slice(offset, offset + length)}</mark>);
    at = offset + length;
  }
  return [...parts, text.slice(at, end), end < text.length && '…'];
}
