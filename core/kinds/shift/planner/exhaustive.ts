// Tries every input at every cycle. Only a tiny hall allows it, and nothing else proves a par.
import type { Shift } from '../../../level/level';
import type { Counts } from '../../../level/solution';
import type { Task } from '../../../jobs/task-runner';
import { seedOf } from '../defaults';
import { GROUND, SOLID } from '../engine/floor';
import type { Hall } from '../engine/hall';
import type { Run } from '../engine/run';
import { advance, standUntil, startRun } from '../engine/step';
import { NEVER } from '../engine/time';
import { INPUT } from '../inputs';
import { compareCounts } from '../replay';
import { routedHallOf } from '../routed-hall';
import type { FoundWin } from './beam';
import { inputsOf, type Node } from './trips';

const WALKS = [INPUT.up, INPUT.right, INPUT.down, INPUT.left];

/**
 * The cells that the search has to cover; nothing for a hall that it cannot take.
 * Without people and energy, what the player has been doing leaves no trace, which `keyOf` relies on.
 * Nor may the speed of service decide whether there is a tip at all, since picking one up is an action.
 */
export function cellsToSearch({ people, rules, floor }: Hall): number | undefined {
  const { tips, energy } = rules;
  const tipMayVanish = tips && tips.mostCoins > 0 && tips.leastCoins * Math.min(100, tips.vipPercent) < 50;
  if (people.length > 0 || energy || tipMayVanish) return undefined;
  return floor.kinds.filter((kind) => kind >= GROUND).length;
}

/** All that the future of a run at a given cycle depends on. The size of a tip changes no count, but its being there does. */
function keyOf({ player, tables, queue, parties, served, hearts, arrivalAt, cycle }: Run): string {
  const key = [
    player.cell,
    Number(player.isLeading),
    parties,
    served,
    hearts,
    arrivalAt,
    player.hands.length,
    ...player.hands,
  ];
  for (const {
    phase,
    party,
    until,
    wants,
    wantsNext,
    dishesDue,
    dishesInKitchen,
    cookedAt,
    tip,
    tipAt,
    tipUntil,
  } of tables) {
    key.push(
      phase.charCodeAt(0),
      party?.number ?? 0,
      until,
      wants,
      wantsNext,
      dishesDue,
      dishesInKitchen,
      Math.max(cookedAt, cycle),
    );
    key.push(tip && Math.max(tipAt, cycle), tip && tipUntil);
  }
  for (const { party, until } of queue) key.push(party.number, until);
  return key.join();
}

/** With no boss and no energy, fake work and risky acts are only ways to wait. So is a wall, once the clock runs. */
function inputsFor({ hall, player, cycle }: Run): number[] {
  const { floor, walkCycles, runCycles } = hall;
  const turn = cycle < player.confusedUntil ? 2 : 0;
  const walks = WALKS.filter(
    (_, direction) => cycle === 0 || floor.kinds[player.cell + floor.offsets[direction ^ turn]!] !== SOLID,
  );
  return [INPUT.wait, ...(runCycles < walkCycles ? walks.map((walk) => walk + INPUT.run) : []), ...walks];
}

function lastsByWaiting(from: Run): boolean {
  const run = from.copy();
  while (run.outcome === undefined) standUntil(run, NEVER);
  return run.outcome === 'won';
}

function costOf(run: Run): Counts {
  return { cycles: run.goalAt, actions: run.goalAt === NEVER ? run.actions : run.goalActions };
}

interface ExhaustiveOutput {
  /** Whether every run that could beat `toBeat` was tried. */
  isComplete: boolean;
  win?: FoundWin;
}

export const exhaustiveTask: Task<
  { level: Shift; toBeat: Counts | undefined; mostStates: number },
  ExhaustiveOutput
> = {
  name: 'shift-exhaustive',
  run: ({ level, toBeat, mostStates }) => {
    const root = { run: startRun(routedHallOf(level).hall, seedOf(level)), presses: [], parent: undefined };
    const layers: (Map<string, Node> | undefined)[] = [new Map([['', root]])];
    let best = toBeat ?? { cycles: NEVER, actions: 0 };
    let win: ExhaustiveOutput['win'];
    const canImprove = (run: Run): boolean =>
      run.goalAt === NEVER ? run.cycle < best.cycles : compareCounts(costOf(run), best) < 0;
    let states = 0;
    for (let cycle = 0; cycle < layers.length; cycle++) {
      for (const node of layers[cycle]?.values() ?? []) {
        if (!canImprove(node.run)) continue;
        if (++states > mostStates) return { isComplete: false, win };
        const parent = { presses: node.presses, parent: node.parent };
        for (const input of inputsFor(node.run)) {
          const run = node.run.copy();
          advance(run, input);
          if (run.cycle === cycle || !canImprove(run)) continue;
          const child = { run, presses: [input, run.cycle], parent };
          if (run.outcome === 'won' || (run.goalAt !== NEVER && lastsByWaiting(run))) {
            best = costOf(run);
            win = { counts: best, inputs: Uint8Array.from(inputsOf(child)) };
          }
          if (run.outcome !== undefined || !canImprove(run)) continue;
          const layer = (layers[run.cycle] ??= new Map<string, Node>());
          const key = keyOf(run);
          const rival = layer.get(key);
          if (!rival || compareCounts(costOf(run), costOf(rival.run)) < 0) layer.set(key, child);
        }
      }
      layers[cycle] = undefined;
    }
    return { isComplete: true, win };
  },
};
