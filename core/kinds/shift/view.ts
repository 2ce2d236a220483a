// Everything that has to be drawn of a run, as plain data in cells. Shares and progress are from 0 to 1.
import { DIRECTIONS } from '../../level/grid';
import type { Direction, MenuIcon, Point } from '../../level/level';
import { type ResolvedRules, resolveObjects, resolveStars, tipsGoalOf } from './defaults';
import type { GuestType, Party } from './engine/guest-list';
import { eachItem } from './engine/items';
import type { Stretch } from './engine/pacing';
import type { Role } from './engine/people';
import type { Mover, Run } from './engine/run';
import {
  type Activity,
  AWAY,
  FULL_ENERGY,
  type MishapKind,
  type Offence,
  type Outcome,
  type RiskyAct,
  type TablePhase,
} from './engine/values';
import { CYCLES_PER_SECOND, cyclesOf, NEVER } from './engine/time';
import { MISHAP_TEXTS } from './mechanics/chaos';
import { firstReadyAt } from './mechanics/cooking';
import { endingName, isPerfect } from './mechanics/endings';
import { isTired } from './mechanics/energy';
import { showsMarker } from './mechanics/hints';
import { isSeen } from './mechanics/offences';
import { itemIn } from './mechanics/orders';
import { isWaiting } from './mechanics/patience';
import { isRisking, riskOnOffer } from './mechanics/risks';
import { showsTip } from './mechanics/tips';
import { starFigure, starsFor } from './stars';

export interface MoverView {
  /** The two ends of a step under way, or else the same cell twice. */
  from: Point;
  to: Point;
  progress: number;
  facing: Direction;
  /** `table` is the id of the table that a diner's dish is for. */
  carrying: { item: string; table?: string }[];
}

export interface PlayerView extends MoverView {
  /** While `falling`, `to` is the trap; afterward the player is back on `from`. */
  activity: Activity;
  /** How far the start of fake work, or a risky act, has got. */
  actProgress?: number;
  /** What the risk key would do here. */
  riskOnOffer?: RiskyAct;
  /** The party that follows, to be drawn at the player's heels. */
  leading?: PartyView;
  isTired: boolean;
  /** The controls are reversed. */
  isConfused: boolean;
  isDazzled: boolean;
  /** Whether the player is in the boss's cone. */
  isSeen: boolean;
}

export interface PersonView extends MoverView {
  id: string;
  role: Role;
}

export interface PartyView {
  /** Stays the same from the queue to the table. */
  number: number;
  size: number;
  type: GuestType;
  /** The share of its patience that is left. Absent while the party is not waiting. */
  patience?: number;
}

export interface TableView {
  id: string;
  /** The id of the waiter who serves the table. Absent on the player's tables. */
  waiter?: string;
  /** A banquet's guests stay seated while `free`, and the table flashes while `waiting`. */
  phase: TablePhase;
  party?: PartyView;
  /** What has still to be brought, and what will be asked for after that. */
  order: string[];
  orderNext: string[];
  /** The items of `order` that cannot be fetched yet, and how far they have got. A diner's dishes are in `kitchen`. */
  cooking: { item: string; cooked: number }[];
  tip?: { coins: number; left: number };
}

export interface EndingView {
  outcome: Outcome;
  name: string;
  isPerfect: boolean;
  firedFor?: Offence;
  /** From 0 to 3, for a win of a level that has stars. */
  stars?: number;
}

