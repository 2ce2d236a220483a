import { type Clip, clipOfType } from '../../core/edit/clip';
import { layoutOf } from '../../core/kinds/kind-of';
import type { Catalogue } from '../../core/level/catalogue';
import type { Cell } from '../../core/level/level';
import { type LevelKind, objectTypesOf } from '../../core/level/level-kind';
import type { Stamp } from '../../core/project/stamps';
import { makeState } from '../studio/observable';
import type { ToolName } from './tools';

/** What the place tool puts on the map. A clip has a `type` if it is one new object, a `stamp` if it is the project's stamp of that name, and neither if it was pasted. */
export type Placeable =
  | { clip: Clip; type?: string; stamp?: string }
  | { clip?: undefined; type: 'player' | 'target'; stamp?: undefined };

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

  get stampBeingPlaced(): string | undefined {
    return this.tool === 'place' ? this.toPlace.stamp : undefined;
  }

  choose(choice: Partial<Pick<Toolbox, 'tool' | 'toPaint' | 'toPlace'>>): void {
    Object.assign(this, choice);
  }

  /** Gives up any choice that is of no use in a level of this kind and project. */
  adaptTo(kind: LevelKind, catalogue: Catalogue, hasRoutes: boolean, stamps: readonly Stamp[]): void {
    const { type, clip, stamp } = this.toPlace;
    const stamped = stamps.find(({ name }) => name === stamp)?.clip;
    const isHeld = objectTypesOf(kind, catalogue).some(({ name }) => name === type);
    const fits = stamp
      ? stamped !== undefined
      : !type || type === 'player' || (type === 'target' ? kind.hasTarget : isHeld);
    if (!fits) this.toPlace = { type: 'player' };
    else if (stamped) {
      // A stamp that has been turned stays so while parlour.json stays the same.
      if (clip?.catalogue !== stamped.catalogue) this.toPlace = { stamp, clip: stamped };
    } else if (clip && clip.catalogue !== catalogue)
      this.toPlace = {
        type,
        clip: type ? clipOfType(type, catalogue) : (layoutOf(clip.value, catalogue) ?? clip),
      };
    if ((this.tool === 'place' && !fits) || (this.tool === 'route' && !hasRoutes)) this.tool = 'select';
  }
}
