import { describe, expect, test } from 'vitest';
import { winText } from '../../../core/difficulty/wording';
import { inlineRunner } from '../../../core/jobs/task-runner';
import { kindOf } from '../../../core/kinds/kind-of';
import { wilsonInterval } from '../../../core/level/intervals';
import { mergeRuns } from '../../../core/runs/merge-runs';
import { commonFailures, funnelOf, peopleOf, runsByLevel } from '../../../core/runs/people';
import { readRuns } from '../../../core/runs/read-runs';
import { runsText } from '../../../core/runs/runs-text';
import { valid } from '../../cli/levels';
import { program } from '../kinds/puzzle/puzzles';
import { sample } from '../kinds/shift/halls';
import { shuffledRunner } from '../kinds/shift/runners';

const [DINER, PUZZLE] = [sample('diner 1'), valid(1)];
const fileOf = (tester, runs, more = {}) => ({ kind: 'runs', formatVersion: 1, tester, runs, ...more });
const read = (file, path = 'playtests/a.runs.json') =>
  readRuns({ path, text: typeof file === 'string' ? file : runsText(file) });
const attempt = (blocks, more = {}) => ({ level: PUZZLE.id, solution: program(blocks), ...more });
const shiftRun = (solution = DINER.optimalSolution, more = {}) => ({ level: DINER.id, solution, ...more });
const peopleOn = (level, files, runner = inlineRunner) =>
  peopleOf(
    level,
    runsByLevel(files.map((file) => read(file))).get(level.id) ?? { runs: [], ratings: [] },
    runner,
  );

describe('a runs file', () => {
  const THREE = runsText(fileOf('Ann', [shiftRun(['R5']), shiftRun(['L5']), shiftRun(['U5'])]));
  const summary = (text) => {
    const { file, problems } = read(text);
    return [
      file?.runs.map(({ solution }) => solution[0]).join(),
      ...problems.map(({ line, message }) => `${line}: ${message}`),
    ];
  };

  test('loses only its bad runs, and says where they are', () => {
    expect(summary(THREE)).toEqual(['R5,L5,U5']);
    expect(summary(THREE.replace('["L5"]', '["L5"],"seed":-1'))).toEqual([
      'R5,U5',
      '7: runs[1].seed is -1, but must be at least 0, so it is left out',
    ]);
    expect(summary(THREE.replace('["L5"]', '["L5"],,'))).toEqual(['R5,U5', expect.stringMatching(/^7: /)]);
    expect(summary(THREE.slice(0, THREE.indexOf('U5')))).toEqual(['R5,L5', expect.stringMatching(/^8: /)]);
    expect(summary(THREE.slice(0, THREE.indexOf('U5')).replace('["L5"]', '["L5"],"seed":-1'))).toEqual([
      'R5',
      expect.stringMatching(/^8: /),
      expect.stringMatching(/^7: runs\[1]\.seed is -1/),
    ]);
  });

  test('is named after its file if it names no tester', () => {
    const { file, problems } = read(THREE.replace('"Ann"', '7'), 'in/Bo.runs.json');
    expect([file.tester, file.runs.length, problems.length]).toEqual(['Bo', 3, 1]);
  });

  test.each(
    [
      [JSON.stringify(DINER), 'this is not a runs file'],
      ['[]', 'this is not a runs file'],
      ['', expect.any(String)],
      [THREE.replace('"formatVersion": 1', '"formatVersion": 2'), 'a newer Parlour is needed'],
      [THREE + ' '.repeat(20_000_000), 'larger than the limit of 20 MB'],
      [`{ "kind": "runs", "runs": ${'['.repeat(50_000)}`, 'nested more than'],
    ].map(([text, message], index) => [index, text, message]),
  )('that cannot be used gets one message (%i)', (_, text, message) => {
    expect(summary(text)).toEqual([
      undefined,
      typeof message === 'string' ? expect.stringContaining(message) : message,
    ]);
  });
});

