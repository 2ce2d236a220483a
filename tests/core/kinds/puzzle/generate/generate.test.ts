import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { addedLevels } from '../../../../../core/campaign/add-levels';
import { campaignContexts, reviewLevel, reviewLevelDeep } from '../../../../../core/campaign/review';
import { checkLevel } from '../../../../../core/check/check-level';
import { inlineRunner } from '../../../../../core/jobs/task-runner';
import { generate } from '../../../../../core/kinds/puzzle/generate/generate';
import { areAlike, routeOf } from '../../../../../core/kinds/puzzle/generate/likeness';
import { cautionOn, remarksOn } from '../../../../../core/kinds/puzzle/generate/remarks';
import { solve } from '../../../../../core/kinds/puzzle/solve';
import { proveNeed } from '../../../../../core/kinds/puzzle/teaches';
import { BUILT_IN_CATALOGUE } from '../../../../../core/level/catalogue';
import { program, puzzle } from '../puzzles';

const runner = inlineRunner;
const make = (source, more = {}, setting = {}) =>
  generate(
    {
      source: typeof source === 'string' ? { program: program(source) } : source,
      count: 3,
      seed: 1,
      ...more,
    },
    { runner, ...setting },
  );
const parOf = (level) => solve({ ...level, optimalSolution: [] }, { runner });

/** All that `check --deep` would say of the levels as a campaign. */
async function findingsOf(made) {
  const levels = addedLevels('', [], made).map(({ path, text }) => ({
    path,
    checked: checkLevel(text, BUILT_IN_CATALOGUE),
  }));
  const contexts = campaignContexts({
    folder: '',
    levels,
    settings: {},
    settingsProblems: [],
    settingsWarnings: [],
  });
  const findings = [];
  for (const { path, checked } of levels) {
    const [level, context] = [checked.playable, contexts.get(path)];
    findings.push(...checked.findings, ...reviewLevel(level, context));
    findings.push(...(await reviewLevelDeep(level, context, await parOf(level), runner)));
  }
  return findings;
}

test.each(['F F R F F', 'for3{for3{F} R}', 'while{F ifL{L}{}}', 'while{F sw[L{L} R{R}]}'])(
  '%s is the par of furnished levels that differ, and that pass every check',
  async (text) => {
    const { levels, shortfall, remarks } = await make(text);
    expect([levels.length, shortfall, remarks]).toEqual([3, undefined, []]);
    for (const [index, level] of levels.entries()) {
      const { status, win } = await parOf(level);
      expect([status, win.actions, win.cycles]).toEqual([
        'proven',
        level.optimalActionCount,
        level.optimalIterations,
      ]);
      expect(level.optimalSolution).toEqual(program(text));
      expect(level.objects.length).toBeGreaterThan(0);
      expect(levels.slice(0, index).filter((other) => areAlike(level, other))).toEqual([]);
    }
    if (text.includes('while')) expect(new Set(levels.map(routeOf)).size).toBe(3);
    expect(await findingsOf(levels)).toEqual([]);
  },
);

test('levels from concepts have the count of blocks, and need each concept', async () => {
  const teaches = ['while', 'if', 'ice', 'trap'];
  const { levels } = await make({ teaches, blocks: 5 }, { count: 2 });
  expect(levels.map(({ optimalActionCount }) => optimalActionCount)).toEqual([5, 5]);
  for (const level of levels) {
    const { win } = await parOf(level);
    for (const concept of teaches)
      expect((await proveNeed(level, concept, win, runner)).verdict).toBe('needed');
  }
  expect(await findingsOf(levels)).toEqual([]);
});

test('a size and a larger palette are kept to', async () => {
  const { levels, remarks } = await make('for6{F}', {
    size: { width: 4, height: 8 },
    palette: ['turn-left'],
    count: 2,
  });
  const wanted = { width: 4, height: 8, allowedActions: ['move-forward', 'turn-left', 'for'] };
  expect(levels).toMatchObject([wanted, wanted]);
  expect(remarks).toEqual([expect.stringContaining('may make par without "turn-left"')]);
});

