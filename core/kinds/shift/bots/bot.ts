// A bot reads only what the screen shows: never the guest list, the times of mishaps to come, or where anyone is going.
import { type Chore, choresOf } from '../chores';
import type { Area } from '../engine/floor';
import { draw, STREAM } from '../engine/random';
import type { Run } from '../engine/run';
import { AWAY, FULL_ENERGY } from '../engine/values';
import { cyclesOf, NEVER } from '../engine/time';
import { INPUT, type Input } from '../inputs';
import { isTired, wouldEat } from '../mechanics/energy';
import { isSeen } from '../mechanics/offences';
import { showsTip } from '../mechanics/tips';
import type { Routes } from '../routes';
import { fidget, press, steer } from '../steering';
import type { Profile } from './profiles';

/** How often a bot looks over the hall again when it has done nothing meanwhile. */
const LOOK_CYCLES = 8;
/** How often a bot looks for the boss while it stands idle. */
const GLANCE_CYCLES = 4;
/** A bot treats all parties with more patience left than this as equally unhurried. */
const LEISURE_CYCLES = cyclesOf(30);
/** A tired bot rests until it has this much energy above `lowPercent`, or goes this far for a snack. */
const RESTED_PERCENT = 12;
const SNACK_CYCLES = cyclesOf(1);
/** A bot that `restsEarly` does so until it has this much energy above `lowPercent`. */
const FRESH_PERCENT = 55;

/** All that a bot remembers, as plain data. */
export class BotMemory {
  draws = 0;
  chores = 0;
  thinksUntil = 0;
  looksAt = 0;
  /** The distance field to where the bot is going. */
  field: Int32Array | undefined = undefined;
  /** The bot's habits of the moment, drawn anew after each chore. */
  choiceSeed = 0;
  isRunning = false;
  watchesBoss = true;
  isResting = false;
}

export class Bot {
  /** When `decide` says to wait: the cycle at which to ask again, unless something is done sooner. */
  waitsUntil = 0;
  readonly memory = new BotMemory();
  private readonly noticeCycles: number;
  private readonly lowEnergy: number;

  constructor(
    readonly run: Run,
    readonly routes: Routes,
    private readonly profile: Profile,
    saved?: Partial<BotMemory>,
  ) {
    this.noticeCycles = cyclesOf(profile.noticeSeconds);
    this.lowEnergy = run.hall.rules.energy?.lowPercent ?? -100;
    this.rollHabits();
    if (saved) Object.assign(this.memory, saved);
  }

  /** The next input, whenever the player is free to act. */
  decide(): Input {
    const { run, profile } = this;
    if (run.chores !== this.memory.chores) {
      const think = cyclesOf(profile.thinkSeconds);
      this.memory.chores = run.chores;
      this.memory.looksAt = this.memory.thinksUntil = run.cycle + (think >> 1) + this.roll(think + 1);
      this.rollHabits();
    }
    if (run.cycle < this.memory.thinksUntil) return this.stand();
    if (run.cycle >= this.memory.looksAt) {
      const goal = this.choose();
      this.memory.field = goal && this.routes.to(goal);
      this.memory.looksAt = run.cycle + LOOK_CYCLES;
    }
    const direction = this.memory.field
      ? steer(run, this.routes, this.memory.field, this.memory.choiceSeed & 1, profile.dodges)
      : -1;
    return direction < 0 ? this.stand() : this.walk(direction);
  }

  private roll(below: number): number {
    return draw(this.run.seed, STREAM.bot, this.memory.draws++, below);
  }

  private rollHabits(): void {
    this.memory.choiceSeed = this.roll(1 << 20);
    this.memory.isRunning = this.roll(100) < this.profile.runPercent;
    this.memory.watchesBoss = this.roll(100) < this.profile.watchPercent;
  }

  private hasEnergy(percentAboveLow: number): boolean {
    return this.run.player.energy >= ((this.lowEnergy + percentAboveLow) * FULL_ENERGY) / 100;
  }

