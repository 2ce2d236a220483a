// A bot reads only what the screen shows: never the guest list, the times of mishaps to come, or anyone's errand.
import { type Chore, choresOf } from '../chores';
import type { Place } from '../engine/floor';
import { draw, STREAM } from '../engine/random';
import { AWAY, FULL_ENERGY, type Run } from '../engine/run';
import { cyclesOf, NEVER } from '../engine/time';
import { INPUT, type Input } from '../inputs';
import { isSeen } from '../mechanics/boss';
import { isTired, wouldEat } from '../mechanics/energy';
import { showsTip } from '../mechanics/tips';
import type { Routes } from '../routes';
import { fidget, press, steer } from '../steering';
import type { Profile } from './profiles';

/** How often a bot looks over the hall again when it has done nothing meanwhile. */
const LOOK_CYCLES = 8;
/** How often it looks for the boss while it stands idle. */
const GLANCE_CYCLES = 4;
/** More patience than this is all the same to it. */
const LEISURE_CYCLES = cyclesOf(30);
/** A tired bot rests until it has this much above the low mark, or goes this far for a snack. */
const RESTED_PERCENT = 12;
const SNACK_CYCLES = cyclesOf(1);
/** One that rests early does so until it has this much above the low mark. */
const FRESH_PERCENT = 55;

/** All that a bot remembers, as plain data. */
export class Mind {
  draws = 0;
  chores = 0;
  thinksUntil = 0;
  looksAt = 0;
  field: Int32Array | undefined = undefined;
  /** Drawn anew after each thing done. */
  whim = 0;
  runs = false;
  heeds = true;
  isResting = false;
}

export class Bot {
  /** When `decide` says to wait: the cycle at which to ask again, unless something is done sooner. */
  waitsUntil = 0;
  readonly mind = new Mind();
  private readonly notice: number;
  private readonly lowEnergy: number;

  constructor(
    private readonly run: Run,
    private readonly routes: Routes,
    private readonly profile: Profile,
    remembered?: Partial<Mind>,
  ) {
    this.notice = cyclesOf(profile.noticeSeconds);
    this.lowEnergy = run.hall.rules.energy?.lowPercent ?? -100;
    this.changeMood();
    if (remembered) Object.assign(this.mind, remembered);
  }

  /** The next input, whenever the player is free to act. */
  decide(): Input {
    const { run, profile } = this;
    if (run.chores !== this.mind.chores) {
      const think = cyclesOf(profile.thinkSeconds);
      this.mind.chores = run.chores;
      this.mind.looksAt = this.mind.thinksUntil = run.cycle + (think >> 1) + this.roll(think + 1);
      this.changeMood();
    }
    if (run.cycle < this.mind.thinksUntil) return this.stand();
    if (run.cycle >= this.mind.looksAt) {
      const goal = this.choose();
      this.mind.field = goal && this.routes.to(goal);
      this.mind.looksAt = run.cycle + LOOK_CYCLES;
    }
    const direction = this.mind.field
      ? steer(run, this.routes, this.mind.field, this.mind.whim & 1, profile.dodges)
      : -1;
    return direction < 0 ? this.stand() : this.walk(direction);
  }

  private roll(below: number): number {
    return draw(this.run.seed, STREAM.bot, this.mind.draws++, below);
  }

  private changeMood(): void {
    this.mind.whim = this.roll(1 << 20);
    this.mind.runs = this.roll(100) < this.profile.runPercent;
    this.mind.heeds = this.roll(100) < this.profile.heedPercent;
  }

  private hasEnergy(percentAboveLow: number): boolean {
    return this.run.player.energy >= ((this.lowEnergy + percentAboveLow) * FULL_ENERGY) / 100;
  }

  private walk(direction: number): Input {
    const { run, profile } = this;
    const runs = this.mind.runs && this.hasEnergy(profile.reservePercent);
    if (run.player.activity !== 'pushing' && this.roll(100) < profile.misstepPercent)
      return press(run, this.roll(4), runs);
    const isCaughtOut =
      run.cycle < run.player.confusedUntil &&
      run.mishaps.some(({ kind, since }) => kind === 'djSound' && run.cycle < since + this.notice);
    return press(run, isCaughtOut ? direction ^ 2 : direction, runs);
  }

