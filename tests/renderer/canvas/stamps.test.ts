import { describe, expect, it } from 'vitest';
import { copy, writtenClip } from '../../../core/edit/clip';
import { fieldNamed } from '../../../core/edit/level-fields';
import { whyNoNotes } from '../../../core/level/notes';
import { LIMITS } from '../../../core/limits';
import { usedPart } from '../../../core/project/used';
import { chooseStamp, turnClipOrSelection } from '../../../renderer/canvas/actions';
import { documentToStep, stepFileHistory } from '../../../renderer/studio/files/undo-in-level';
import { editProject } from '../../../renderer/studio/project/apply-edit';
import { removeDefinition, renameChoice, renameDefinition } from '../../../renderer/studio/project/edits';
import { deleteStamp, renameStamp, saveStamp, stampsFor } from '../../../renderer/studio/project/stamps';
import { changed, projectOf } from '../../game-project';
import { OLD_SHIFT } from '../../namesakes';
import { STAMPS, STAMPS_TEXT } from '../../notes-and-stamps';
import { lane } from '../../small-levels';
import { openCanvasOn } from './driver';

const HALL = changed(OLD_SHIFT, { objects: [], notes: undefined });
const CAT = { what: 'type', name: 'cat' } as const;

async function open(level, project = STAMPS_TEXT) {
  const user = await openCanvasOn(level, project ? { 'parlour.json': project } : {});
  const stamps = () => stampsFor(user.canvas.session);
  return {
    ...user,
    names: () => stamps().map(({ name }) => name),
    choose: (wanted) =>
      chooseStamp(
        user.canvas,
        stamps().find(({ name }) => name === wanted),
      ),
    written: () => JSON.parse(user.read('parlour.json')).stamps,
  };
}

it('a stamp of the frozen file is placed again and again, with new ids that its references and route follow', async () => {
  expect(projectOf(STAMPS).problems).toEqual([]);
  const user = await open(HALL);
  user.choose('Served table');
  user.click(7, 3);
  turnClipOrSelection(user.canvas, 'flip-across');
  user.click(7, 7);
  const { objects, map, formatVersion } = user.level();
  expect(objects).toMatchObject([
    { type: 'table', x: 6, y: 4, waiter: objects[1].id, guestType: 'vip' },
    { type: 'waiter' },
    {
      route: [
        { x: 9, y: 4 },
        { x: 9, y: 2 },
      ],
    },
    { type: 'table', x: 8, y: 8, waiter: objects[4].id },
    { type: 'waiter' },
    {
      route: [
        { x: 5, y: 8 },
        { x: 5, y: 6 },
      ],
    },
  ]);
  expect([new Set(objects.map(({ id }) => id)).size, map[3].slice(6, 9), formatVersion]).toEqual([
    6,
    '#~#',
    2,
  ]);
  expect(user.document().text).toContain('"scale": 1.0');
  expect(user.document().history.steps.at(-1).label).toBe('Place Served table');
});

it('a puzzle says what it cannot hold of a stamp', async () => {
  const user = await open(lane());
  user.choose('Served table');
  expect(user.notices()).toBe('A puzzle cannot hold these, so they are left out: waiter, boss.');
});

it('the first stamp makes parlour.json; it can be renamed, and brought back once deleted', async () => {
  const user = await open(lane(), '');
  const { studio, canvas } = user;
  user.selectCells(0, 2, 1, 3);
  await saveStamp(studio, '', 'Nook', writtenClip(copy(canvas.layout, canvas.editableSelection)));
  await renameStamp(studio, '', 'Nook', 'Corner');
  expect(user.written()).toEqual({ Corner: { map: ['#.', '##'], objects: [] } });
  await deleteStamp(studio, '', 'Corner');
  expect([user.written(), user.names()]).toEqual([undefined, []]);
  expect(documentToStep(studio, 'undo')).toBeUndefined();
  await stepFileHistory(studio, 'undo');
  expect([user.names(), user.document().text]).toEqual([['Corner'], user.text]);
});

it('a replaced stamp is brought back by its notice, and Undo in the level passes it by', async () => {
  const user = await open(lane());
  const { studio } = user;
  await saveStamp(studio, '', 'Corner', { map: ['~'] });
  expect([user.written().Corner, documentToStep(studio, 'undo') === user.document()]).toEqual([
    { map: ['~'] },
    true,
  ]);
  await studio.notices.all.at(-1).action.run();
  expect(user.read('parlour.json')).toBe(STAMPS_TEXT);
});

