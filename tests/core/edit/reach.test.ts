import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { routeTask, unreachableCells } from '../../../core/edit/reach';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { runTask } from '../../../core/tasks';
import { ROOT } from '../../folders';
import { puzzle, shift } from './levels';

const allowedActions = ['move-forward', 'turn-left', 'turn-right'];
const pairs = (points) => points.map(({ x, y }) => [x, y]);

it.each([puzzle, shift])(
  'counts ice that is slid across as reached, but not what can only be entered from it',
  (make) => {
    const level = make(['.~~.', '#.#.'], { allowedActions });
    expect(pairs(unreachableCells(level, BUILT_IN_CATALOGUE))).toEqual([[1, 1]]);
  },
);

it("counts neither a shift's furniture nor traps as unreachable, but what lies behind them", () => {
  const level = shift(['...', '^##', '.##'], { objects: [{ id: 't', type: 'table', x: 1, y: 0 }] });
  expect(pairs(unreachableCells(level, BUILT_IN_CATALOGUE))).toEqual([
    [2, 0],
    [0, 2],
  ]);
});

it("gives the corners of a program's route", () => {
  const solution = ['move-forward', 'turn-right', 'move-forward'].map((action) => ({ action }));
  const level = puzzle(['.~~.', '###.'], { allowedActions });
  expect(runTask(routeTask.name, { level, solution })).toEqual(routeTask.run({ level, solution }));
  expect(pairs(routeTask.run({ level, solution }))).toEqual([
    [0, 0],
    [3, 0],
    [3, 1],
  ]);
});

it("gives the corners of a shift's route", () => {
  const objects = [{ id: 't', type: 'table', x: 0, y: 2 }];
  const level = shift(['....', '###.', '....'], { objects });
  expect(pairs(routeTask.run({ level, solution: ['R15 D10'] }))).toEqual([
    [0, 0],
    [3, 0],
    [3, 2],
  ]);
});

it("stops a shift's route wherever the player gets something done", () => {
  const level = JSON.parse(readFileSync(join(ROOT, 'sample-levels/diner/Level1.json'), 'utf8'));
  const stops = routeTask.run({ level, solution: level.optimalSolution }).filter(({ isStop }) => isStop);
  const isBeside = (stop, { x, y, width = 1, height = 1 }) =>
    stop.x >= x - 1 && stop.x <= x + width && stop.y >= y - 1 && stop.y <= y + height;
  expect(stops.length).toBeGreaterThan(level.rules.goal);
  expect(stops.filter((stop) => !level.objects.some((object) => isBeside(stop, object)))).toEqual([]);
});

it('numbers the bends of a route that has no stops and comes back on itself', () => {
  const actions = ['move-forward', 'turn-left', 'turn-left', 'move-forward'];
  const level = puzzle(['...', '##.'], { allowedActions });
  const route = routeTask.run({ level, solution: actions.map((action) => ({ action })) });
  expect(route.map(({ isStop }) => isStop)).toEqual([false, true, false]);
});