describe('outcomes', () => {
  test('are found by replaying, whatever the file claims', async () => {
    const runs = [
      shiftRun(),
      shiftRun(['R5'], { outcome: 'won' }),
      shiftRun(undefined, { quit: 100 }),
      shiftRun(undefined, { quit: 9999 }),
      shiftRun(['R5 Q1']),
      shiftRun(program('F')),
    ];
    const people = await peopleOn(DINER, [fileOf('Ann', runs)]);
    expect(people.played.map(({ outcome }) => outcome)).toEqual(['won', 'out-of-time', 'quit', 'won']);
    expect(people).toMatchObject({
      testers: 1,
      runs: 4,
      wins: 2,
      quits: 1,
      winRate: 0.5,
      attemptsToWin: [1],
    });
    expect(people.played[0].cycles).toBe(DINER.optimalIterations);
    expect(people.faulty.map(({ index, fault }) => `${index} ${fault.slice(0, 24)}`)).toEqual([
      '4 "Q1" in line 1 of the so',
      '5 the solution is not line',
    ]);
  });

  test('of a puzzle leave out programs that no player could enter', async () => {
    const runs = [attempt('F'), attempt('while{F}'), { level: PUZZLE.id, solution: ['R5'] }, attempt('F F')];
    const people = await peopleOn(PUZZLE, [fileOf('Ann', runs)]);
    expect(people.played.map(({ outcome }) => outcome)).toEqual(['not-reached', 'won']);
    expect([people.faulty.map(({ index }) => index), people.attemptsToWin]).toEqual([[1, 2], [2]]);
  });

  test('of a puzzle with an unknown block are told which blocks there are', async () => {
    const runs = [{ level: PUZZLE.id, solution: [{ action: 'jump' }] }];
    const { faulty } = await peopleOn(PUZZLE, [fileOf('Ann', runs)]);
    expect(faulty[0].fault).toContain('is "jump", but must be one of "move-forward", "turn-left"');
  });

  test('and heat are the same on any runner, over several tasks', async () => {
    const files = [
      fileOf(
        'Ann',
        Array.from({ length: 230 }, (_, seed) => shiftRun(['R5 W9 L5'], { seed })),
      ),
    ];
    const alone = await peopleOn(DINER, files);
    expect(await peopleOn(DINER, files, shuffledRunner(3))).toEqual(alone);
    expect(alone.heat.walked.reduce((sum, steps) => sum + steps)).toBe(2 * 230);
  });
});

test('a run counts once, however it is spelt and in however many files', async () => {
  const files = [
    fileOf('Ann', [shiftRun(['R5 L5']), shiftRun(['R5 L5'])]),
    fileOf('Ann ', [shiftRun(['r5,', 'L5'], { playHash: kindOf(DINER).runs.playHash(DINER) })]),
    fileOf('Bo', [shiftRun(['R5 L5'], { id: 'a' }), shiftRun(['R5 L5'], { id: 'b' })], { testerId: 'x' }),
    fileOf('Bodil', [shiftRun(['R5 L5 U5'], { id: 'a' })], { testerId: 'x' }),
    fileOf('Bo', [shiftRun(['R5 L5'], { id: 'a' })], { testerId: 'y' }),
  ];
  expect(await peopleOn(DINER, files)).toMatchObject({ testers: 3, runs: 4 });
});

test('runs stay with a level while it plays alike, and are set apart once it does not', async () => {
  const playHash = kindOf(DINER).runs.playHash(DINER);
  const files = [
    fileOf('Ann', [shiftRun(undefined, { playHash })], {
      ratings: [2, 4].map((felt) => ({ level: DINER.id, playHash, felt })),
    }),
  ];
  const { optimalSolution, ...draft } = DINER;
  const dressed = {
    ...draft,
    formatVersion: 2,
    title: { en: 'New' },
    slug: '9',
    note: 'mine',
    stars: { one: 1, two: 2, three: 3 },
  };
  expect(await peopleOn(dressed, files)).toMatchObject({ runs: 1, earlier: [], felt: [4] });
  const harder = { ...DINER, rules: { ...DINER.rules, goal: 5 } };
  expect(await peopleOn(harder, files)).toMatchObject({ runs: 0, earlier: [{ name: 'Ann' }], felt: [] });
});

