import type { Run } from '../engine/run';
import { FULL_ENERGY } from '../engine/values';
import { CYCLES_PER_SECOND, cyclesOf } from '../engine/time';

const ONE_PERCENT = FULL_ENERGY / 100;

function change(run: Run, percentASecond: number, cycles: number): void {
  const { player } = run;
  const amount = Math.round((percentASecond * ONE_PERCENT) / CYCLES_PER_SECOND) * cycles;
  const wasTired = isTired(run);
  player.energy = Math.max(0, Math.min(FULL_ENERGY, player.energy + amount)) | 0;
  if (!wasTired && isTired(run))
    run.log?.add(run, 'player', 'The player is tired, and slows down.', player.cell);
}

export function isTired(run: Run): boolean {
  const { energy } = run.hall.rules;
  return energy !== undefined && run.player.energy < energy.lowPercent * ONE_PERCENT;
}

/** Drains the energy that a step costs. */
export function tire(run: Run, cycles: number, isRunning: boolean): void {
  const { energy } = run.hall.rules;
  if (!energy) return;
  const isLong = run.cycle - run.player.restedAt >= cyclesOf(energy.longWorkSeconds);
  if (isRunning || isLong)
    change(run, -(isRunning ? energy.runDrain : 0) - (isLong ? energy.workDrain : 0), cycles);
}

export function payForFakeWork(run: Run): void {
  const { energy } = run.hall.rules;
  if (!energy) return;
  change(run, -energy.fakeWorkDrain, 1);
  // A snack beside the player may now be worth eating.
  if (run.hall.fixturesAt[run.player.cell]?.some(({ kind }) => kind === 'snack'))
    run.shouldTryFixtures = true;
}

/** Restores the energy that standing still from now until a cycle gives. */
export function rest(run: Run, until: number): void {
  const { energy } = run.hall.rules;
  if (!energy) return;
  const from = Math.max(run.cycle, run.player.since + cyclesOf(energy.pauseSeconds) - 1);
  if (from >= until) return;
  run.player.restedAt = until;
  change(run, energy.pauseGain, until - from);
}

export function stockSnacks(run: Run): void {
  run.snacksAt = run.hall.snacks.map(() => 0);
}

function worthOf(run: Run, index: number): number {
  const { food, energyPercent } = run.hall.snacks[index]!;
  return Math.min(FULL_ENERGY, energyPercent * ONE_PERCENT * (food === 'dessert' ? 2 : 1));
}

/** A snack is left alone while more than half of it would be wasted. */
export function wouldEat(run: Run, index: number): boolean {
  return run.cycle >= run.snacksAt[index]! && 2 * (FULL_ENERGY - run.player.energy) >= worthOf(run, index);
}

export function eatSnack(run: Run, index: number): boolean {
  if (!wouldEat(run, index)) return false;
  const { player } = run;
  const { food, refillSeconds } = run.hall.snacks[index]!;
  player.energy = Math.min(FULL_ENERGY, player.energy + worthOf(run, index));
  run.snacksAt = run.snacksAt.with(index, run.cycle + cyclesOf(refillSeconds));
  run.log?.add(run, 'player', `The player grabs a ${food}.`, player.cell);
  return true;
}
