import { describe, expect, it } from 'vitest';
import { record, startHistory } from '../../../renderer/studio/history';

const after = (...steps) =>
  steps.reduce(
    (history, [text, merge, time]) => record(history, { label: '', text, merge, time }),
    startHistory('a'),
  );
const texts = ({ steps }) => steps.map(({ text }) => text);

describe('the undo history', () => {
  it('merges a run of typing, until a pause or another kind of edit', () => {
    expect(
      texts(
        after(
          ['ab', 'typing', 0],
          ['abc', 'typing', 500],
          ['abcd', 'typing', 2000],
          ['x', undefined, 2001],
          ['y', undefined, 2002],
        ),
      ),
    ).toEqual(['a', 'abc', 'abcd', 'x', 'y']);
  });

  it('keeps no step for a run that ends where it began', () => {
    expect(after(['ab', 'typing', 0], ['a', 'typing', 1])).toEqual(startHistory('a'));
  });

  it('forgets the oldest steps past 64 MB, but never the last edit', () => {
    const ofSize = (bytes) => ['c', 'd', 'e', 'f'].map((letter) => [letter.repeat(bytes / 2), undefined, 0]);
    const initials = (history) => texts(history).map((text) => text[0]);
    expect(initials(after(...ofSize(20 * 2 ** 20)))).toEqual(['d', 'e', 'f']);
    expect(initials(after(...ofSize(40 * 2 ** 20)))).toEqual(['e', 'f']);
  });

  it('drops what was undone, and does not merge into the step before it', () => {
    const undone = { ...after(['b', 'typing', 0], ['c', undefined, 1]), at: 1 };
    expect(texts(record(undone, { label: '', text: 'd', merge: 'typing', time: 2 }))).toEqual([
      'a',
      'b',
      'd',
    ]);
  });
});
