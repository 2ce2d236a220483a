import { action, configure } from 'mobx';
import type { LevelDocument } from './document';
import type { Services } from './services';

/**
 * Lets the canvas draw an edit before the other panels follow it. Only MobX's reactions wait, as they do during any action.
 * The state itself changes at once, so whatever reads it meanwhile, such as Save, gets the new level and its whole verdict.
 */
export class CanvasFirst {
  private isHolding = false;
  private readonly listeners = new Set<() => void>();

  constructor(private readonly studio: Pick<Services, 'defer'>) {
    configure({
      reactionScheduler: (run) => {
        if (!this.isHolding) run();
      },
    });
  }

  /** How the canvas hears of such an edit. Returns the function that stops listening. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** An edit that leaves the canvas nothing new to draw is followed at once. */
  edit(document: LevelDocument, makeEdit: () => void): void {
    const before = document.lastLayout;
    this.isHolding = true;
    this.studio.defer(this.release);
    makeEdit();
    if (document.lastLayout === before) this.release();
    else for (const listener of this.listeners) listener();
  }

  dispose(): void {
    this.release();
  }

  /** The reactions that have waited run when this action ends. */
  private readonly release = action(() => {
    this.isHolding = false;
  });
}
