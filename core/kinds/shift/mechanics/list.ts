// Every mechanic, with what depends on it. engine/run.ts has the fields that `state` names, and their first values.
import { CELL_KINDS, CELLS, isSlippery, isTrap } from '../../../level/cell-kinds';
import type { Cell, Shift, ShiftObject, ShiftRules } from '../../../level/level';
import { eventsOf, type ResolvedRules, tipsGoalOf } from '../defaults';
import { keepBossesOut } from './boss';
import { planMishaps } from './chaos';
import type { Mechanic, Records } from './declaration';
import { fillHearts } from './endings';
import { stockSnacks } from './energy';
import { awaitFirstParty } from './timeline';

const nothing = (): void => {};
const yes = (): boolean => true;
const no = (): boolean => false;
const has = ({ objects = [] }: Shift, type: ShiftObject['type']): boolean =>
  objects.some((object) => object.type === type);
const hasCell = ({ map }: Shift, isOfKind: (cell: Cell) => boolean): boolean =>
  CELLS.filter(isOfKind).some((cell) => map.some((row) => row.includes(CELL_KINDS[cell].symbol)));

const exact = (value: unknown): unknown => value;
/** The key of a time that stops mattering once it is past. */
const unlessPast = (time: number, cycle: number): number => Math.max(time, cycle);