test('ice and traps that were not asked for are told of', () => {
  const levels = [
    puzzle(['S~T'], { allowedActions: ['move-forward'] }),
    puzzle(['S~T', '..o'], { allowedActions: ['move-forward'] }),
  ];
  const remarksWith = (hazards) =>
    remarksOn({ source: { program: program('F') }, hazards }, levels, [[], []]);
  expect(remarksWith([])).toEqual([
    expect.stringMatching(/^There is ice on each level and a trap on 1 of the 2 levels,/),
  ]);
  expect(remarksWith(['ice', 'trap'])).toEqual([]);
});

test('a request whose par is too long to prove is told so before the search', () => {
  const caution = (teaches, blocks) => cautionOn({ source: { teaches, blocks } });
  expect([caution(['for'], 11), caution(['turn-left'], 30)]).toEqual([undefined, undefined]);
  expect(caution(['for'], 12)).toContain('more than 11');
  expect(caution(['if'], 10)).toContain('more than 9');
});

test('the levels follow from the seed, whatever the order in which workers finish', async () => {
  let started = 0;
  const unruly = {
    size: 4,
    async run(task, input) {
      const copy = structuredClone(input);
      for (let turns = 3 - (started++ % 4); turns > 0; turns--) await setImmediate();
      return task.run(copy);
    },
  };
  const first = await make('while{F L F R}');
  expect(await make('while{F L F R}', {}, { runner: unruly })).toEqual(first);
  const [other] = (await make('while{F L F R}', { seed: 2, count: 1 })).levels;
  expect(other.map).not.toEqual(first.levels[0].map);
});

test.each([
  ['L R', 'never moves'],
  ['F L R F', 'undo each other'],
  ['F F L', 'last block does not move'],
  ['while{F} F', 'blocks after it do nothing'],
  ['while{F F}', 'repeats itself'],
  ['for2{F}', 'more cycles than that block twice'],
  ['F for3{F}', 'higher count'],
  ['ifA{F}{L} F', 'read only once'],
  ['while{F sw[D{L} A{R}]}', 'no player can build'],
  ['while{ifA{ifA{F}{L}}{R}}', 'wins wherever it does'],
  ['while{ifR{R F}{ifA{F}{L}}}', 'wins wherever it does'],
])('%s is refused: %s', async (text, why) => {
  expect(await make(text)).toMatchObject({ levels: [], shortfall: { why: expect.stringContaining(why) } });
});

test.each([
  ['for8{F}', { size: { width: 8, height: 5 } }, 'a map of 8x5 is too small'],
  ['while{ifA{F L}{R}}', { size: { width: 3, height: 1 } }, 'a map of 3x1 is too small'],
  ['for5{F}', { hazards: ['trap'] }, 'no trap can matter'],
  [{ teaches: ['for'], blocks: 3 }, { hazards: ['trap'] }, 'at least 4 blocks'],
  [{ teaches: ['if'], blocks: 4 }, {}, 'at least 5 blocks'],
  [{ teaches: ['for', 'while'], blocks: 7 }, {}, 'does not need "while"'],
])('%j with %j is refused', async (source, more, why) => {
  expect((await make(source, more)).shortfall.why).toContain(why);
});

test('a turned or mirrored copy is alike, and has the same route', () => {
  const level = puzzle(['S..', '#.#', '#.T'], { optimalSolution: program('F R F F L F') });
  const mirrored = puzzle(['..S', '#.#', 'T.#'], { optimalSolution: program('F L F F R F') });
  mirrored.player = { ...mirrored.player, direction: 'left' };
  expect([areAlike(level, mirrored), routeOf(level) === routeOf(mirrored)]).toEqual([true, true]);
  expect(areAlike(level, puzzle(['S...', '###.', 'T...']))).toBe(false);
});
