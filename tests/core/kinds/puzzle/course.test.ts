import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boardOf } from '../../../../core/kinds/puzzle/board';
import { puzzleKind } from '../../../../core/kinds/puzzle/kind';
import { actionsIn } from '../../../../core/kinds/puzzle/program';
import { trace } from '../../../../core/kinds/puzzle/trace';
import { trapsOf } from '../../../../core/kinds/puzzle/traps';
import { inlineRunner as runner } from '../../../../core/jobs/task-runner';
import { checkLevel } from '../../../built-in';
import { plainRun } from './plain-run';
import { ALL_ACTIONS, STEPS } from './puzzles';

const FOR_IF = [...STEPS, 'for', 'if'];
const WHILE_IF = [...STEPS, 'while', 'if'];
const WHILE_SWITCH = [...STEPS, 'while', 'switch'];

// Size, terrain, palette, the blocks that par must use, hazards, and par's blocks and cycles.
const COURSE = [
  ['5x5', 'default', ['move-forward'], ['move-forward'], [], 4, 3],
  ['5x5', 'default', ['move-forward', 'turn-right'], ['turn-right'], [], 8, 7],
  ['5x5', 'default', STEPS, ['turn-left'], [], 9, 8],
  ['5x5', 'amber', STEPS, STEPS, [], 18, 17],
  ['7x5', 'amber', [...STEPS, 'for'], ['for'], [], 3, 20],
  ['5x7', 'amber', [...STEPS, 'for'], ['for'], [], 7, 23],
  ['7x7', 'forest', FOR_IF, ['for', 'if'], [], 5, 120],
  ['9x7', 'forest', FOR_IF, ['for', 'if'], [], 6, 241],
  ['6x7', 'forest', WHILE_IF, ['while'], [], 6, 26],
  ['9x9', 'boss', WHILE_IF, ['while', 'if'], ['hole'], 7, 75],
  ['7x7', 'stone', WHILE_SWITCH, ['switch'], [], 6, 99],
  ['7x7', 'stone', WHILE_SWITCH, ['switch'], ['lava'], 6, 85],
  ['9x9', 'stone', WHILE_SWITCH, ['while', 'switch'], ['hole'], 7, 144],
  ['7x5', 'frost', ALL_ACTIONS, [], ['ice'], 4, 10],
  ['7x7', 'frost', ALL_ACTIONS, [], ['ice'], 6, 33],
  ['9x9', 'frost', ALL_ACTIONS, [], ['ice'], 7, 40],
  ['9x9', 'icy-blue', ALL_ACTIONS, [], ['ice'], 7, 41],
  ['9x9', 'icy-blue', ALL_ACTIONS, ['switch'], ['ice'], 7, 57],
  ['9x9', 'icy-blue', ALL_ACTIONS, ['switch'], ['ice'], 7, 49],
  ['9x9', 'legend', WHILE_IF, ['while', 'if'], ['ice'], 8, 73],
].map(([size, terrain, palette, teaches, hazards, actions, cycles], index) => {
  const text = readFileSync(
    new URL(`../../../../sample-levels/puzzles/Level${index + 1}.json`, import.meta.url),
    'utf8',
  );
  return {
    number: index + 1,
    text,
    level: JSON.parse(text),
    size,
    terrain,
    palette,
    teaches,
    hazards,
    actions,
    cycles,
  };
});

const levelAt = (number) => COURSE[number - 1].level;
const slidesOf = (level) => [...trace(boardOf(level), level.optimalSolution)].map(({ slid }) => slid.length);

test.each(COURSE)('level $number is what its row says', ({ number, text, level, ...row }) => {
  expect(checkLevel(text).findings).toEqual([]);
  expect(level).toMatchObject({ slug: String(number), looks: { wall: { terrain: row.terrain } } });
  expect(`${level.width}x${level.height}`).toBe(row.size);
  expect(puzzleKind.design.concepts(level)).toEqual([row.palette, row.hazards].flat());
  expect([...actionsIn(level.optimalSolution)]).toEqual(expect.arrayContaining(row.teaches));
  expect(slidesOf(level).some((cells) => cells > 0)).toBe(row.hazards.includes('ice'));
});

test.each(COURSE)(
  'level $number has a proven par and no design warning',
  async ({ number, level, actions, cycles }) => {
    expect(puzzleKind.replay(level)).toMatchObject({ outcome: 'won', actions, cycles, faults: [] });
    expect(level).toMatchObject({
      optimalActionCount: actions,
      optimalIterations: cycles,
      optimalSearch: 'proven',
    });
    const par = await puzzleKind.solve({ ...level, optimalSolution: [] }, { runner });
    expect(par).toMatchObject({ status: 'proven', win: { actions, cycles } });
    const earlier = COURSE.slice(0, number - 1).flatMap((row) => puzzleKind.design.concepts(row.level));
    const introduced = puzzleKind.design.concepts(level).filter((concept) => !earlier.includes(concept));
    expect([
      ...puzzleKind.design.review(level, introduced),
      ...(await puzzleKind.design.reviewDeep(level, introduced, par, runner)),
    ]).toEqual([]);
  },
);

test('level 1 has a locked move, level 17 no ground, and level 19 ends on a long slide', () => {
  expect(levelAt(1).defaultActions).toEqual([{ action: 'move-forward', movable: false }]);
  expect(levelAt(17).map.flat()).not.toContain('ground');
  expect(slidesOf(levelAt(19)).at(-1)).toBeGreaterThanOrEqual(6);
});

test("no level is won by the last one's program", () => {
  const lessons = COURSE.map(({ level }) => ({ level, solution: level.optimalSolution }));
  expect(puzzleKind.attempts.expect(lessons).filter(({ isRepeat }) => isRepeat)).toEqual([]);
});

test.each([10, 12, 13])('the trap of level %i catches what would be par without it', async (number) => {
  const level = levelAt(number);
  const [{ cell }] = trapsOf(level);
  const map = level.map.with(cell.y, level.map[cell.y].with(cell.x, 'ground'));
  const { win } = await puzzleKind.solve({ ...level, map }, { runner });
  expect(plainRun(level, win.solution).outcome).toBe('trapped');
});

test('difficulty trends upward, and the first and last levels are its ends', async () => {
  const scores = [];
  for (const { level } of COURSE)
    scores.push((await puzzleKind.measure(level, { runner, runs: 1, seed: 1 })).score);
  const quarters = [0, 5, 10, 15].map((first) =>
    scores.slice(first, first + 5).reduce((sum, score) => sum + score),
  );
  expect(quarters).toEqual(quarters.toSorted((a, b) => a - b));
  expect([scores[0], scores.at(-1)]).toEqual([Math.min(...scores), Math.max(...scores)]);
});
