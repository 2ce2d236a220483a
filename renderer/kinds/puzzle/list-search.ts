// A search that fills one of the panel's lists. It runs while its list is on show, and starts again when the rules change.
import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import type { Puzzle } from '../../../core/level/level';
import { type TaskRunner, Stopped } from '../../../core/jobs/task-runner';
import { messageOf } from '../../state/notices';
import { playKey } from '../../state/par';
import { PRIORITY, pool } from '../../workers/pool';

export interface ListSearch<Row> {
  key: string;
  state: 'running' | 'finished' | 'stopped' | 'failed';
  rows: readonly Row[];
  /** The share of the budget spent. Absent for a search without one. */
  spent?: number;
  failure?: string;
  stop: () => void;
}

interface Inquiry<Row> {
  runner: TaskRunner;
  /** The rows of an earlier search, where this one is to go on past the default budget. */
  earlier?: readonly Row[];
  report: (rows: readonly Row[], spent: number) => void;
}

/** Returns a hook that gives the level's search, and a function that searches on without a budget. */
export function createListSearch<Row>(
  find: (level: Puzzle, inquiry: Inquiry<Row>) => Promise<readonly Row[]>,
): (level: Puzzle) => [search: ListSearch<Row> | undefined, searchLonger: () => void] {
  const useLast = create<{ last?: ListSearch<Row> }>(() => ({}));

  function start(level: Puzzle, earlier?: readonly Row[]): void {
    const runner = pool.runner(PRIORITY.shown);
    const update = (change: Partial<ListSearch<Row>>): void =>
      useLast.setState(({ last }) => (last?.stop === runner.stop ? { last: { ...last, ...change } } : {}));
    useLast.setState({
      last: { key: playKey(level), state: 'running', rows: earlier ?? [], stop: runner.stop },
    });
    find(level, {
      runner,
      earlier,
      report: (rows, spent) => update({ rows, spent: earlier ? undefined : spent }),
    })
      .then(
        (rows) => update({ rows, state: 'finished' }),
        (error: unknown) =>
          update(
            error instanceof Stopped ? { state: 'stopped' } : { state: 'failed', failure: messageOf(error) },
          ),
      )
      .finally(runner.stop);
  }

  return function useListSearch(level) {
    const key = playKey(level);
    const search = useLast(({ last }) => (last?.key === key ? last : undefined));
    const onShow = useEffectEvent((shown: string) => {
      const { last } = useLast.getState();
      const isKnown =
        last?.key === shown &&
        (last.state === 'finished' || (last.state === 'stopped' && last.rows.length > 0));
      if (!isKnown) start(level);
    });
    useEffect(() => {
      onShow(key);
      return () => useLast.getState().last?.stop();
    }, [key]);
    return [search, () => start(level, search?.rows ?? [])];
  };
}
