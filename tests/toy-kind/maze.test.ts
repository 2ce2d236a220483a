import { describe, expect, it, vi } from 'vitest';
import { campaignsOf } from '../../core/campaign/campaign';
import { levelFrom } from '../../core/campaign/new-level';
import { checkFile, checkLevel, isValid } from '../../core/check/check-level';
import { measureOn } from '../../core/difficulty/curve';
import { allowedFields } from '../../core/difficulty/tunable-fields';
import { tuneLevel } from '../../core/difficulty/tune';
import { move, remove } from '../../core/edit/arrange';
import { clipOfType, duplicate, place } from '../../core/edit/clip';
import { addPathPoint, movePathPoint, removePathPoint } from '../../core/edit/paths';
import { assignReference, renameObject } from '../../core/edit/references';
import { resizeMap } from '../../core/edit/resize-map';
import { FORMATS, planExport } from '../../core/formats/export';
import { formatFile } from '../../core/json/format';
import { planSave } from '../../core/par/save-plan';
import { countsText, searchPar } from '../../core/par/search';
import { runTask } from '../../core/tasks';
import { counter, selecting } from '../core/edit/levels';
import { readWhole } from '../read-whole';
import { laneText, SECOND } from '../small-levels';
import { MAZE_CATALOGUE as catalogue } from './objects';

// The one change outside this folder: the kind's entry in the list.
vi.mock('../../core/kinds/index', async (original) => ({
  KINDS: [...(await original()).KINDS, (await import('./maze')).mazeKind],
}));

/** Finds each task by its name, as a worker does. */
const runner = { size: 1, run: async ({ name }, input) => runTask(name, structuredClone(input)) };

const guard = { id: 'g', type: 'guard', x: 3, y: 2, beat: [{ x: 0, y: 2 }] };
const chest = { id: 'c', type: 'chest', x: 3, y: 0, keeper: 'g' };
const SHORTEST = ['down', 'down', 'right', 'right', 'up', 'up'];

const maze = (more = {}) =>
  checkLevel(
    formatFile({ ...levelFrom('maze', SECOND.id, '2', 'Maze'), objects: [guard, chest], ...more }),
    catalogue,
  );
const saved = async (checked) => planSave(checked, await searchPar(checked.playable, { runner }));

function exported(formatName, ...texts) {
  const files = texts.map((text, index) => ({ path: `${index}.json`, text }));
  const [campaign] = campaignsOf(files, (file) => checkFile(file, catalogue));
  return planExport(
    campaign,
    'mazes',
    FORMATS.find(({ name }) => name === formatName),
  );
}

describe('a third kind of level', () => {
  it.each([
    [{}, /^this is a draft/],
    [{ rules: { maxSteps: 0 } }, /^rules.maxSteps is 0, but must be at least 1$/],
    [{ player: { x: 1, y: 0 } }, /^the player at \(1, 0\) is on a wall$/],
    [{ target: { x: 3, y: 0 } }, /^the target at \(3, 0\) is on chest "c"$/],
    [{ kind: 'Maze' }, /must be "shift" or "maze", or absent for a puzzle$/],
    [
      { optimalActionCount: 1, optimalIterations: 1, optimalSolution: ['down'] },
      /it ends as lost after 1 cycle$/,
    ],
  ])('is checked: %j', (more, message) => {
    expect(maze(more).findings[0].message).toMatch(message);
  });

  it('is solved by its own task', async () => {
    const { playable } = maze();
    const { status, win } = await searchPar(playable, { runner });
    expect([status, win.solution, countsText(playable, win)]).toEqual([
      'proven',
      SHORTEST,
      '6 steps, 6 cycles',
    ]);
  });

  it('follows the Save table', async () => {
    const found = await saved(maze());
    expect(JSON.parse(found.adopt)).toMatchObject({
      optimalActionCount: 6,
      optimalSolution: SHORTEST,
      optimalSearch: 'proven',
    });
    expect(isValid(checkLevel(found.adopt, catalogue))).toBe(true);
    expect((await saved(maze({ optimalSolution: ['up', ...SHORTEST] }))).row).toBe('authored-beaten');
    expect((await saved(maze({ rules: { maxSteps: 5 } }))).row).toBe('no-win');
  });

  it('is bundled beside a puzzle, and read back', async () => {
    const texts = [laneText(), (await saved(maze())).adopt];
    const { levels, problems } = readWhole(exported('bundle', ...texts).outputs[0].content, catalogue);
    expect([levels, problems]).toEqual([texts.map((text) => JSON.parse(text)), []]);
  });

  it('comes back from Tiled with its paths, and is refused by a format that lists other kinds', async () => {
    const { adopt } = await saved(maze());
    const map = exported('tiled', adopt).outputs[0].content;
    expect(JSON.parse(map).layers.at(-1).objects).toMatchObject([{ name: 'g', polyline: [{ x: 0, y: 96 }] }]);
    expect(readWhole(map, catalogue)).toMatchObject({ levels: [JSON.parse(adopt)], problems: [] });
    expect(exported('jack', adopt).causes[0].message).toBe(
      'this is a maze, but the jack format holds only shifts',
    );
  });

  it('is tuned', async () => {
    const { playable } = maze();
    expect(
      await tuneLevel(playable, catalogue, allowedFields(playable, {}), 75, measureOn(runner)),
    ).toMatchObject({
      status: 'tuned',
      changes: [{ field: { name: 'maxSteps' }, from: 12, to: 8 }],
    });
  });
});

