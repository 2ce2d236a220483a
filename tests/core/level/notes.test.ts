import { describe, expect, it } from 'vitest';
import { move } from '../../../core/edit/arrange';
import { withRoomFor } from '../../../core/edit/insert-lines';
import { withNewNote } from '../../../core/edit/notes';
import { resizeMap } from '../../../core/edit/resize-map';
import { NOTHING } from '../../../core/edit/things';
import { versionedEdit } from '../../../core/edit/versioned-edit';
import { formatFile } from '../../../core/json/format';
import { without } from '../../../core/json/value';
import { kindOf } from '../../../core/kinds/kind-of';
import { notesOf } from '../../../core/level/notes';
import { checkLevel, checkValue } from '../../built-in';
import { changed, checkedIn } from '../../game-project';
import { OLD_SHIFT } from '../../namesakes';
import { NOTED, NOTED_TEXT } from '../../notes-and-stamps';
import { exported, imported, written } from '../formats/campaigns';

const PLAIN = without(NOTED, ['formatVersion', 'notes']);
const { layout } = checkValue(NOTED);
const cellsOf = (level) => notesOf(level).map(({ cell }) => cell && [cell.x, cell.y]);
const messages = (level) =>
  checkValue(level).findings.map(({ severity, message }) => `${severity}: ${message}`);

it('the frozen level with notes opens whole', () => {
  expect(checkLevel(NOTED_TEXT)).toMatchObject({ playable: NOTED, findings: [] });
  expect(cellsOf(NOTED)).toEqual([undefined, [3, 1], [1, 0]]);
});

it.each([
  ['puzzle', PLAIN],
  ['shift', without(OLD_SHIFT, ['notes'])],
  ['shift without a version', without(OLD_SHIFT, ['notes', 'formatVersion'])],
])('the first note on a %s changes nothing that its par, score or runs are kept by', (_, level) => {
  const keys = (each) => [
    kindOf(each).playKey(each),
    kindOf(each).measureKey(each, 9),
    kindOf(each).runs.playHash(each),
  ];
  const noted = { ...level, formatVersion: 2, notes: NOTED.notes };
  expect([keys(noted), messages(noted)]).toEqual([keys(level), []]);
});

describe('notes follow their cells', () => {
  const resized = (width, x) => resizeMap(layout, { width, height: 2, anchor: { x, y: 0 }, fill: 'wall' });

  it('when the map grows, or gains lines', () => {
    expect(cellsOf(resized(6, 1).layout.value)).toEqual([undefined, [5, 1], [3, 0]]);
    expect(cellsOf(withRoomFor(layout, [{ axis: 'y', at: 1, count: 2 }]))).toEqual([
      undefined,
      [3, 3],
      [1, 0],
    ]);
  });

  it('and one that is cut off becomes a note on the level, which is said', () => {
    const { layout: after, cuts } = resized(3, 0);
    expect(after.value.notes).toEqual(NOTED.notes.with(1, { text: 'Spoiler: a dead end', author: 'kept' }));
    expect(cuts).toContain('the note "Spoiler: a dead end" at (3, 1) becomes a note on the level');
  });

  it("in a block that is nudged twice, as the level's own cell fields do", () => {
    const level = changed(OLD_SHIFT, {
      formatVersion: 2,
      objects: [],
      notes: [{ text: 'a', x: 6, y: 3 }],
      door: { x: 6, y: 3 },
    });
    const start = checkedIn(level, { levelFields: { door: { type: 'cell' } } }).layout;
    const once = move(start, { ...NOTHING, cells: { x: 6, y: 3, width: 3, height: 1 } }, { x: 1, y: 0 });
    const { value } = move(once.layout, once.selection, { x: 1, y: 0 }).layout;
    expect([cellsOf(value), value.door]).toEqual([[[8, 3]], { x: 8, y: 3 }]);
  });
});

it.each([
  [{ text: 'a', x: 9, y: 0 }, 'warning: notes[0] is at (9, 0), which is off the 4 x 2 map'],
  [{ text: 'a', x: 1 }, 'warning: notes[0] has no "y", so it is a note on the level'],
  [{ x: 1, y: 1 }, 'error: notes[0] has no "text"'],
])('%j is pointed out', (note, message) => {
  expect(messages({ ...NOTED, notes: [note] })).toEqual([message]);
});

describe('in exports', () => {
  it('they come back from a bundle and from a Tiled map, with the par', () => {
    for (const format of ['bundle', 'tiled'])
      expect(imported(JSON.parse(written(format, NOTED)))).toMatchObject({ levels: [NOTED], problems: [] });
  });

  it("they reach neither the testers' page nor Algorithy", () => {
    const files = { 'Level1.json': NOTED };
    const page = exported('html', files)['course.html'].fill('<!--campaign-->');
    expect([page.includes('Frozen Notes'), page.includes('Spoiler')]).toEqual([true, false]);
    expect(JSON.parse(exported('algorithy', files)['Level1.json'])).toEqual(PLAIN);
  });
});

describe.each([['a text'], [['a', 'list']], [{ by: 'me' }], [7]])(
  'a "notes" of the user’s own, %j,',
  (notes) => {
    function edited(level, change) {
      const checked = checkLevel(formatFile(level));
      const { text, renames } = versionedEdit(
        checked.schema,
        checked.text,
        level,
        change(checked.layout.value),
      );
      return [JSON.parse(text), [...renames.values()]];
    }

    it.each([1, 2])('is kept as it is in version %i', (formatVersion) => {
      const level = { ...PLAIN, formatVersion, notes };
      expect([messages(level), notesOf(level)]).toEqual([[], []]);
      expect(imported(JSON.parse(written('tiled', level)))).toMatchObject({ levels: [level], problems: [] });
      expect(JSON.parse(exported('algorithy', { 'Level1.json': level })['Level1.json']).notes).toEqual(notes);
    });

    it('is renamed for the first note, and for no other key of version 2', () => {
      const [level, backdrop] = [{ ...PLAIN, notes }, { image: 'a.png' }];
      expect(edited(level, (value) => ({ ...value, backdrop }))).toEqual([
        { ...level, formatVersion: 2, backdrop },
        [],
      ]);
      expect(edited(level, (value) => withNewNote(value, 'New'))).toEqual([
        { ...PLAIN, formatVersion: 2, myNotes: notes, notes: [{ text: 'New' }] },
        ['myNotes'],
      ]);
    });
  },
);
