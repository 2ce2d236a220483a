// Mishaps come at times and cells that depend on the seed and the timeline alone, whatever the player does.
import type { TableSpec } from '../engine/layout';
import { draw, STREAM, substream } from '../engine/random';
import type { Run } from '../engine/run';
import type { Mishap, MishapKind } from '../engine/values';
import { cyclesOf, NEVER } from '../engine/time';

const KINDS: readonly MishapKind[] = ['glass', 'spill', 'complaint', 'plates', 'djSound', 'djLights'];

export const MISHAP_TEXTS: Readonly<Record<MishapKind, string>> = {
  glass: 'A glass falls and breaks.',
  spill: 'Soup spills across the floor.',
  complaint: 'A guest complains loudly.',
  plates: 'Plates crash in the kitchen.',
  djSound: 'The DJ fires a blast of sound: the controls are reversed.',
  djLights: 'The DJ flashes the lights: the player is dazzled and slow.',
};

/** A mishap is shown for at least this long, however brief its effect. */
const SHOWN_SECONDS = 1;
/** No mishap comes in the first seconds, so that the player can get going. */
const GRACE_SECONDS = 3;

/** Gaps are from a half to one and a half of the mean, but the first mishap comes within one mean of `GRACE_SECONDS`. */
function nextTime(run: Run, kind: number): number {
  const rate = run.hall.chaos[`${KINDS[kind]!}Rate`];
  const mean = rate > 0 ? cyclesOf(60 / rate) : NEVER;
  if (mean >= NEVER) return NEVER;
  const gap = 1 + draw(run.seed, substream(STREAM.chaosTimes, kind), run.cycle, mean);
  return run.cycle === 0 ? cyclesOf(GRACE_SECONDS) + gap : run.cycle + (mean >> 1) + gap;
}

export function planMishaps(run: Run): void {
  run.mishapsAt = KINDS.map((_, kind) => nextTime(run, kind));
  run.chaosDue = Math.min(...run.mishapsAt, run.hall.mishaps[0]?.at ?? NEVER);
}

export function causeMishaps(run: Run): void {
  const mishaps = run.mishaps.filter(({ until }) => until > run.cycle);
  let due = NEVER;
  for (let kind = 0; kind < KINDS.length; kind++) {
    if (run.mishapsAt[kind]! <= run.cycle) {
      mishaps.push(cause(run, KINDS[kind]!));
      run.mishapsAt = run.mishapsAt.with(kind, nextTime(run, kind));
    }
    due = Math.min(due, run.mishapsAt[kind]!);
  }
  let timed = run.hall.mishaps[run.timedMishaps];
  for (; timed && timed.at <= run.cycle; timed = run.hall.mishaps[++run.timedMishaps])
    mishaps.push(cause(run, timed.kind, timed.table));
  due = Math.min(due, timed?.at ?? NEVER);
  for (const { until } of mishaps) due = Math.min(due, until);
  run.mishaps = mishaps;
  run.chaosDue = due;
}

function cause(run: Run, kind: MishapKind, table?: TableSpec): Mishap {
  const mishap = takeEffect(run, kind, table);
  run.log?.add(run, 'chaos', MISHAP_TEXTS[kind], mishap.cell);
  return mishap;
}

function takeEffect(run: Run, kind: MishapKind, chosen: TableSpec | undefined): Mishap {
  const { hall, player, cycle } = run;
  const { spillSeconds, complaintSeconds, platesSeconds, djSeconds } = hall.chaos;
  const roll = draw(run.seed, substream(STREAM.chaosCells, KINDS.indexOf(kind)), cycle, 1 << 24);
  const table = chosen ?? hall.allTables[(roll >> 8) % hall.allTables.length]!;
  if (kind === 'glass' || kind === 'spill') {
    const cell = table.area.cells[roll % table.area.cells.length] ?? table.cell;
    const around = kind === 'spill' ? Array.from(hall.floor.offsets, (offset) => cell + offset) : [];
    const cells = [cell, ...around].filter((wet) => hall.floor.canStand(wet));
    return { kind, cell, cells, since: cycle, until: cycle + cyclesOf(spillSeconds) };
  }
  const end =
    cycle + cyclesOf(kind === 'complaint' ? complaintSeconds : kind === 'plates' ? platesSeconds : djSeconds);
  if (kind === 'djSound') player.confusedUntil = end;
  else if (kind === 'djLights') player.dazzledUntil = end;
  else player.heldUntil = Math.max(player.heldUntil, end);
  const cell = kind === 'complaint' ? table.cell : kind === 'plates' ? hall.kitchenCell : hall.djCell;
  return { kind, cell, cells: [], since: cycle, until: Math.max(end, cycle + cyclesOf(SHOWN_SECONDS)) };
}
