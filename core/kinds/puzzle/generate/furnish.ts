// What a generated level has besides its rules: a look, furniture in place of some walls, and a name.
import { type BuiltInTypeName, builtInType } from '../../../level/catalogue';
import { cellAt, isSlippery, isTrap } from '../../../level/cell-kinds';
import {
  contains,
  fitsOnMap,
  overlaps,
  type Point,
  pointsIn,
  type Rect,
  rectOf,
  STEPS,
  wholeMap,
} from '../../../level/grid';
import { type Cell, type LevelObject, type Puzzle, type Terrain, titleText } from '../../../level/level';
import type { Dice } from '../../../dice';

interface Setting {
  terrain: Terrain;
  trap: Cell;
  adjectives: readonly string[];
}

const WARM: readonly Setting[] = [
  { terrain: 'default', trap: 'hole', adjectives: ['Quiet', 'Little', 'Old', 'Morning'] },
  { terrain: 'amber', trap: 'hole', adjectives: ['Amber', 'Sunlit', 'Honey', 'Copper'] },
  { terrain: 'forest', trap: 'hole', adjectives: ['Ivy', 'Mossy', 'Garden', 'Willow'] },
  { terrain: 'stone', trap: 'lava', adjectives: ['Stone', 'Slate', 'Lower', 'Hidden'] },
  { terrain: 'boss', trap: 'lava', adjectives: ['Violet', 'Velvet', 'Midnight', 'Masked'] },
  { terrain: 'legend', trap: 'lava', adjectives: ['Golden', 'Grand', 'Gilded', 'Royal'] },
];
const COLD: readonly Setting[] = [
  { terrain: 'frost', trap: 'hole', adjectives: ['Frosted', 'Winter', 'Silver', 'Snowy'] },
  { terrain: 'icy-blue', trap: 'hole', adjectives: ['Glass', 'Crystal', 'Polar', 'Sapphire'] },
];
const PLACES = [
  'Hall',
  'Gallery',
  'Terrace',
  'Foyer',
  'Arcade',
  'Pantry',
  'Cloister',
  'Salon',
  'Landing',
  'Cellar',
];

const COUNTERS: readonly BuiltInTypeName[] = ['bar', 'kitchen', 'dj'];
/** A map has about one piece of furniture for so many cells. */
const CELLS_FOR_A_PIECE = 18;
const MOST_PIECES = 30;

function objectsFor(level: Puzzle, dice: Dice): LevelObject[] {
  const objects: LevelObject[] = [];
  const points = dice.shuffled(pointsIn(wholeMap(level)));
  const isAll = (rect: Rect, cell: Cell): boolean =>
    fitsOnMap(rect, level) && pointsIn(rect).every((point) => cellAt(level, point) === cell);
  const openBeside = ({ x, y }: Point): number =>
    Object.values(STEPS).filter((step) => cellAt(level, { x: x + step.x, y: y + step.y }) !== 'wall').length;
  const hasRoom = ({ x, y, width, height }: Rect): boolean =>
    !objects.some((other) =>
      overlaps(rectOf(other), { x: x - 1, y: y - 1, width: width + 2, height: height + 2 }),
    );
  const add = (type: BuiltInTypeName, rect: Rect | undefined): void => {
    if (!rect) return;
    const id = `${type}-${objects.filter((other) => other.type === type).length + 1}`;
    const { x, y, width, height } = rect;
    objects.push({ id, type, x, y, ...(width * height > 1 && { width, height }) });
  };
  const spotsFor = (type: BuiltInTypeName): Rect[] => {
    const { width, height } = builtInType(type).size;
    return points.flatMap((point) => [
      { ...point, width, height },
      { ...point, width: height, height: width },
    ]);
  };
  // Furniture is drawn on floor, so it must not seem to open a way: it stands in a niche, or alone like a pillar.
  const isApt = (rect: Rect, sides: readonly number[]): boolean =>
    isAll(rect, 'wall') &&
    pointsIn(rect).every((point) => sides.includes(openBeside(point))) &&
    hasRoom(rect);

  const isClear = (rect: Rect): boolean => !contains(rect, level.player) && !contains(rect, level.target);
  add(
    'dancefloor',
    spotsFor('dancefloor').find((rect) => isAll(rect, 'ground') && isClear(rect)),
  );
  const pieces = Math.min(MOST_PIECES, Math.max(2, Math.round(points.length / CELLS_FOR_A_PIECE)));
  for (const type of dice.shuffled(COUNTERS).slice(0, Math.floor(pieces / 2)))
    add(
      type,
      spotsFor(type).find((rect) => isApt(rect, [1])),
    );
  for (const sides of [[4], [1], [2]])
    for (const rect of spotsFor('table'))
      if (objects.length < pieces && isApt(rect, sides)) add('table', rect);
  return objects;
}

/** The level differs from the latest of `others` in its look, and from all in its name. Its trap is of the kind that they have. */
export function furnished(level: Puzzle, dice: Dice, others: readonly Puzzle[]): Puzzle {
  const names = others.map(({ title }) => titleText(title));
  const trap = others.flatMap(({ map }) => map.flat().find(isTrap) ?? [])[0];
  const hasIce = level.map.some((row) => row.some(isSlippery));
  const settings = hasIce ? COLD : WARM;
  const lately = others.slice(1 - settings.length).map(({ looks }) => looks?.wall?.terrain);
  const setting = dice.pick(settings.filter(({ terrain }) => !lately.includes(terrain)));
  const all = dice.shuffled(
    setting.adjectives.flatMap((word) => PLACES.map((place) => `The ${word} ${place}`)),
  );
  const name = all.find((one) => !names.some((other) => other.startsWith(one))) ?? all[0]!;
  const look = { terrain: setting.terrain };
  const { id, slug, width, height, player, target, allowedActions, defaultActions } = level;
  return {
    id,
    slug,
    title: { en: name },
    width,
    height,
    map: level.map.map((row) => row.map((cell) => (isTrap(cell) ? (trap ?? setting.trap) : cell))),
    looks: { ground: look, wall: look, ...(hasIce && { ice: { terrain: 'ice' } }) },
    player,
    target,
    objects: objectsFor(level, dice) as Puzzle['objects'],
    allowedActions,
    defaultActions,
  };
}
