import { afterEach, expect, test } from 'vitest';
import { inlineRunner } from '../../../../core/jobs/task-runner';
import { conceptsOf } from '../../../../core/kinds/shift/design';
import { Hall } from '../../../../core/kinds/shift/engine/hall';
import { copyRun } from '../../../../core/kinds/shift/engine/copy-run';
import { advance, startRun } from '../../../../core/kinds/shift/engine/step';
import { MECHANICS } from '../../../../core/kinds/shift/mechanics/list';
import { cellsToSearch, inputsFor } from '../../../../core/kinds/shift/planner/exhaustive';
import { EFFORT, lowerBound } from '../../../../core/kinds/shift/planner/lower-bound';
import { solveShift } from '../../../../core/kinds/shift/planner/solve';
import { stateKey } from '../../../../core/kinds/shift/planner/state-key';
import { playOut } from '../../../../core/kinds/shift/replay';
import { tinyAuthoredHalls } from './authored-halls';
import { banquet, hall, inputsOf, played } from './halls';
import { busyHalls, tinyHalls } from './random-halls';

const RECORDS = [
  [['run'], (run) => run],
  [['mover', 'player'], (run) => run.player],
  [['mover', 'person'], (run) => run.people[0]],
  [['table'], (run) => run.tables[0]],
];

const fieldsOf = (owners) =>
  Object.values(MECHANICS).flatMap(({ state }) =>
    owners.flatMap((owner) => Object.entries(state[owner] ?? {})),
  );

test('no two mechanics declare one field of a record', () => {
  for (const [owners] of RECORDS) {
    const names = fieldsOf(owners).map(([name]) => name);
    expect(names).toEqual([...new Set(names)]);
  }
});

test('changing a field changes the key, unless its mechanic says why it need not', () => {
  const start = startRun(new Hall(busyHalls(1)[0]), 1);
  for (const [owners, recordOf] of RECORDS)
    for (const [name, key] of fieldsOf(owners)) {
      const run = copyRun(start);
      recordOf(run)[name] = name === 'party' ? { number: 777 } : 777;
      expect(stateKey(run) !== stateKey(start), name).toBe(typeof key === 'function');
    }
});

/** Plays each of the search's inputs from each state, and counts the runs that share a key but not their next step. */
function mergesOf(level, mostStates) {
  const futures = new Map();
  const runs = [startRun(new Hall(level), level.seed)];
  const merges = { all: 0, wrong: 0 };
  for (let index = 0; index < runs.length && futures.size < mostStates; index++) {
    const from = runs[index];
    const children = inputsFor(from).map((input) => {
      const run = copyRun(from);
      advance(run, input);
      return run;
    });
    const future = children.map((run) => `${stateKey(run)} ${run.actions - from.actions}`).join();
    const known = futures.get(stateKey(from));
    if (known === undefined) {
      futures.set(stateKey(from), future);
      runs.push(...children.filter((run) => run.outcome === undefined));
    } else {
      merges.all++;
      if (known !== future) merges.wrong++;
    }
  }
  return merges;
}

test('where a proof is allowed, runs with one key go on alike, so the fields that are left out do not matter', () => {
  for (const tiny of [...tinyHalls(6, 40), ...tinyAuthoredHalls(4, 70)]) {
    const tips = { delaySeconds: 0.08, expirySeconds: 0.2 };
    const level = { ...tiny, rules: { ...tiny.rules, tips } };
    expect(cellsToSearch(new Hall(level))).toBeGreaterThan(0);
    const { all, wrong } = mergesOf(level, 250);
    expect(all).toBeGreaterThan(20);
    expect(wrong).toBe(0);
  }
});

afterEach(() => {
  delete MECHANICS.shortcut;
});

test("a new mechanic's declaration decides the proof, the lower bound and the concepts", async () => {
  const outcome = async (level) => [
    (await solveShift(level, { runner: inlineRunner })).status,
    lowerBound(new Hall(level), 1, EFFORT.quick) > 1,
    conceptsOf(level),
  ];
  const never = () => false;
  const concepts = () => ({ shortcuts: true });
  MECHANICS.shortcut = {
    isOn: (rules) => rules.hearts === 1,
    concepts,
    allowsProof: never,
    keepsBound: never,
    start: () => {},
    state: {},
  };
  const withHearts = (hearts) => banquet('KP.T', { timeLimitSeconds: 2, hearts });
  expect(await outcome(withHearts(2))).toEqual(['proven', true, []]);
  expect(await outcome(withHearts(1))).toEqual(['best-found', false, ['shortcuts']]);
});

test('par is not called proven where fake work, which the search never tries, serves through a fright', async () => {
  const level = hall('EPK #T#', {
    timeLimitSeconds: 20,
    goal: 1,
    guests: { maxActive: 1, menuSeconds: 0, eatSeconds: 4 },
    kitchen: { cookSeconds: 1 },
    chaos: { platesRate: 60, platesSeconds: 0.8 },
  });
  const goalAt = (script) => playOut(new Hall(level), 1, inputsOf(script)).goalAt;
  expect(played(level, 'U1 W125').events.some(({ text }) => /Plates crash/.test(text))).toBe(true);
  expect(goalAt('U1 F300')).toBeLessThan(goalAt('U1 W300'));
  expect(await solveShift(level, { runner: inlineRunner })).toMatchObject({ status: 'best-found' });
});
