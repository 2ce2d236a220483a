// Difficulty, measured in the background and remembered by what a level plays like.
import { useEffect, useMemo, useState } from 'react';
import { create } from 'zustand';
import { DEFAULT_SEED, ratingOf } from '../../core/difficulty/curve';
import { DEFAULT_RUNS, type Difficulty, type Rating } from '../../core/level/difficulty';
import type { Level } from '../../core/level/level';
import { LIMITS } from '../../core/limits';
import { kindOf } from '../../core/kinds/kind-of';
import { type TaskRunner, Stopped } from '../../core/jobs/task-runner';
import { messageOf } from '../state/notices';
import { pool } from '../workers/pool';

/** Heatmaps are large, so only the latest levels keep theirs. */
const REMEMBERED = { ratings: 2 * LIMITS.levelsInFolder, heatmaps: 40 };
const REDRAW_MS = 120;

const ratings = new Map<string, Rating>();
const withHeatmaps = new Map<string, Difficulty>();

/** How often each bot plays each shift. */
export const useRuns = create(() => ({ runs: DEFAULT_RUNS }));

/** A puzzle's stored solution counts towards its score where a quick search finds none as good. */
function keyOf(level: Level, runs: number): string {
  return kindOf(level).measureKey(level, runs);
}

export function measuresAlike(a: Level, b: Level): boolean {
  return keyOf(a, DEFAULT_RUNS) === keyOf(b, DEFAULT_RUNS);
}

function remember<Value>(cache: Map<string, Value>, key: string, value: Value, most: number): void {
  cache.delete(key);
  cache.set(key, value);
  const [oldest = key] = cache.keys();
  if (cache.size > most) cache.delete(oldest);
}

async function measure(
  level: Level,
  runs: number,
  runner: TaskRunner,
  onProgress: (done: number) => void,
): Promise<void> {
  const difficulty = await kindOf(level).measure(level, { runner, runs, seed: DEFAULT_SEED, onProgress });
  remember(ratings, keyOf(level, runs), ratingOf(difficulty), REMEMBERED.ratings);
  if (difficulty.bots) remember(withHeatmaps, keyOf(level, runs), difficulty, REMEMBERED.heatmaps);
}

interface Request {
  priority: number;
  heatmaps?: boolean;
  /** Waits this long first, for levels that change with each keystroke. */
  delayMs?: number;
}

interface Findings {
  /** The levels and runs that the rest is about. */
  of: readonly [readonly Level[], number];
  ratings: ReadonlyMap<Level, Rating | Difficulty>;
  /** Why a level could not be measured. */
  failures: ReadonlyMap<Level, string>;
  /** The share done, while there is work under way. */
  progress?: number;
}

export interface Measurements extends Findings {
  cancelled: boolean;
  cancel: () => void;
  /** Also tries again those that failed. */
  resume: () => void;
}

function known(level: Level, runs: number, heatmaps = false): Rating | undefined {
  return (heatmaps && level.kind === 'shift' ? withHeatmaps : ratings).get(keyOf(level, runs));
}

function recall(levels: readonly Level[], runs: number, heatmaps?: boolean): Findings {
  const pairs = levels.flatMap((level) => {
    const rating = known(level, runs, heatmaps);
    return rating ? [[level, rating] as const] : [];
  });
  const progress = pairs.length < levels.length ? pairs.length / levels.length : undefined;
  return { of: [levels, runs], ratings: new Map(pairs), failures: new Map(), progress };
}

/** Measures, in order, those of the levels that are not known yet, for as long as the component shows them. Keep the list stable. */
export function useMeasurements(
  levels: readonly Level[],
  { priority, heatmaps, delayMs = 0 }: Request,
): Measurements {
  const { runs } = useRuns();
  const [order, setOrder] = useState({ cancelled: false });
  const [latest, setFindings] = useState<Findings>();
  const recalled = useMemo(() => recall(levels, runs, heatmaps), [levels, runs, heatmaps]);
  const findings = latest?.of[0] === levels && latest.of[1] === runs ? latest : recalled;

  useEffect(() => {
    if (order.cancelled) return undefined;
    const runner = pool.runner(priority);
    const found = new Map(recall(levels, runs, heatmaps).ratings);
    const failures = new Map<Level, string>();
    const waiting = levels.filter((level) => !found.has(level));
    const underWay = new Map<Level, number>();
    let redraw: ReturnType<typeof setTimeout> | undefined;
    let ended = false;
    const show = (): void => {
      redraw = undefined;
      const done = [...underWay.values()].reduce((sum, share) => sum + share, found.size + failures.size);
      const progress = waiting.length + underWay.size > 0 ? done / levels.length : undefined;
      if (!ended)
        setFindings({ of: [levels, runs], ratings: new Map(found), failures: new Map(failures), progress });
    };
    const note = (level: Level, share: number): void => {
      underWay.set(level, share);
      redraw ??= setTimeout(show, REDRAW_MS);
    };
    const work = async (): Promise<void> => {
      for (let level = waiting.shift(); level && !ended; level = waiting.shift()) {
        note(level, 0);
        try {
          // An earlier level of the list may have played just like this one.
          if (!known(level, runs, heatmaps)) await measure(level, runs, runner, note.bind(null, level));
          const rating = known(level, runs, heatmaps);
          if (rating) found.set(level, rating);
        } catch (error) {
          if (!(error instanceof Stopped)) failures.set(level, messageOf(error));
        }
        underWay.delete(level);
      }
      show();
    };
    // One level at a time would leave workers idle where a level is a single task, as a small puzzle is.
    const start = setTimeout(() => Array.from({ length: runner.size }, work), delayMs);
    return () => {
      ended = true;
      clearTimeout(start);
      runner.stop();
    };
  }, [levels, runs, order, priority, heatmaps, delayMs]);

  const { cancelled } = order;
  return {
    ...findings,
    progress: cancelled ? undefined : findings.progress,
    cancelled,
    cancel: () => setOrder({ cancelled: true }),
    resume: () => setOrder({ cancelled: false }),
  };
}
