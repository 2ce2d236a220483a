// A third kind of level, which core/ knows nothing of: walk to the target in at most `rules.maxSteps` steps.
import { Ajv } from 'ajv';
import { furnitureIn } from '../../core/level/catalogue';
import { canStandOn, cellAt } from '../../core/level/cell-kinds';
import { fieldsAt, leavesOf, SHARED_SCHEMAS } from '../../core/level/fields';
import { contains, DIRECTIONS, rectOf, samePoint, STEPS } from '../../core/level/grid';
import type { Direction, Level, Target } from '../../core/level/level';
import type { LevelKind } from '../../core/level/level-kind';
import { standingFindings } from '../../core/level/map-checks';
import { defaultPlayKey } from '../../core/level/play-key';
import { MAZE_CATALOGUE, OBJECT_SCHEMAS } from './objects';

interface Maze extends Level {
  kind: 'maze';
  target: Target;
  rules: { maxSteps: number };
  optimalSolution?: Direction[];
}

const common = (name) => ({ $ref: `common.schema.json#/definitions/${name}` });

const schema = {
  $id: 'maze.schema.json',
  type: 'object',
  required: ['kind', 'id', 'slug', 'title', 'width', 'height', 'map', 'player', 'target', 'rules'],
  properties: {
    kind: { const: 'maze' },
    ...Object.fromEntries(
      ['id', 'slug', 'title', 'width', 'height', 'player', 'optimalSearch'].map((key) => [key, common(key)]),
    ),
    map: { type: 'array', items: { type: 'string' } },
    target: common('point'),
    objects: { type: 'array', items: { oneOf: Object.values(OBJECT_SCHEMAS) } },
    rules: {
      type: 'object',
      required: ['maxSteps'],
      properties: { maxSteps: { type: 'integer', minimum: 1, maximum: 99 } },
    },
    optimalActionCount: { type: 'integer' },
    optimalIterations: { type: 'integer' },
    optimalSolution: { type: 'array', items: common('direction') },
  },
};

const fields = fieldsAt(schema, schema);

/** A step into something stays where it is. */
function stepped(maze: Maze, from, direction: Direction) {
  const to = { x: from.x + STEPS[direction].x, y: from.y + STEPS[direction].y };
  const furnished = furnitureIn(maze, MAZE_CATALOGUE).some((object) => contains(rectOf(object), to));
  return canStandOn(cellAt(maze, to)) && !furnished ? to : from;
}

const shortestWalk = {
  name: 'shortest-walk',
  run(maze: Maze): Direction[] | undefined {
    const queue = [{ at: maze.player, steps: [] as Direction[] }];
    for (const { at, steps } of queue) {
      if (samePoint(at, maze.target)) return steps;
      for (const direction of DIRECTIONS) {
        const to = stepped(maze, at, direction);
        if (!queue.some((seen) => samePoint(seen.at, to)))
          queue.push({ at: to, steps: [...steps, direction] });
      }
    }
    return undefined;
  },
};

export const mazeKind: LevelKind<Maze> = {
  name: 'maze',
  schema,
  validate: new Ajv({ schemas: [...SHARED_SCHEMAS], strict: false, allErrors: true, verbose: true }).compile(
    schema,
  ),
  fields,
  objectTypes: [...MAZE_CATALOGUE.keys()],
  hasTarget: true,
  map: { coding: 'symbols', furnitureOnWall: false, padding: 'wall' },
  templates: {
    maze: {
      kind: 'maze',
      width: 4,
      height: 3,
      map: ['.#..', '.#..', '....'],
      player: { x: 0, y: 0 },
      target: { x: 2, y: 0 },
      rules: { maxSteps: 12 },
    },
  },
  tasks: [shortestWalk],

  check: (maze, catalogue) => standingFindings(maze, catalogue, 'the target', maze.target, ['target']),
  replay(maze, steps = maze.optimalSolution ?? []) {
    const endsAt = steps.reduce((at, direction) => stepped(maze, at, direction), maze.player);
    const won = samePoint(endsAt, maze.target) && steps.length <= maze.rules.maxSteps;
    return { outcome: won ? 'won' : 'lost', actions: steps.length, cycles: steps.length, faults: [], endsAt };
  },
  async solve(maze, { runner }) {
    const solution = await runner.run(shortestWalk, maze);
    if (!solution || solution.length > maze.rules.maxSteps) return { status: 'unsolvable' };
    return { status: 'proven', win: { solution, actions: solution.length, cycles: solution.length } };
  },
  playKey: defaultPlayKey,
  solutionLines: (steps) => steps,
  compare: (a, b) => a.actions - b.actions,
  units: { action: 'step', ranked: 'actions' },

  /** The share of the allowed steps that the shortest walk needs. */
  async measure(maze, { runner }) {
    const score = Math.min(
      100,
      (100 * ((await runner.run(shortestWalk, maze))?.length ?? Infinity)) / maze.rules.maxSteps,
    );
    return { score, interval: [score, score], parts: [] };
  },
  measureKey: defaultPlayKey,
  tuning: {
    fields: fields.filter(({ key }) => key === 'rules').flatMap((rules) => leavesOf(rules)),
    examples: ['maxSteps'],
    usualFields: () => ['maxSteps'],
    resolvedValue: (maze) => maze.rules.maxSteps,
  },
};