export interface ShiftView {
  cycle: number;
  /** False until the first move. */
  started: boolean;
  service: ResolvedRules['service'];
  /** The level's own items. Any other item's name is that of a usual item. */
  menu: { name: string; icon: MenuIcon }[];
  player: PlayerView;
  /** A boss who is not in the hall is left out. */
  people: PersonView[];
  /** Front first, without a party that is being led. `at` is a cell of the entrance, whose last cell may hold several. */
  queue: (PartyView & { at: Point })[];
  tables: TableView[];
  /** A diner's orders in the kitchen. They can be fetched once `cooked` is 1. */
  kitchen: { table: string; item: string; dishes: number; cooked: number }[];
  /** The ids of the snacks that have been eaten and not yet refilled, and of the markers that show now. */
  emptySnacks: string[];
  markers: string[];
  /** Chaos and DJ effects. `cells` is the slow zone, if it makes one; placed spills are objects of the level. */
  mishaps: { kind: MishapKind; text: string; at: Point; cells: Point[]; left: number }[];
  /** The cells that the boss sees. */
  cone: Point[];
  /** What the boss has just said, such as "A warning for idling". */
  scolding?: { response: string; text: string };
  hint?: string;
  /** The HUD's figures, which are also the ending's tallies. `tips` and `energy` are absent where they do not apply. */
  hud: {
    served: number;
    goal: number;
    lost: number;
    secondsLeft: number;
    hearts: number;
    mostHearts: number;
    caught: number;
    warnings: number;
    servedByWaiters: number;
    actions: number;
    /** The cycle at which the goal was met, to set beside par. */
    goalAt?: number;
    tips?: number;
    tipsGoal?: number;
    pacing?: Stretch['kind'];
    energy?: number;
  };
  ending?: EndingView;
}

function shareLeft(run: Run, since: number, until: number): number {
  return until > since ? Math.max(0, (until - run.cycle) / (until - since)) : 0;
}

function partyView({ number, size, type }: Party, patience?: number): PartyView {
  return { number, size, type, patience };
}

function moverView(run: Run, mover: Mover, carrying: MoverView['carrying']): MoverView {
  const { floor } = run.hall;
  const isMoving = run.cycle < mover.arrivesAt;
  return {
    from: floor.pointOf(isMoving ? mover.from : mover.cell),
    to: floor.pointOf(mover.cell),
    progress: 1 - shareLeft(run, mover.leftAt, mover.arrivesAt),
    facing: DIRECTIONS[mover.facing]!,
    carrying,
  };
}

function playerView(run: Run): PlayerView {
  const { player, hall, cycle } = run;
  const { fakeWork, risks } = hall.rules;
  const carrying = player.hands.map((item) => ({
    item: hall.menu.names(itemIn(run, item))[0]!,
    table: item < 0 ? hall.tables[~item]!.id : undefined,
  }));
  const mover = moverView(run, player, carrying);
  const isInTrap = player.activity === 'falling' && cycle < player.freeAt;
  const actSeconds = isRisking(player)
    ? risks.holdSeconds
    : player.activity === 'starting-work' && fakeWork.startSeconds;
  const led = player.isLeading ? run.queue[0] : undefined;
  return {
    ...mover,
    ...(isInTrap && { from: mover.to, to: hall.floor.pointOf(player.from) }),
    activity: player.activity,
    actProgress: actSeconds ? Math.min(1, (cycle - player.since) / cyclesOf(actSeconds)) : undefined,
    riskOnOffer: riskOnOffer(run),
    leading: led && partyView(led.party, shareLeft(run, led.since, led.until)),
    isTired: isTired(run),
    isConfused: cycle < player.confusedUntil,
    isDazzled: cycle < player.dazzledUntil,
    isSeen: isSeen(run),
  };
}

function tableViews(run: Run): TableView[] {
  const { hall } = run;
  const asking = new Set(
    run.people.flatMap(({ spec, leg, stop }) =>
      spec.role === 'waiter' && leg !== 'starting' ? [spec.stops[stop]] : [],
    ),
  );
  const { menu } = hall;
  let own = 0;
  return hall.allTables.map(({ id, waiter, area }): TableView => {
    if (waiter !== '') {
      const phase = asking.has(area) ? 'waiting' : 'eating';
      const party = { number: 0, size: 1, type: 'ordinary' } as const;
      return {
        id,
        waiter,
        phase,
        party,
        order: phase === 'waiting' ? ['dish'] : [],
        orderNext: [],
        cooking: [],
      };
    }
    const table = run.tables[own++]!;
    const patience = isWaiting(table) ? shareLeft(run, table.since, table.until) : undefined;
    const dishes = Array.from({ length: table.dishesDue }, () => table.party!.dish);
    return {
      id,
      phase: table.phase,
      party: table.party && partyView(table.party, patience),
      order: [...dishes, table.wants | table.cooking].flatMap((items) => menu.names(items)),
      orderNext: menu.names(table.wantsNext),
      cooking: eachItem(table.cooking).map((item) => ({
        item: menu.names(item)[0]!,
        cooked: 1 - shareLeft(run, table.since, firstReadyAt(run, table, item)),
      })),
      tip: showsTip(run, table)
        ? { coins: table.tip, left: shareLeft(run, table.tipAt, table.tipUntil) }
        : undefined,
    };
  });
}