describe('editing with invented types', () => {
  const { layout } = maze();
  const objectsOf = (edited) => edited.value.objects;
  const [GUARD, CHEST] = [selecting({ objects: ['g'] }), selecting({ objects: ['c'] })];
  const { keeper, ...unkept } = chest;

  it('adds, moves and removes the points of a path, and names the type and its field in a refusal', () => {
    const [object] = layout.objects;
    const full = addPathPoint(layout, object, { x: 2, y: 1 }).layout;
    expect(objectsOf(full)[0].beat).toEqual([...guard.beat, { x: 2, y: 1 }]);
    expect(objectsOf(removePathPoint(layout, object, 0).layout)[0].beat).toEqual([]);
    expect(addPathPoint(full, full.objects[0], { x: 2, y: 2 }).misfit).toBe('a beat has at most 2 points');
    expect(movePathPoint(layout, object, 0, { x: 1, y: 0 }).misfit).toBe(
      'the guard cannot walk to the wall at (1, 0)',
    );
  });

  it('moves a path with its cells, and cuts it with the map', () => {
    const corner = selecting({ objects: ['g'], cells: { x: 0, y: 2, width: 4, height: 1 } });
    expect(objectsOf(move(layout, corner, { x: 0, y: -1 }).layout)[0].beat).toEqual([{ x: 0, y: 1 }]);
    expect(resizeMap(layout, { width: 3, height: 3, anchor: { x: 1, y: 0 }, fill: 'wall' }).cuts).toContain(
      'beat point 1 of guard "g" at (0, 2) is deleted',
    );
  });

  it('keeps a reference true through a new id, a deletion and a copy', () => {
    expect(objectsOf(renameObject(layout, 'g', 'ned').layout)).toEqual([
      { ...guard, id: 'ned' },
      { ...chest, keeper: 'ned' },
    ]);
    expect(renameObject(layout, 'g', 'c').misfit).toBe('another object has this id');
    expect(objectsOf(remove(layout, GUARD))).toEqual([unkept]);
    expect(objectsOf(duplicate(layout, CHEST, counter()).layout)[2]).toMatchObject({
      id: 'chest-n1',
      keeper,
    });
  });

  it('assigns a reference only to the objects that have it, and changes nothing where it holds already', () => {
    const both = selecting({ objects: ['g', 'c'] });
    expect(objectsOf(assignReference(layout, both, 'keeper'))).toEqual([guard, unkept]);
    expect(assignReference(layout, both, 'keeper', 'g')).toBe(layout);
  });

  it('lets only a type that says so stand in a wall', () => {
    const inWall = (type) => place(layout, clipOfType(type, catalogue), { x: 1, y: 0 }, counter()).misfit;
    expect([inWall('torch'), inWall('chest')]).toEqual([
      undefined,
      'the chest cannot stand on the wall at (1, 0)',
    ]);
  });
});
