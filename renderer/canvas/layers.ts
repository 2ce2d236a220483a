import type { Thing } from '../../core/edit/things';
import { makeState } from '../studio/observable';

export const LAYERS = ['terrain', 'objects', 'people', 'overlays', 'notes'] as const;
export type LayerName = (typeof LAYERS)[number];

export const GUIDES = {
  route: "Par's route",
  unreachable: 'Unreachable cells',
  problems: 'Problem cells',
  grid: 'Grid',
} as const;
export type GuideName = keyof typeof GUIDES;
export const GUIDE_NAMES = Object.keys(GUIDES) as readonly GuideName[];

export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

export function layerOf({ type, layer }: Pick<Thing, 'type' | 'layer'>): LayerName {
  return layer === 'person' && type !== 'target' ? 'people' : 'objects';
}

/** Which layers and guides are shown, and which layers are locked, in every tab. */
export class Layers {
  hidden: readonly LayerName[] = [];
  locked: readonly LayerName[] = [];
  guides: readonly GuideName[] = ['route', 'problems', 'grid'];

  constructor() {
    makeState(this);
  }

  /** A test of whether a thing's layer takes edits. It is cheap enough to filter a thousand things with. */
  get canEdit(): (thing: Thing) => boolean {
    const readOnly = [...this.hidden, ...this.locked];
    return (thing) => !readOnly.includes(layerOf(thing));
  }

  /** Why the layer takes no edits. Undefined if it takes them. */
  whyReadOnly(layer: LayerName): string | undefined {
    if (this.locked.includes(layer)) return `the ${layer} layer is locked`;
    return this.hidden.includes(layer) ? `the ${layer} layer is hidden` : undefined;
  }

  toggle(state: 'hidden' | 'locked', layer: LayerName): void {
    this[state] = toggled(this[state], layer);
  }

  toggleGuide(guide: GuideName): void {
    this.guides = toggled(this.guides, guide);
  }
}
