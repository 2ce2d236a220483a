import { reaction } from 'mobx';
import { folderOf } from '../../../../core/campaign/paths';
import { makeState } from '../../../studio/observable';
import { OwnRuns } from '../../../studio/runs/own-runs';
import type { Services } from '../../../studio/services';
import { Game, type Playlist } from '../game/game';

/** The designer's games: whether one is on, and the keeping of its runs. */
export class Games {
  isOn = false;

  constructor(private readonly studio: Services) {
    makeState(this);
  }

  /** Each run is kept at its ending, or as a quit when it is left for a retry or by `end`. */
  start(playlist: Playlist): { game: Game; end: () => void } {
    const kept = new WeakSet<Game['run']>();
    const keep = (run: Game['run']): void => {
      // The clock starts with the first move, so a shift that was only looked at is no run.
      if (kept.has(run) || run.play.cycle === 0) return;
      kept.add(run);
      void this.studio.part(OwnRuns).keep(folderOf(game.entry.path), run.play.record());
    };
    const game: Game = new Game(playlist, () => keep(game.run));
    const stop = reaction(
      () => game.run,
      (_, left) => keep(left),
    );
    this.isOn = true;
    const end = (): void => {
      stop();
      keep(game.run);
      this.setOff();
    };
    return { game, end };
  }

  private setOff(): void {
    this.isOn = false;
  }
}