  private choose(): Place | undefined {
    const { run, profile, routes } = this;
    const { cell } = run.player;
    this.mind.isResting =
      profile.rests && (this.mind.isResting ? !this.hasEnergy(RESTED_PERCENT) : isTired(run));
    if (this.mind.isResting)
      return run.hall.fixtures.find(
        ({ kind, index, place }) =>
          kind === 'snack' && wouldEat(run, index) && routes.to(place)[cell]! <= SNACK_CYCLES,
      )?.place;
    let best: Place | undefined;
    let least = NEVER;
    for (const chore of choresOf(run)) {
      const cost = this.costOf(chore);
      if (cost >= least) continue;
      least = cost;
      best = chore.fixture.place;
    }
    return best ?? this.pastime();
  }

  /** In cycles of walking; `NEVER` for what it has not noticed. */
  private costOf({ fixture, readyAt, until }: Chore): number {
    const { run, profile } = this;
    const isNoticed = readyAt + this.notice <= run.cycle || readyAt === 0;
    if (!isNoticed && !(profile.foresees && !run.hall.isBanquet)) return NEVER;
    const way = this.routes.to(fixture.place)[run.player.cell]!;
    let cost =
      Math.max(way, readyAt - run.cycle) +
      profile.urgencyWeight * Math.min(until - run.cycle, LEISURE_CYCLES);
    cost += draw(this.mind.whim, STREAM.bot, fixture.place.id, cyclesOf(profile.misjudgeSeconds) + 1);
    if (fixture.kind === 'counter' && run.player.hands.length > 0)
      cost += profile.batchSeconds === undefined ? LEISURE_CYCLES : -cyclesOf(profile.batchSeconds);
    return cost;
  }

  /** With nothing to do, it picks up tips, and then waits where the next thing is likely to be. */
  private pastime(): Place | undefined {
    const { run, profile } = this;
    const { hall, tables } = run;
    if (profile.restsEarly && !this.hasEnergy(FRESH_PERCENT)) return undefined;
    for (let index = 0; index < tables.length; index++)
      if (showsTip(run, tables[index]!)) return hall.tables[index]!.place;
    if (!profile.foresees) return undefined;
    return hall.isBanquet ? hall.kitchen : hall.entrance;
  }

  private stand(): Input {
    const { run, profile } = this;
    const { boss } = run.hall.rules;
    this.waitsUntil = this.mind.looksAt;
    if (!boss || !this.mind.heeds || run.cycle === 0) return INPUT.wait;
    const { activity, busyAt } = run.player;
    const nearlyIdleAt = busyAt + cyclesOf(boss.idleSeconds) - this.notice;
    this.waitsUntil = Math.min(this.mind.looksAt, Math.max(nearlyIdleAt, run.cycle + GLANCE_CYCLES));
    const beyond = this.cellsToBoss() - boss.rangeCells;
    if (activity === 'working' || activity === 'starting-work')
      return beyond <= profile.waryCells + 1 && !this.mind.isResting ? INPUT.fakeWork : INPUT.wait;
    if (beyond > profile.waryCells || run.cycle < nearlyIdleAt) return INPUT.wait;
    const isTooLate = profile.paces ? beyond <= profile.waryCells - 1 : isSeen(run);
    return isTooLate || this.mind.isResting ? fidget(run, this.routes, this.mind.field) : INPUT.fakeWork;
  }

  private cellsToBoss(): number {
    const { hall, people, player } = this.run;
    const { stride } = hall.floor;
    let least = NEVER;
    for (let index = 0; index < hall.bosses; index++) {
      const { cell } = people[index]!;
      const across = (cell % stride) - (player.cell % stride);
      const down = Math.floor(cell / stride) - Math.floor(player.cell / stride);
      if (cell !== AWAY) least = Math.min(least, across * across + down * down);
    }
    return Math.sqrt(least);
  }
}
