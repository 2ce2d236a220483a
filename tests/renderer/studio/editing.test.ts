import fc from 'fast-check';
import { expect, it } from 'vitest';
import { paint } from '../../../core/edit/cells';
import { clipOfType, place } from '../../../core/edit/clip';
import { withField } from '../../../core/edit/rewrite';
import { CELLS } from '../../../core/level/cell-kinds';
import { LevelDocument } from '../../../renderer/studio/document';
import { Notices } from '../../../renderer/studio/notices';
import { Questions } from '../../../renderer/studio/questions';
import { checkLevel } from '../../built-in';
import { laneText } from '../../small-levels';

const cell = fc.record({ x: fc.nat(6), y: fc.nat(3) });
const onCanvas = (change) => (document) => document.editLayout('Draw', change);
const edit = fc.oneof(
  fc
    .tuple(cell, fc.constantFrom(...CELLS))
    .map(([point, kind]) => onCanvas((level) => paint(level, [point], kind))),
  fc
    .tuple(cell, fc.nat())
    .map(([point, n]) =>
      onCanvas((level) => place(level, clipOfType('table', level.catalogue), point, () => String(n)).layout),
    ),
  fc
    .string()
    .map(
      (title) => (document) =>
        document.edit('Set title', (level) => withField(level, ['title', 'en'], title)),
    ),
  fc
    .tuple(fc.nat(900), fc.nat(1), fc.constantFrom('', ' ', '1', '"'))
    .map(([at, length, typed]) => (document) => {
      const { checked } = document;
      document.editText('Type', checked.text.slice(0, at) + typed + checked.text.slice(at + length));
    }),
);

it('any mix of edits undoes one step at a time to the original bytes, and redoes to the final ones', () => {
  const original = `\uFEFF${laneText({ unknown: [{ kept: 1 }] }).replaceAll('\n', '\r\n')}`;

  fc.assert(
    fc.property(fc.array(edit, { minLength: 5, maxLength: 15 }), (edits) => {
      const document = new LevelDocument(
        { questions: new Questions(), notices: new Notices() },
        'Level1.json',
        null,
        checkLevel(original),
      );
      const text = () => document.text;
      const texts = [original];
      for (const make of edits) {
        make(document);
        if (text() !== texts.at(-1)) texts.push(text());
      }
      const walk = (by) => texts.map(() => [text(), document.goToStep(document.history.at + by)][0]);
      const [back, forth] = [walk(-1), walk(1)];

      expect([back, forth]).toEqual([texts.toReversed(), texts]);
    }),
    { seed: 3, numRuns: 150 },
  );
});