  private walk(direction: number): Input {
    const { run, profile } = this;
    const isRunning = this.memory.isRunning && this.hasEnergy(profile.reservePercent);
    if (run.player.activity !== 'pushing' && this.roll(100) < profile.misstepPercent)
      return press(run, this.roll(4), isRunning);
    const isUnaware =
      run.cycle < run.player.confusedUntil &&
      run.mishaps.some(({ kind, since }) => kind === 'djSound' && run.cycle < since + this.noticeCycles);
    return press(run, isUnaware ? direction ^ 2 : direction, isRunning);
  }

  private choose(): Area | undefined {
    const { run, profile, routes } = this;
    const { cell } = run.player;
    this.memory.isResting =
      profile.rests && (this.memory.isResting ? !this.hasEnergy(RESTED_PERCENT) : isTired(run));
    if (this.memory.isResting)
      return run.hall.fixtures.find(
        ({ kind, index, area }) =>
          kind === 'snack' && wouldEat(run, index) && routes.to(area)[cell]! <= SNACK_CYCLES,
      )?.area;
    let best: Area | undefined;
    let least = NEVER;
    for (const chore of choresOf(run)) {
      const cost = this.costOf(chore);
      if (cost >= least) continue;
      least = cost;
      best = chore.fixture.area;
    }
    return best ?? this.idleArea();
  }

  /** What a chore costs, in cycles of walking; `NEVER` for one that the bot has not noticed. */
  private costOf({ fixture, readyAt, until }: Chore): number {
    const { run, profile } = this;
    const isNoticed = readyAt + this.noticeCycles <= run.cycle || readyAt === 0;
    if (!isNoticed && !(profile.foresees && run.hall.service.showsComingChores)) return NEVER;
    const way = this.routes.to(fixture.area)[run.player.cell]!;
    let cost =
      Math.max(way, readyAt - run.cycle) +
      profile.urgencyWeight * Math.min(until - run.cycle, LEISURE_CYCLES);
    cost += draw(this.memory.choiceSeed, STREAM.bot, fixture.area.id, cyclesOf(profile.misjudgeSeconds) + 1);
    if (fixture.kind === 'counter' && run.player.hands.length > 0)
      cost += profile.batchSeconds === undefined ? LEISURE_CYCLES : -cyclesOf(profile.batchSeconds);
    return cost;
  }

  /** With no chore to do, a bot picks up tips, and then waits where the next chore is likely to be. */
  private idleArea(): Area | undefined {
    const { run, profile } = this;
    const { hall, tables } = run;
    if (profile.restsEarly && !this.hasEnergy(FRESH_PERCENT)) return undefined;
    for (let index = 0; index < tables.length; index++)
      if (showsTip(run, tables[index]!)) return hall.tables[index]!.area;
    if (!profile.foresees) return undefined;
    return hall[hall.service.waitsAt];
  }

  private stand(): Input {
    const { run, profile } = this;
    const { boss } = run.hall.rules;
    this.waitsUntil = this.memory.looksAt;
    if (!boss || !this.memory.watchesBoss || run.cycle === 0) return INPUT.wait;
    const { activity, busyAt } = run.player;
    const nearlyIdleAt = busyAt + cyclesOf(boss.idleSeconds) - this.noticeCycles;
    this.waitsUntil = Math.min(this.memory.looksAt, Math.max(nearlyIdleAt, run.cycle + GLANCE_CYCLES));
    const beyond = this.cellsToBoss() - boss.rangeCells;
    if (activity === 'working' || activity === 'starting-work')
      return beyond <= profile.waryCells + 1 && !this.memory.isResting ? INPUT.fakeWork : INPUT.wait;
    if (beyond > profile.waryCells || run.cycle < nearlyIdleAt) return INPUT.wait;
    const isTooLate = profile.paces ? beyond <= profile.waryCells - 1 : isSeen(run);
    return isTooLate || this.memory.isResting ? fidget(run, this.routes, this.memory.field) : INPUT.fakeWork;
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
