import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyEdits, editsBetween } from '../../../core/json/text';

it('a change to two lines far apart is two small edits', () => {
  expect(editsBetween('a.a\nbbb\nc.c', 'a#a\nbbb\nc##c')).toEqual([
    { offset: 1, length: 1, content: '#' },
    { offset: 9, length: 1, content: '##' },
  ]);
});

it('the edits between any two texts give the second, and cut no character in half', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '😀', '😁', '🨀'), maxLength: 8 });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const edits = editsBetween(before, after);
      expect(applyEdits(before, edits)).toBe(after);
      for (const { offset, length } of edits)
        expect(
          [before.slice(0, offset), before.slice(offset + length)].every((part) => part.isWellFormed()),
        ).toBe(true);
    }),
    { seed: 4, numRuns: 2000 },
  );
});
