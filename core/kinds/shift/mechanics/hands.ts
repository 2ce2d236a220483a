// The player never holds more of anything than the tables want, so full hands can always be emptied.
import type { Run } from '../engine/run';

export function countHeld(run: Run, item: number): number {
  let count = 0;
  for (const held of run.player.hands) if (held === item) count++;
  return count;
}

function countWanted(run: Run, item: number): number {
  if (item < 0) return run.tables[~item]!.dishesDue;
  let count = 0;
  for (const { wants } of run.tables) if (wants & item) count++;
  return count;
}

export function discardUnwanted(run: Run): void {
  const { hands } = run.player;
  run.player.hands = hands.filter(
    (item, index) => hands.slice(0, index).filter((other) => other === item).length < countWanted(run, item),
  );
}

export function hasFreeHand(run: Run): boolean {
  return run.player.hands.length < run.hall.rules.movement.hands;
}
