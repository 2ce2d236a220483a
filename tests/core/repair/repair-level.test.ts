import { expect, test } from 'vitest';
import { checkLevel, isValid } from '../../../core/check/check-level';
import { inlineRunner as runner, Stopped } from '../../../core/jobs/task-runner';
import { solveNow } from '../../../core/kinds/puzzle/solve';
import { proveNeedNow } from '../../../core/kinds/puzzle/teaches';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { readDefinitions } from '../../../core/project/read';
import { repairedText, searchRepairs } from '../../../core/repair/repair-level';
import { corpusLevels } from '../../corpus';
import { program } from '../kinds/puzzle/puzzles';
import { authored, ROOM, stairs } from './beaten-levels';

/** Holds each repair to a fresh check and search. `told` is all the notes. */
async function expectRepairs(level, teaches = []) {
  const checked = checkLevel(typeof level === 'string' ? level : JSON.stringify(level), BUILT_IN_CATALOGUE);
  const result = await searchRepairs(checked, { runner, teaches, work: 40_000 });
  const texts = result.repairs.map((repair) => repairedText(checked, repair));
  for (const [index, text] of texts.entries()) {
    const repaired = checkLevel(text, BUILT_IN_CATALOGUE);
    expect(isValid(repaired)).toBe(true);
    const { status, win } = solveNow({ ...repaired.playable, optimalSolution: [] }, 1e8);
    expect([status, win.actions]).toEqual(['proven', repaired.level.optimalActionCount]);
    expect(win.cycles === repaired.level.optimalIterations).toBe(result.repairs[index].isPar);
    for (const concept of teaches)
      expect(proveNeedNow(repaired.playable, concept, win, 1e8).verdict).toBe('needed');
  }
  const summaries = result.repairs.map(({ summary }) => summary);
  const told = result.notes.map(({ text }) => text).join(' ');
  return { ...result, texts, levels: texts.map((text) => JSON.parse(text)), summaries, told };
}

test('a beaten level gets a few different repairs, the smallest first, and keeps its solution', async () => {
  const { status, summaries, levels, told } = await expectRepairs(stairs());
  expect(status).toBe('found');
  expect(told).toContain('has 6 blocks, but 5 are enough');
  expect(summaries[0]).toMatch(/^Put a wall at \(\d, \d\)$/);
  expect(new Set(summaries).size).toBeGreaterThan(1);
  expect(levels[0]).toEqual({ ...stairs(), map: expect.anything() });
  expect((await expectRepairs(levels[0])).status).toBe('already-par');
});

test("a map that grows takes its objects along, and the designer's own keys keep their digits", async () => {
  const rows = ['#######', '#S...##', '####.##', '####.##', '####T##', '#######'];
  const objects = [{ id: 'corner', type: 'table', x: 1, y: 5, width: 2, height: 1 }];
  const level = authored(rows, 'for3{F} R for3{F}', ['for'], { objects, scale: 7 });
  const text = JSON.stringify({ ...level, player: { ...level.player, hat: 'red' } }).replace(
    '"scale":7',
    '"scale":1.0',
  );
  const { summaries, levels, texts, told } = await expectRepairs(text);
  expect(told).toContain('can be shortened on every map');
  const index = summaries.findIndex((summary) => /^Add .*row.*"for 3" a "for \d"$/.test(summary));
  const { height, objects: moved, player } = levels[index];
  expect([moved, player.hat]).toEqual([[{ ...objects[0], y: height - 1 }], 'red']);
  expect(texts[index]).toContain('"scale":1.0');
});

test('cells under objects stay as they are', async () => {
  const objects = [2, 3, 4].map((x) => ({ id: `floor-${x}`, type: 'dancefloor', x, y: 1 }));
  const { levels } = await expectRepairs(stairs({ objects }));
  expect(levels.length).toBeGreaterThan(0);
  for (const { map } of levels) expect(map[1]).toEqual(stairs().map[1]);
});

test('a solution that any map shortens is repaired by the palette', async () => {
  const straight = await expectRepairs(authored(['S....T'], 'for5{F}', ['for', 'while']));
  expect(straight.told).toContain('takes 17 cycles, but 11 are enough');
  expect(straight.summaries).toContain('Withdraw "while" from the palette');
  const hook = await expectRepairs(
    authored(['S.##', '#.##', '#...', '###.', '###T'], 'F R F F L F F R F F', ['for']),
  );
  expect(hook.summaries[0]).toBe('Withdraw "for" from the palette');
  expect(straight.levels.map(({ defaultActions }) => defaultActions)).not.toContainEqual(program('!for5{}'));
});

test('where no repair exists, the answer shows the shorter program', async () => {
  const maze = authored(['S..#...', '##.#.#.', '.....#.', '.###.#T'], 'while{ifL{L}{ifA{}{R}} F}', [
    'while',
    'if',
  ]);
  const { status, notes, told } = await expectRepairs(maze);
  expect([status, notes[1].example]).toEqual(['impossible', program('while{ifL{L F}{R}}')]);
  expect(told).toContain('wherever the solution does, even with any starter of up to 2 locked blocks');
});

