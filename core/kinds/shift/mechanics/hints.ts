import type { Resolved } from '../defaults';
import type { Run } from '../engine/run';
import { AWAY } from '../engine/values';
import { cyclesOf } from '../engine/time';
import { unfetched } from './orders';
import { isWaiting } from './patience';
import { showsTip } from './tips';

const isFetching = (run: Run): boolean => run.tables.some((_, index) => unfetched(run, index) !== 0);
const isCarrying = (run: Run): boolean => run.player.hands.length > 0;

/** When each prompt is due. Of several that are due at once, the first is shown and the others wait. */
const MOMENTS = {
  startText: (run: Run) => run.cycle === 0,
  bossText: (run: Run) => run.people.some(({ spec, cell }) => spec.role === 'boss' && cell !== AWAY),
  tipText: (run: Run) => run.tables.some((table) => showsTip(run, table)),
  carryText: isCarrying,
  orderText: isFetching,
  impatientText: (run: Run) =>
    [...run.queue, ...run.tables.filter(isWaiting)].some(
      ({ since, until }) => 3 * (until - run.cycle) <= until - since,
    ),
};

/** A prompt may be replaced by the next once it has been shown for this share of its time. */
const READ_SHARE = 0.4;

function show(run: Run, text: string): void {
  run.log!.hint = { text, until: run.cycle + cyclesOf(run.hall.rules.hints!.showSeconds) };
  run.log?.add(run, 'hint', text);
}

export function showHints(run: Run): void {
  const { log } = run;
  const { hints } = run.hall.rules;
  if (!log || !hints) return;
  if (log.hint && log.hint.until - run.cycle > cyclesOf(hints.showSeconds * (1 - READ_SHARE))) return;
  const due = (Object.keys(MOMENTS) as (keyof typeof MOMENTS)[]).find(
    (key) => hints[key] !== '' && !log.hintsShown.has(key) && MOMENTS[key](run),
  );
  if (!due) return;
  log.hintsShown.add(due);
  show(run, hints[due]);
}

export function hintOnCatch(run: Run): void {
  const text = run.hall.rules.hints?.caughtText;
  if (text) show(run, text);
}

export function showsMarker(run: Run, { when }: Resolved<'marker'>): boolean {
  if (when === 'at-first') return run.served === 0;
  return when === 'always' || (when === 'fetching' ? isFetching(run) : isCarrying(run));
}
