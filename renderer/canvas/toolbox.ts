import type { Clip } from '../../core/edit/clip';
import type { Cell } from '../../core/level/level';
import type { LevelKind } from '../../core/level/level-kind';
import { makeState } from '../studio/observable';
import type { ToolName } from './tools';

/** What the place tool puts on the map. A clip has a `type` if it is one new object, and none if it was pasted. */
export type Placeable = { clip: Clip; type?: string } | { clip?: undefined; type: 'player' | 'target' };

/** The chosen tool, and what it paints or places, in every tab. */
export class Toolbox {
  tool: ToolName = 'select';
  toPaint: Cell = 'wall';
  toPlace: Placeable = { type: 'player' };

  constructor() {
    makeState(this);
  }

  get isPainting(): boolean {
    return ['brush', 'line', 'rectangle', 'fill'].includes(this.tool);
  }

  get isSelecting(): boolean {
    return this.tool === 'select' || this.tool === 'cells';
  }

  get clipBeingPlaced(): Clip | undefined {
    return this.tool === 'place' ? this.toPlace.clip : undefined;
  }

  choose(choice: Partial<Pick<Toolbox, 'tool' | 'toPaint' | 'toPlace'>>): void {
    Object.assign(this, choice);
  }

  /** Gives up any choice that is of no use in a level of this kind. */
  adaptTo({ hasTarget, objectTypes }: LevelKind, hasRoutes: boolean): void {
    const { type } = this.toPlace;
    const fits = !type || type === 'player' || (type === 'target' ? hasTarget : objectTypes.includes(type));
    if (!fits) this.toPlace = { type: 'player' };
    if ((this.tool === 'place' && !fits) || (this.tool === 'route' && !hasRoutes)) this.tool = 'select';
  }
}