export const MECHANICS = {
  endings: {
    rules: ['timeLimitSeconds', 'goal', 'hearts', 'endings', 'hints'],
    objects: ['marker'],
    isOn: yes,
    concepts: () => ({}),
    allowsProof: yes,
    keepsBound: yes,
    start: fillHearts,
    state: {
      run: {
        cycle: exact,
        outcome: exact,
        hearts: exact,
        actions: 'tally',
        goalAt: 'tally',
        goalActions: 'tally',
      },
    },
  },
  /** What diners and banquets do differently, and the concepts that they bring, are in services/. */
  service: {
    rules: ['service', 'guests', 'patience', 'kitchen', 'orders', 'menu'],
    objects: ['table', 'kitchen', 'bar', 'station', 'entrance'],
    isOn: yes,
    concepts: (_, { menu = [] }) => ({ 'cooking times': menu.some(({ cookSeconds }) => cookSeconds > 0) }),
    allowsProof: yes,
    keepsBound: yes,
    start: nothing,
    state: {
      run: {
        parties: exact,
        arrived: exact,
        served: exact,
        lost: exact,
        arrivalAt: exact,
        queue: exact,
        serviceDue: 'derived',
        shouldTryFixtures: exact,
        chores: 'tally',
        closestCall: 'tally',
      },
      player: { isLeading: exact, hands: exact },
      table: {
        phase: exact,
        party: (party) => party?.number,
        since: 'derived',
        until: exact,
        cooking: exact,
        wants: exact,
        wantsNext: exact,
        dishesDue: exact,
        dishesInKitchen: exact,
        cookedAt: unlessPast,
      },
    },
  },
  /** Its mishaps count as chaos. The lower bounds follow its pace, and allow for its orders. */
  timeline: {
    rules: ['timeline'],
    objects: [],
    isOn: ({ timeline = [] }) => timeline.length > 0,
    concepts: (_, rules) => ({
      waves: eventsOf(rules, 'wave').length > 0,
      lulls: eventsOf(rules, 'lull').length > 0,
    }),
    allowsProof: yes,
    keepsBound: yes,
    start: awaitFirstParty,
    state: { table: { timedOrders: exact } },
  },
  boss: {
    rules: ['boss', 'fakeWork', 'risks'],
    objects: ['boss'],
    isOn: (rules, level) => rules.boss !== undefined && has(level, 'boss'),
    concepts: () => ({ boss: true }),
    allowsProof: no,
    keepsBound: yes,
    start: keepBossesOut,
    state: {
      run: { caught: 'tally', warnings: exact, firedFor: exact, overlookedUntil: unlessPast },
      player: { busyAt: 'unread', workedAt: 'unread', slackSince: 'unread', nextRiskAt: unlessPast },
      person: { heading: exact },
    },
  },
  tips: {
    rules: ['tips'],
    objects: [],
    isOn: (rules) => rules.tips !== undefined,
    concepts: (_, rules) => ({ tips: true, 'a tips goal': tipsGoalOf(rules) > 0 }),
    // The keys leave out a tip's size. So the goal must not count tips, and since picking one up is an action, slow
    // service must not round one down to 0.
    allowsProof: ({ tips }) =>
      !tips!.goalCoins && (tips!.mostCoins === 0 || tips!.leastCoins * Math.min(100, tips!.vipPercent) >= 50),
    keepsBound: yes,
    start: nothing,
    state: {
      run: { coins: 'tally' },
      table: {
        waited: 'tally',
        patience: 'tally',
        tip: (coins) => coins > 0,
        tipAt: unlessPast,
        tipUntil: exact,
      },
    },
  },
  energy: {
    rules: ['energy'],
    objects: ['snack'],
    isOn: (rules) => rules.energy !== undefined,
    concepts: () => ({ energy: true }),
    allowsProof: no,
    keepsBound: yes,
    start: stockSnacks,
    state: {
      run: { snacksAt: exact },
      player: { energy: exact, restedAt: exact },
    },
  },
  chaos: {
    rules: ['chaos'],
    objects: ['dj'],
    isOn: (rules) => rules.chaos !== undefined || eventsOf(rules, 'mishap').length > 0,
    concepts: () => ({ chaos: true }),
    // Fake work lets the player go on serving through a fright, and the exhaustive search never tries fake work.
    allowsProof: (rules) =>
      !rules.chaos?.complaintRate &&
      !rules.chaos?.platesRate &&
      eventsOf(rules, 'mishap').every(({ kind }) => kind !== 'complaint' && kind !== 'plates'),
    keepsBound: yes,
    start: planMishaps,
    state: {
      run: { mishaps: 'derived', mishapsAt: 'derived', timedMishaps: 'derived', chaosDue: 'derived' },
      player: { heldUntil: unlessPast, confusedUntil: unlessPast, dazzledUntil: unlessPast },
    },
  },
  crowd: {
    rules: [],
    objects: ['waiter', 'dancer', 'drunk', 'dancefloor'],
    isOn: (_, level) => has(level, 'waiter') || has(level, 'dancer') || has(level, 'drunk'),
    concepts: (level) => ({
      waiters: has(level, 'waiter'),
      dancers: has(level, 'dancer'),
      drunk: has(level, 'drunk'),
    }),
    allowsProof: no,
    keepsBound: yes,
    start: nothing,
    state: {
      run: { crowdDue: 'derived', servedByWaiters: 'tally' },
      person: {
        dueAt: exact,
        carryOver: exact,
        blockedSince: exact,
        avoided: exact,
        leg: exact,
        stop: exact,
        until: exact,
        draws: exact,
      },
    },
  },
  walking: {
    rules: ['movement'],
    objects: ['spill'],
    isOn: yes,
    concepts: (level) => ({
      spills: has(level, 'spill'),
      ice: hasCell(level, isSlippery),
      traps: hasCell(level, isTrap),
    }),
    allowsProof: yes,
    keepsBound: yes,
    start: nothing,
    state: {
      mover: { cell: exact, from: 'unread', facing: 'unread', leftAt: 'unread', arrivesAt: unlessPast },
      player: { activity: 'unread', since: 'unread', freeAt: unlessPast },
    },
  },
} satisfies Record<string, Mechanic>;

type Declared = (typeof MECHANICS)[keyof typeof MECHANICS];
type FieldsIn<State> = State extends unknown
  ? { [Name in keyof State]: `${Name & string}.${keyof State[Name] & string}` }[keyof State]
  : never;
type None<Unclaimed extends never> = Unclaimed;

/** A type error here names the entry of `rules`, the type of object or the field that no mechanic answers for. */
export type EverythingIsClaimed = [
  None<Exclude<keyof ShiftRules, Declared['rules'][number]>>,
  None<Exclude<ShiftObject['type'], Declared['objects'][number]>>,
  None<Exclude<FieldsIn<Records>, FieldsIn<Declared['state']>>>,
];

export function mechanicsOf(rules: ResolvedRules, level: Shift): Mechanic[] {
  return Object.values<Mechanic>(MECHANICS).filter(({ isOn }) => isOn(rules, level));
}
