// A bot reads only what the screen shows: never the guest list, the times of mishaps to come, or where anyone is going.
import { type Chore, choresOf } from '../chores';
import { tipsGoalOf } from '../defaults';
import type { Area } from '../engine/floor';
import { draw, STREAM } from '../engine/random';
import type { Run } from '../engine/run';
import { FULL_ENERGY } from '../engine/values';
import { cyclesOf, NEVER } from '../engine/time';
import { INPUT, type Input } from '../inputs';
import { isTired, wouldEat } from '../mechanics/energy';
import { isSeen } from '../mechanics/offences';
import { isRisking, riskOnOffer } from '../mechanics/risks';
import { showsTip } from '../mechanics/tips';
import type { Routes } from '../routes';
import { fidget, press, steer } from '../steering';
import { cellsOutOfRange, isFakingWork, shouldLookBusy } from './caution';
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
/** A bot that rests early does so until it has this much energy above `lowPercent`. */
const FRESH_PERCENT = 55;
/** A bot goes this far for a risky act unless the goal needs its coins. */
const RISK_CYCLES = cyclesOf(0.8);

/** For each habit, its draw from `choiceSeed`. The draws from 0 up belong to the areas. */
const HABIT_DRAWS = {
  batchPercent: -1,
  foreseePercent: -2,
  dodgePercent: -3,
  restPercent: -4,
  restEarlyPercent: -5,
  pacePercent: -6,
} as const;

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
  goesForRisk = false;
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
    /** Decides the bot's own slips, so that it can play one seed of a level in many ways. */
    private readonly slipSeed = run.seed,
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
    if (this.memory.watchesBoss && run.cycle > 0 && shouldLookBusy(run, profile)) return INPUT.fakeWork;
    if (run.cycle < this.memory.thinksUntil) return this.stand();
    if (run.cycle >= this.memory.looksAt) {
      const goal = this.choose();
      this.memory.field = goal && this.routes.to(goal);
      this.memory.goesForRisk = goal === run.hall.riskArea;
      this.memory.looksAt = run.cycle + LOOK_CYCLES;
    }
    // Only a direction starts a run, so a bot that began with a risky act would never begin.
    if (this.memory.goesForRisk && run.cycle > 0 && riskOnOffer(run) && this.dares()) return INPUT.risk;
    const direction = this.memory.field
      ? steer(run, this.routes, this.memory.field, this.memory.choiceSeed & 1, this.keeps('dodgePercent'))
      : -1;
    return direction < 0 ? this.stand() : this.walk(direction);
  }

  private roll(below: number): number {
    return draw(this.slipSeed, STREAM.bot, this.memory.draws++, below);
  }

  /** The roll's last two digits are its whole percent, so a whole `percent` gives what a roll of 100 would. */
  private happens(percent: number): boolean {
    const roll = this.roll(10_000);
    return (roll % 100) + Math.floor(roll / 100) / 100 < percent;
  }

  /** Whether the bot has this habit on its present trip. */
  private keeps(habit: keyof typeof HABIT_DRAWS): boolean {
    const percent = this.profile[habit];
    if (percent <= 0 || percent >= 100) return percent > 0;
    return draw(this.memory.choiceSeed, STREAM.bot, HABIT_DRAWS[habit], 100) < percent;
  }

  private rollHabits(): void {
    this.memory.choiceSeed = this.roll(1 << 20);
    this.memory.isRunning = this.happens(this.profile.runPercent);
    this.memory.watchesBoss = this.happens(this.profile.watchPercent);
  }

  private hasEnergy(percentAboveLow: number): boolean {
    return this.run.player.energy >= ((this.lowEnergy + percentAboveLow) * FULL_ENERGY) / 100;
  }

  private walk(direction: number): Input {
    const { run, profile } = this;
    const isRunning = this.memory.isRunning && this.hasEnergy(profile.reservePercent);
    if (run.player.activity !== 'pushing' && this.happens(profile.misstepPercent))
      return press(run, this.roll(4), isRunning);
    const isUnaware =
      run.cycle < run.player.confusedUntil &&
      run.mishaps.some(({ kind, since }) => kind === 'djSound' && run.cycle < since + this.noticeCycles);
    return press(run, isUnaware ? direction ^ 2 : direction, isRunning);
  }

  private choose(): Area | undefined {
    const { run, routes } = this;
    const { cell } = run.player;
    this.memory.isResting =
      this.keeps('restPercent') && (this.memory.isResting ? !this.hasEnergy(RESTED_PERCENT) : isTired(run));
    if (this.memory.isResting)
      return run.hall.fixtures.find(
        ({ kind, index, area }) =>
          kind === 'snack' && wouldEat(run, index) && routes.to(area)[cell]! <= SNACK_CYCLES,
      )?.area;
    let best: Area | undefined;
    let least = NEVER;
    for (const chore of this.needsTips() ? [...choresOf(run), ...this.tipChores()] : choresOf(run)) {
      const cost = this.costOf(chore);
      if (cost >= least) continue;
      least = cost;
      best = chore.fixture.area;
    }
    return best ?? this.idleArea();
  }

  private needsTips(): boolean {
    return this.run.coins < tipsGoalOf(this.run.hall.rules);
  }

  private tipChores(): Chore[] {
    const { hall, tables } = this.run;
    return tables.flatMap(({ tip, tipAt, tipUntil }, index) =>
      // A bot that foresees has been waiting for the tip, and so needs no time to notice it.
      tip > 0
        ? {
            fixture: hall.fixtures[index]!,
            readyAt: this.keeps('foreseePercent') ? 0 : tipAt,
            until: tipUntil,
          }
        : [],
    );
  }

  /** What a chore costs, in cycles of walking; `NEVER` for one that the bot has not noticed. */
  private costOf({ fixture, readyAt, until }: Chore): number {
    const { run, profile } = this;
    const isNoticed = readyAt + this.noticeCycles <= run.cycle || readyAt === 0;
    const isAnnounced = readyAt > run.cycle || run.hall.service.showsComingChores;
    if (!isNoticed && !(isAnnounced && this.keeps('foreseePercent'))) return NEVER;
    const way = this.routes.to(fixture.area)[run.player.cell]!;
    let cost =
      Math.max(way, readyAt - run.cycle) +
      profile.urgencyWeight * Math.min(until - run.cycle, LEISURE_CYCLES);
    cost += draw(this.memory.choiceSeed, STREAM.bot, fixture.area.id, cyclesOf(profile.misjudgeSeconds) + 1);
    if (fixture.kind === 'counter' && run.player.hands.length > 0)
      cost += this.keeps('batchPercent') ? -cyclesOf(profile.batchSeconds) : LEISURE_CYCLES;
    return cost;
  }

  /** With no chore to do, a bot picks up tips, may take a risk, and then waits where the next chore is likely to be. */
  private idleArea(): Area | undefined {
    const { run } = this;
    const { hall, tables } = run;
    if (this.keeps('restEarlyPercent') && !this.hasEnergy(FRESH_PERCENT)) return undefined;
    for (let index = 0; index < tables.length; index++)
      if (showsTip(run, tables[index]!)) return hall.tables[index]!.area;
    if (this.wantsRisk() && this.dares()) return hall.riskArea;
    if (!this.keeps('foreseePercent')) return undefined;
    return hall[hall.service.waitsAt];
  }

  private wantsRisk(): boolean {
    const { hall, player, cycle } = this.run;
    const isBold = (this.memory.choiceSeed >> 1) % 100 < this.profile.boldPercent;
    if (!isBold || hall.rules.risks.bonusCoins === 0 || hall.riskArea.cells.length === 0) return false;
    const way = this.routes.to(hall.riskArea)[player.cell]!;
    const farthest = this.needsTips() ? LEISURE_CYCLES : RISK_CYCLES;
    return way <= farthest && cycle + way >= player.nextRiskAt;
  }

  /** Whether the boss is far enough off for a risky act. A bot that is not watching him looks only before it begins. */
  private dares(): boolean {
    const { run, profile } = this;
    if (isRisking(run.player)) return !this.memory.watchesBoss || cellsOutOfRange(run) > profile.waryCells;
    return cellsOutOfRange(run) > profile.waryCells + 2;
  }

  private stand(): Input {
    const { run, profile } = this;
    const { boss } = run.hall.rules;
    this.waitsUntil = this.memory.looksAt;
    if (!boss || !this.memory.watchesBoss || run.cycle === 0) return INPUT.wait;
    const nearlyIdleAt = run.player.busyAt + cyclesOf(boss.idleSeconds) - this.noticeCycles;
    const glancesAt = Math.max(run.player.slackSince === NEVER ? nearlyIdleAt : 0, run.cycle + GLANCE_CYCLES);
    this.waitsUntil = Math.min(this.memory.looksAt, glancesAt);
    const beyond = cellsOutOfRange(run);
    if (isFakingWork(run))
      return beyond <= profile.waryCells + 1 && !this.memory.isResting ? INPUT.fakeWork : INPUT.wait;
    if (beyond > profile.waryCells || run.cycle < nearlyIdleAt) return INPUT.wait;
    const isTooLate = this.keeps('pacePercent') ? beyond <= profile.waryCells - 1 : isSeen(run);
    return isTooLate || this.memory.isResting ? fidget(run, this.routes, this.memory.field) : INPUT.fakeWork;
  }
}
