// The designer's finished runs, kept until the studio closes.
import { create } from 'zustand';
import type { Shift } from '../../../core/level/level';
import type { EndingView } from '../../../core/kinds/shift/view';
import { playKey } from '../../state/par';
import { recordPlay } from '../../state/play-results';

interface OwnRun {
  /** Counts the runs of the level as it plays now. */
  number: number;
  solution: string[];
  ending: EndingView;
}

const KEPT = 20;
const NONE: OwnRun[] = [];

const useRuns = create<{ runs: ReadonlyMap<string, OwnRun[]> }>(() => ({ runs: new Map() }));

export function keepRun(level: Shift, solution: string[], ending: EndingView): void {
  const { runs } = useRuns.getState();
  const earlier = runs.get(playKey(level)) ?? NONE;
  const run = { number: (earlier[0]?.number ?? 0) + 1, solution, ending };
  // However many losses follow, a win is not pushed out.
  const kept = [run, ...earlier].filter((each, index) => index < KEPT || each.ending.outcome === 'won');
  useRuns.setState({ runs: new Map(runs).set(playKey(level), kept) });
  recordPlay(level, ending.outcome === 'won');
}

/** Newest first. An edit that changes how the level plays hides them, and undoing it brings them back. */
export function useOwnRuns(level: Shift): OwnRun[] {
  return useRuns(({ runs }) => runs.get(playKey(level)) ?? NONE);
}