test('stored runs rely on these hashes, which must never change', () => {
  const shift = {
    kind: 'shift',
    width: 1,
    height: 1,
    map: ['.'],
    player: { x: 0, y: 0, color: 'red' },
    rules: { goal: 2 },
  };
  expect([shift, PUZZLE].map((level) => kindOf(level).runs.playHash(level))).toMatchInlineSnapshot(`
    [
      "f9551d2624f16953",
      "2e765b689c8b4c66",
    ]
  `);
});

test('the commonest wrong programs, and where testers gave up', async () => {
  const second = valid(2);
  const onSecond = (blocks) => ({ ...attempt(blocks), level: second.id });
  const files = [
    fileOf('Ann', [attempt('L'), attempt('F'), attempt('F F'), onSecond('F F')]),
    fileOf('Bo', [attempt('F'), onSecond('R')]),
    fileOf('Cy', [attempt('F', { seconds: 1 }), attempt('F', { seconds: 2 })]),
  ];
  const people = await Promise.all([PUZZLE, second].map((level) => peopleOn(level, files)));
  expect(commonFailures(people[0])).toMatchObject([
    { example: { run: { solution: program('F') } }, runs: 4, testers: 3 },
    { runs: 1, testers: 1 },
  ]);
  expect(funnelOf(people)).toEqual([
    { tried: 3, won: 1, gaveUp: 1 },
    { tried: 2, won: 1, gaveUp: 1 },
  ]);
});

describe('adding runs', () => {
  const merged = (stored, file) => mergeRuns(stored, { file, playHashes: {} });
  const [first, second] = [shiftRun(['R5']), shiftRun(['L5'])];

  test("grows the tester's file by what is new, and keeps its other keys", () => {
    const stored = [read(fileOf('Ann', [first], { device: 'phone' }))];
    const { writes, ...counts } = merged(stored, fileOf('Ann', [first, second]));
    expect([counts, writes[0].name]).toEqual([{ added: 1, known: 1 }, 'a.runs.json']);
    expect(JSON.parse(writes[0].text)).toEqual(fileOf('Ann', [first, second], { device: 'phone' }));
    expect(merged(stored, fileOf('Ann', [first])).writes).toEqual([]);
  });

  test('takes a rating that came later than the runs', () => {
    const rated = (felt) => fileOf('Ann', [first], { ratings: [{ level: DINER.id, felt }] });
    expect(merged([read(rated(2))], rated(2)).writes).toEqual([]);
    expect(JSON.parse(merged([read(rated(2))], rated(5)).writes[0].text).ratings.at(-1).felt).toBe(5);
  });

  test('never rewrites a file that has a fault', () => {
    const stored = [read(fileOf('Ann', [first, { level: 7 }]), 'playtests/ann.runs.json')];
    expect(merged(stored, fileOf('Ann', [first, second])).writes).toEqual([
      { name: 'Ann-2.runs.json', text: runsText(fileOf('Ann', [second])) },
    ]);
  });

  test.each([
    ['../../etc/passwd', 'etc-passwd'],
    ['Zoë <b>Åberg</b>', 'Zoë-b-Åberg-b'],
    ['CON', 'tester'],
    ['', 'tester'],
    ['x'.repeat(200), 'x'.repeat(30)],
  ])('makes a plain file name of %j', (tester, stem) => {
    expect(merged([], fileOf(tester, [first])).writes[0].name).toBe(`${stem}.runs.json`);
  });
});

test('a win rate of very many runs is never given as certain', () => {
  const textOf = (wins) => winText({ winRate: wins / 2500, interval: wilsonInterval(wins, 2500) });
  expect([0, 2499, 2500].map(textOf)).toEqual(['0% (0–1%)', '>99% (99–100%)', '100% (99–100%)']);
});
