import { expect, test } from 'vitest';
import { furnitureIn, BUILT_IN_CATALOGUE } from '../../../../core/level/catalogue';
import { cellAt, isTrap } from '../../../../core/level/cell-kinds';
import { contains, rectOf } from '../../../../core/level/grid';
import { playBot } from '../../../../core/kinds/shift/bots/bot-run';
import { FIRST_TIMED_NUMBER } from '../../../../core/kinds/shift/engine/guest-list';
import { Hall } from '../../../../core/kinds/shift/engine/hall';
import { copyRun } from '../../../../core/kinds/shift/engine/copy-run';
import { advance, standUntil, startRun, step } from '../../../../core/kinds/shift/engine/step';
import { Play } from '../../../../core/kinds/shift/play';
import { playOut } from '../../../../core/kinds/shift/replay';
import { cachedRoutes } from '../../../../core/kinds/shift/routes';
import { busyAuthoredHalls } from './authored-halls';
import { played, sample } from './halls';
import { busyHalls, randomInputs } from './random-halls';

const HALLS = [...busyHalls(24), ...busyAuthoredHalls(12, 100)];

function stateOf({ hall, guests, occupancy, log, people, ...rest }) {
  return JSON.stringify([rest, people.map(({ spec, ...person }) => person)]);
}

test('the same inputs give the same run, watched or not, and whatever its copies do meanwhile', () => {
  for (const level of HALLS) {
    const inputs = randomInputs(level.seed, 1000);
    const plain = playOut(new Hall(level), level.seed, inputs);
    let run = startRun(new Hall(structuredClone(level)), level.seed);
    for (const [cycle, input] of inputs.entries()) {
      if (cycle % 40 === 0) {
        const original = run;
        run = copyRun(run);
        for (const stray of [2, 3, 3, 4]) advance(original, stray);
      }
      step(run, input);
    }
    while (!run.outcome) step(run, 0);
    expect(stateOf(run)).toBe(stateOf(plain));
    const play = new Play(level);
    play.seek(inputs);
    expect(play.view()).toMatchObject({
      cycle: plain.cycle,
      hud: { actions: plain.actions, tips: plain.coins, caught: plain.caught },
    });
  }
});

test('jumping over quiet cycles changes nothing', () => {
  for (const level of HALLS) {
    const hall = new Hall(level);
    const [jumping, stepping] = [startRun(hall, level.seed), startRun(hall, level.seed)];
    for (const [index, input] of randomInputs(level.seed, 600)
      .filter((_, cycle) => cycle % 6 === 0)
      .entries()) {
      const waits = index % 4 === 3;
      if (waits) standUntil(jumping, jumping.cycle + 60);
      else advance(jumping, input);
      while (stepping.cycle < jumping.cycle) step(stepping, waits ? 0 : input);
      expect(stateOf(jumping)).toBe(stateOf(stepping));
    }
  }
});

test("a bot's inputs replay to the run that it played", () => {
  for (const level of HALLS) {
    for (const bot of ['novice', 'expert']) {
      const inputs = [];
      const run = playBot(cachedRoutes(level), bot, level.seed, { inputs });
      expect(stateOf(playOut(run.hall, level.seed, inputs))).toBe(stateOf(run));
    }
  }
});

test('nobody jumps, or stands in a wall or on another, and every guest is served, lost or present', () => {
  const faults = [];
  for (const level of HALLS) {
    const run = startRun(new Hall(level), level.seed);
    const { floor } = run.hall;
    const furniture = furnitureIn(level, BUILT_IN_CATALOGUE).map(rectOf);
    const isOpen = Array.from({ length: floor.size }, (_, cell) => {
      const point = floor.pointOf(cell);
      return (
        cellAt(level, point) !== 'wall' &&
        !isTrap(cellAt(level, point)) &&
        !furniture.some((rect) => contains(rect, point))
      );
    });
    const inputs = [];
    playBot(cachedRoutes(level), 'novice', level.seed, { inputs });
    const cells = () => [run.player, ...run.people].map(({ cell }) => cell);
    for (const input of level.seed % 2 ? inputs : randomInputs(level.seed, 1000)) {
      const before = cells();
      step(run, input);
      const present = cells().filter((cell) => cell !== 0);
      const seated = run.tables.filter(
        ({ party, phase }) => party && !(level.rules.service === 'banquet' && phase === 'eating'),
      );
      const guests = [...run.queue, ...seated].reduce((sum, { party }) => sum + party.size, 0);
      const listed = guests - seated.filter(({ party }) => party.number >= FIRST_TIMED_NUMBER).length;
      const holds = {
        open: present.every((cell) => isOpen[cell]),
        apart: new Set(present).size === present.length,
        steps: cells().every(
          (cell, index) =>
            !cell || !before[index] || [0, 1, floor.stride].includes(Math.abs(cell - before[index])),
        ),
        guests: run.arrived === run.served + run.lost + guests && listed <= run.hall.pacing.mostRoom,
        hands: run.player.hands.length <= level.rules.movement.hands,
      };
      if (Object.values(holds).includes(false)) faults.push({ seed: level.seed, cycle: run.cycle, ...holds });
    }
  }
  expect(faults.slice(0, 3)).toEqual([]);
});

test('nobody is stuck for good, even behind a player who has stopped', () => {
  const stuck = [];
  for (const level of HALLS) {
    const long = { ...level, rules: { ...level.rules, timeLimitSeconds: 200, hearts: 99, goal: 999 } };
    const run = startRun(new Hall(long), level.seed);
    for (const input of randomInputs(level.seed, 300)) step(run, input);
    const blockedFor = run.people.map(() => 0);
    let served = 0;
    while (!run.outcome) {
      step(run, 0);
      if (run.cycle === 2500) served = run.servedByWaiters;
      for (const [index, { blockedSince }] of run.people.entries())
        blockedFor[index] = Math.max(blockedFor[index], run.cycle - blockedSince);
    }
    if (Math.max(...blockedFor) > 15 * 25 || run.servedByWaiters === served)
      stuck.push({ seed: level.seed, blockedFor });
  }
  expect(stuck).toEqual([]);
});

test('turning up chaos leaves the guests, and the other mishaps, as they were', () => {
  const level = sample('banquet 3');
  const told = (chaos, pattern) => {
    const rules = { ...level.rules, hearts: 99, boss: undefined, chaos };
    return played({ ...level, rules }, 'U1 W1600').events.filter(({ text }) => pattern.test(text));
  };
  expect(told({ glassRate: 5 }, /asks|glass/).length).toBeGreaterThan(10);
  expect(told({ glassRate: 5, spillRate: 30, platesRate: 30 }, /asks|glass/)).toEqual(
    told({ glassRate: 5 }, /asks|glass/),
  );
});