test('where none is found, the answer says what was searched', async () => {
  const { status, told, searched } = await expectRepairs(authored(['S.T'], 'for2{F} L', ['for']));
  expect(status).toBe('not-found');
  expect(told).toMatch(/No repair was found\. [\d,]+ changed levels were tried/);
  expect(searched).toContain('up to 4 cells made wall or ground');
});

test('repairs make what the level teaches needed, even where its solution is par already', async () => {
  const level = authored(
    ['#######', '#S....#', '#####.#', '#####.#', '#####T#', '#######'],
    'while{F ifR{R}{}}',
    ['while', 'if', 'for'],
  );
  const open = authored(ROOM, 'for2{for3{F} R}', ['for']);
  expect((await expectRepairs(open)).status).toBe('already-par');
  const trapped = await expectRepairs(stairs(), ['trap', 'for']);
  expect(trapped.summaries[0]).toMatch(/hole/);
  const untaught = await expectRepairs(open, ['ice']);
  expect([untaught.status, untaught.told]).toEqual(['found', expect.stringContaining('does not need ice')]);
  const unused = await expectRepairs(level, ['else']);
  expect([unused.status, unused.told]).toEqual([
    'refused',
    expect.stringContaining('which the solution does not use'),
  ]);
});

test('a level keeps its own starters', async () => {
  const level = stairs({ defaultActions: program('~F') });
  const { levels } = await expectRepairs(level);
  expect(levels.length).toBeGreaterThan(0);
  for (const one of levels) expect(one.defaultActions).toEqual(level.defaultActions);
});

test('a losing solution is made to win; without one, or with one that cannot be built, there is nothing to search', async () => {
  const blocked = await expectRepairs({ ...stairs(), map: authored(ROOM.with(2, '#..#.#'), 'F').map });
  expect([blocked.status, blocked.told]).toEqual(['found', expect.stringContaining('it ends as blocked')]);
  expect((await expectRepairs({ ...stairs(), optimalSolution: undefined })).told).toContain(
    'has no solution',
  );
  expect((await expectRepairs({ ...stairs(), optimalSolution: program('while{F R F L}') })).told).toContain(
    'not in allowedActions',
  );
});

test('a level whose proof runs out is said to be too large, and not to be par', async () => {
  // Each task is charged far more than it did, so that the budget ends after the first.
  const wasteful = {
    size: 1,
    run: async (task, input) => ({ ...(await runner.run(task, input)), work: 1e12 }),
  };
  const checked = checkLevel(JSON.stringify(authored(ROOM, 'for2{for3{F} R}', ['for'])), BUILT_IN_CATALOGUE);
  const { status, repairs, notes } = await searchRepairs(checked, { runner: wasteful, teaches: [] });
  expect([status, repairs, notes[0].text]).toEqual(['not-found', [], expect.stringContaining('too large')]);
});

test("a project's types keep their names and fields, and the cells under them stay", async () => {
  const { catalogue } = readDefinitions(
    { objectTypes: { mat: { like: 'dancefloor' }, rack: { layer: 'furniture' } } },
    '',
  );
  const objects = [
    { id: 'mat', type: 'mat', x: 2, y: 1, width: 3, height: 1 },
    { id: 'rack', type: 'rack', x: 0, y: 0, hooks: 3 },
  ];
  const checked = checkLevel(JSON.stringify(stairs({ objects })), catalogue);
  const { repairs } = await searchRepairs(checked, { runner, teaches: [], work: 20_000 });
  const text = repairedText(checked, repairs[0]);
  expect(isValid(checkLevel(text, catalogue))).toBe(true);
  expect(JSON.parse(text)).toMatchObject({ objects });
  expect(JSON.parse(text).map[1]).toEqual(stairs().map[1]);
});

test('a search that is stopped answers with the repairs proven by then', async () => {
  let isStopped = false;
  const stopping = {
    size: 1,
    run: (task, input) => (isStopped ? Promise.reject(new Stopped()) : runner.run(task, input)),
  };
  const onProgress = ({ repairs }) => void (isStopped = repairs.length > 0);
  const checked = checkLevel(JSON.stringify(stairs()), BUILT_IN_CATALOGUE);
  const { status, repairs } = await searchRepairs(checked, { runner: stopping, teaches: [], onProgress });
  expect([status, repairs.length]).toEqual(['stopped', 1]);
});

const algorithy = corpusLevels('algorithy');

test.skipIf(algorithy.length === 0).each([
  [6, 'found', /^Give 2 locked starters/],
  [9, 'found', /^Put holes at \(\d, \d\) and .* still beaten in cycles/],
  [10, 'impossible'],
  [12, 'found', /^Put a wall at \(\d, \d\)$/],
  [15, 'found', /^Give 2 locked starters/],
  [16, 'found', /^Put .* at \(\d, \d\)$/],
  [20, 'impossible'],
])("Algorithy's level %i: %s", async (number, wanted, first = /^$/) => {
  const { status, summaries } = await expectRepairs(
    algorithy.find(({ name }) => name === `Level${number}.json`).text,
  );
  expect([status, summaries[0] ?? '']).toEqual([wanted, expect.stringMatching(first)]);
});
