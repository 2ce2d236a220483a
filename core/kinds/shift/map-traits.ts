import type { MapTraits } from '../../level/level-kind';

export const SHIFT_MAP: MapTraits = {
  hasTarget: false,
  map: { coding: 'symbols', furnitureOnWall: false, padding: 'ground' },
};
