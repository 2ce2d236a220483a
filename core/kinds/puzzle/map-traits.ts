import type { MapTraits } from '../../level/level-kind';

export const PUZZLE_MAP: MapTraits = {
  hasTarget: true,
  map: { coding: 'names', furnitureOnWall: true, padding: 'wall' },
};