function queueView(run: Run): ShiftView['queue'] {
  const { floor, level } = run.hall;
  const spots = resolveObjects(level, 'entrance').flatMap((rect) => floor.under(rect));
  return run.queue.slice(run.player.isLeading ? 1 : 0).map(({ party, since, until }, index) => ({
    ...partyView(party, shareLeft(run, since, until)),
    at: floor.pointOf(spots[Math.min(index, spots.length - 1)] ?? AWAY),
  }));
}

function kitchenView(run: Run): ShiftView['kitchen'] {
  const { menu, tables } = run.hall;
  return run.tables.flatMap(({ dishesInKitchen: dishes, cookedAt, party }, index) => {
    if (dishes === 0) return [];
    const cooked = 1 - shareLeft(run, cookedAt - menu.cookCycles(party!.dish), cookedAt);
    return { table: tables[index]!.id, item: menu.names(party!.dish)[0]!, dishes, cooked };
  });
}

function endingView(run: Run, outcome: Outcome): EndingView {
  const stars = outcome === 'won' ? resolveStars(run.hall.level) : undefined;
  return {
    outcome,
    name: endingName(run, outcome),
    isPerfect: isPerfect(run),
    firedFor: run.firedFor,
    stars: stars && starsFor(stars, starFigure(run, stars.for)),
  };
}

export function viewOf(run: Run): ShiftView {
  const { hall, cycle, log, outcome } = run;
  const { floor, rules } = hall;
  const pointOf = (cell: number): Point => floor.pointOf(cell);
  const present = run.people.filter(({ cell }) => cell !== AWAY);
  const seen = present.flatMap(({ spec, cell, facing }) =>
    spec.role === 'boss' ? hall.vision!.cone(cell, facing) : [],
  );
  return {
    cycle,
    started: cycle > 0,
    service: rules.service,
    menu: hall.menu.items.map(({ name, icon }) => ({ name, icon })),
    player: playerView(run),
    people: present.map((person) => {
      const { id, role } = person.spec;
      const carries = role === 'waiter' && person.leg === 'out';
      return { id, role, ...moverView(run, person, carries ? [{ item: 'dish' }] : []) };
    }),
    queue: queueView(run),
    tables: tableViews(run),
    kitchen: kitchenView(run),
    emptySnacks: hall.snacks.filter((_, index) => run.snacksAt[index]! > cycle).map(({ id }) => id),
    markers: resolveObjects(hall.level, 'marker').flatMap((marker) =>
      showsMarker(run, marker) ? marker.id : [],
    ),
    mishaps: run.mishaps.map(({ kind, cell, cells, since, until }) => ({
      kind,
      text: MISHAP_TEXTS[kind],
      at: pointOf(cell),
      cells: cells.map(pointOf),
      left: shareLeft(run, since, until),
    })),
    cone: [...new Set(seen)].map(pointOf),
    scolding: log?.scolding && cycle < log.scolding.until ? log.scolding : undefined,
    hint: log?.hint && cycle < log.hint.until ? log.hint.text : undefined,
    hud: {
      served: run.served,
      goal: rules.goal,
      lost: run.lost,
      secondsLeft: Math.ceil((hall.timeLimit - cycle) / CYCLES_PER_SECOND),
      hearts: run.hearts,
      mostHearts: rules.hearts,
      caught: run.caught,
      warnings: run.warnings,
      servedByWaiters: run.servedByWaiters,
      actions: run.actions,
      goalAt: run.goalAt === NEVER ? undefined : run.goalAt,
      tips: rules.tips || run.coins > 0 ? run.coins : undefined,
      tipsGoal: tipsGoalOf(rules) || undefined,
      pacing: hall.pacing.at(cycle).kind,
      energy: rules.energy && run.player.energy / FULL_ENERGY,
    },
    ending: outcome && endingView(run, outcome),
  };
}
