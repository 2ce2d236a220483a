import { autorun, untracked } from 'mobx';
import { CYCLES_PER_SECOND, type Play } from '../../../../core/kinds/shift/play';
import type { Visit } from '../../player-view';
import type { Game } from '../game/game';

/**
 * Keeps each of a game's runs from its first move on: once a second, and whenever it stops. So even a page that is ended
 * without warning leaves its run as a quit. Returns the function that keeps the last of it, and stops.
 */
export function keepAttempts(game: Game, { beginAttempt }: Pick<Visit, 'beginAttempt'>): () => void {
  let kept: { play: Play; cycle: number; keep: ReturnType<typeof beginAttempt> } | undefined;
  const keepAfter = (cycles: number): void => {
    const { play, view } = game.run;
    if (!view.started || (kept?.play === play && play.cycle - kept.cycle < cycles)) return;
    kept = { play, cycle: play.cycle, keep: kept?.play === play ? kept.keep : beginAttempt() };
    const { solution, seed, seconds, quit } = play.record();
    const win = view.ending?.outcome === 'won' ? { stars: view.ending.stars } : undefined;
    kept.keep({ seed, solution, seconds, quit }, win);
  };
  const stop = autorun(() => {
    const isUnderWay = game.view.started && game.phase === 'playing';
    untracked(() => keepAfter(isUnderWay ? CYCLES_PER_SECOND : 1));
  });
  return () => {
    stop();
    keepAfter(1);
  };
}
