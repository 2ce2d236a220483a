// Tries every input at every cycle. Only a tiny hall allows it, and nothing else proves a par.
import type { Shift } from '../../../level/level';
import type { Counts } from '../../../level/solution';
import type { Task } from '../../../jobs/task-runner';
import { seedOf } from '../defaults';
import { GROUND, SOLID } from '../engine/floor';
import type { Hall } from '../engine/hall';
import { copyRun } from '../engine/copy-run';
import type { Run } from '../engine/run';
import { advance, startRun, waitForEnding } from '../engine/step';
import { NEVER } from '../engine/time';
import { INPUT } from '../inputs';
import { compareCounts } from '../replay';
import { cachedRoutes } from '../routes';
import { inputsOf, type Node, nodeOf } from './nodes';
import { stateKey } from './state-key';
import { canBeat, costOf, type FoundWin, winOf } from './wins';

const WALKS = [INPUT.up, INPUT.right, INPUT.down, INPUT.left];

/** The cells that the search has to cover, or undefined if a mechanic of the hall allows no proof. */
export function cellsToSearch({ mechanics, rules, floor }: Hall): number | undefined {
  if (!mechanics.every(({ allowsProof }) => allowsProof(rules))) return undefined;
  return floor.kinds.filter((kind) => kind >= GROUND).length;
}

/** Where a proof is allowed, fake work and risky acts are only ways to wait. So is a wall, once the clock runs. */
export function inputsFor({ hall, player, cycle }: Run): number[] {
  const { floor, walkCycles, runCycles } = hall;
  const turn = cycle < player.confusedUntil ? 2 : 0;
  const walks = WALKS.filter(
    (_, direction) => cycle === 0 || floor.kinds[player.cell + floor.offsets[direction ^ turn]!] !== SOLID,
  );
  return [INPUT.wait, ...(runCycles < walkCycles ? walks.map((walk) => walk + INPUT.run) : []), ...walks];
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
    const root = nodeOf(startRun(cachedRoutes(level).hall, seedOf(level)));
    const layers: (Map<string, Node> | undefined)[] = [new Map([['', root]])];
    let best = toBeat;
    let win: FoundWin | undefined;
    let states = 0;
    for (let cycle = 0; cycle < layers.length; cycle++) {
      for (const node of layers[cycle]?.values() ?? []) {
        if (!canBeat(node.run, best)) continue;
        if (++states > mostStates) return { isComplete: false, win };
        const parent = { presses: node.presses, parent: node.parent };
        for (const input of inputsFor(node.run)) {
          const run = copyRun(node.run);
          advance(run, input);
          if (run.cycle === cycle || !canBeat(run, best)) continue;
          const child = nodeOf(run, [input, run.cycle], parent);
          if (run.goalAt !== NEVER && waitForEnding(copyRun(run)).outcome === 'won') {
            best = costOf(run);
            win = winOf(run, inputsOf(child));
          }
          if (run.outcome !== undefined || !canBeat(run, best)) continue;
          const layer = (layers[run.cycle] ??= new Map<string, Node>());
          const key = stateKey(run);
          const rival = layer.get(key);
          if (!rival || compareCounts(costOf(run), costOf(rival.run)) < 0) layer.set(key, child);
        }
      }
      layers[cycle] = undefined;
    }
    return { isComplete: true, win };
  },
};
