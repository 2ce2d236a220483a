import { type Clip, clipOfType } from '../../core/edit/clip';
import { layoutOf } from '../../core/kinds/kind-of';
import type { Catalogue } from '../../core/level/catalogue';
import type { Cell } from '../../core/level/level';
import { type LevelKind, objectTypesOf } from '../../core/level/level-kind';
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

  /** Gives up any choice that is of no use in a level of this kind and project. */
  adaptTo(kind: LevelKind, catalogue: Catalogue, hasRoutes: boolean): void {
    const { type, clip } = this.toPlace;
    const isHeld = objectTypesOf(kind, catalogue).some(({ name }) => name === type);
    const fits = !type || type === 'player' || (type === 'target' ? kind.hasTarget : isHeld);
    if (!fits) this.toPlace = { type: 'player' };
    else if (clip && clip.catalogue !== catalogue)
      this.toPlace = {
        type,
        clip: type ? clipOfType(type, catalogue) : (layoutOf(clip.value, catalogue) ?? clip),
      };
    if ((this.tool === 'place' && !fits) || (this.tool === 'route' && !hasRoutes)) this.tool = 'select';
  }
}
