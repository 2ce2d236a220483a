import type { ComponentType } from 'react';
import type { LevelKind } from '../../core/level/level-kind';
import type { KindOnCanvas } from '../canvas/kind-on-canvas';
import type { Command } from '../commands/registry';
import type { KindInDifficulty } from '../difficulty/kind-in-difficulty';
import type { LevelMaker } from '../files/level-makers';
import type { KindInInspector } from '../inspector/subject';
import type { Session } from '../studio/session';

/** All that the window shows of one kind of level. The shell passes each panel its part, so no panel asks for a level's kind. */
export interface KindView {
  kind: LevelKind;
  commands: Command[];
  /** The Playtest tab. */
  Playtest: ComponentType<{ session: Session }>;
  /** In place of the plain Problems tab. */
  Problems?: ComponentType<{ session: Session }>;
  canvas?: KindOnCanvas;
  /** Stands under the canvas, at its own height. */
  UnderCanvas?: ComponentType<{ session: Session }>;
  inspector?: KindInInspector;
  difficulty?: KindInDifficulty;
  maker?: LevelMaker;
}