it('a project keeps a level field named "notes", until it is renamed to make way for notes', async () => {
  const user = await open(
    lane({ notes: 'Mine' }),
    JSON.stringify({ levelFields: { notes: { type: 'string' } } }),
  );
  const { studio, canvas } = user;
  expect([studio.project.projects.at('').problems, user.document().checked.findings]).toEqual([[], []]);
  user.document().edit('Set notes', (level) => ({ ...level, notes: 'Yours' }));
  expect(user.level()).toEqual(lane({ notes: 'Yours' }));
  expect(fieldNamed(user.document().checked, 'notes').schema.type).toBe('string');
  canvas.choose({ tool: 'note' });
  user.click(1, 1);
  expect(canvas.announcement.text).toMatch(/rename your level field "notes"/);
  const renaming = editProject(studio, '', renameDefinition({ what: 'field', name: 'notes' }, 'remarks'));
  await Promise.all([renaming, user.answer('Rename')]);
  expect([user.level(), whyNoNotes(canvas.layout.catalogue)]).toEqual([
    lane({ remarks: 'Yours' }),
    undefined,
  ]);
});

it('there is a limit', async () => {
  const full = Object.fromEntries(Array.from({ length: LIMITS.stamps }, (_, n) => [`s${n}`, { map: ['#'] }]));
  const user = await open(lane(), JSON.stringify({ stamps: full }));
  await expect(saveStamp(user.studio, '', 'more', { map: ['#'] })).rejects.toThrow('at most 200 stamps');
  const { stamps, problems } = projectOf({ stamps: { ...full, more: {} } });
  expect([stamps.length, problems.map(({ code }) => code)]).toEqual([200, ['limit']]);
});

it('stamps follow a renamed type, field or choice, and a removal names those that it changes', async () => {
  const user = await open(HALL);
  const edit = (change) => editProject(user.studio, '', change);
  const mood = { what: 'field', type: 'cat', name: 'mood' } as const;
  await edit(renameChoice(mood, 'cross', 'wild'));
  await edit(renameDefinition(mood, 'temper'));
  await edit(renameDefinition(CAT, 'kitten'));
  expect(user.written()['Chat & café'].objects).toMatchObject([{ type: 'kitten', temper: 'wild' }]);
  const removing = edit(removeDefinition({ ...CAT, name: 'kitten' }));
  expect((await user.question()).paragraphs).toEqual([
    expect.stringContaining('the stamps "Chat & café", "Cat alone"'),
  ]);
  await user.answer('Remove');
  await removing;
  expect([user.names(), user.written()['Chat & café'].objects]).toEqual([
    ['Served table', 'Chat & café', 'Corner'],
    [],
  ]);
});

describe('a mistake in a stamp has its place, costs only that stamp, and refuses no export', () => {
  const table = { id: 't', type: 'table', x: 0, y: 0 };
  it.each([
    [7, false, 'stamps.Corner is 7, but must be an object in { }'],
    [{}, false, 'stamps.Corner has no "map"'],
    [{ map: ['#x'] }, false, 'stamps.Corner.map[0] is "#x", but may hold only'],
    [{ map: ['  '] }, false, 'stamps.Corner has no cells and no objects'],
    [{ map: [''] }, false, 'stamps.Corner has no cells and no objects'],
    [{ map: ['.'], formatVersion: 3 }, false, 'a newer Parlour is needed'],
    [{ map: ['.'], objects: [{ ...table, x: '0' }] }, false, 'stamps.Corner.objects[0].x is "0"'],
    [{ map: ['.'], objects: [{ ...table, width: 2 }] }, false, 'objects[0] lies outside the 1 x 1 cells'],
    [{ map: ['.'], objects: [{ ...table, type: 'dog' }] }, true, 'type is "dog", which nothing defines'],
    [{ map: ['.'], objects: [{ ...table, type: 'cat', mood: 'sad' }] }, true, 'objects[0].mood is "sad"'],
  ])('%j', (stamp, isPlaceable, message) => {
    const project = projectOf(changed(STAMPS, { 'stamps.Corner': stamp }));
    expect(project.problems).toMatchObject([
      { message: expect.stringContaining(message), severity: isPlaceable ? 'warning' : 'error' },
    ]);
    expect(project.problems[0].line).toBeGreaterThan(50);
    expect(project.stamps.map(({ clip }) => clip !== undefined)).toEqual([true, true, true, isPlaceable]);
    const used = usedPart(project, [lane({ objects: [{ ...table, type: 'cat' }] })]);
    expect([used.definitions, used.problems]).toEqual([{ objectTypes: STAMPS.objectTypes }, []]);
  });

  it('as does a "stamps" that is no object', () => {
    const project = projectOf({ stamps: [] });
    expect([project.problems.length, usedPart(project, [lane()]).problems]).toEqual([1, []]);
  });
});
