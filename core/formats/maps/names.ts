// What the names in a map suggest. They are read as English words.
import type { Cell } from '../../level/level';

/** "SecretWall_2" has the words secret, wall and 2. */
export function wordsOf(name: string): string[] {
  const spaced = name.normalize().replaceAll(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\p{N})/gu, ' ');
  return spaced.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

function anyOf(words: string): RegExp {
  return new RegExp(`^(${words.replaceAll(' ', '|')})s?$`);
}

/** The first row that has one of a name's words decides. Null is for what is only art, such as "wall shadows". */
const CELL_WORDS: readonly (readonly [Cell | null, RegExp])[] = [
  [
    null,
    anyOf(
      'no non not shadow top above overhead deco decor decoration detail bg background ladder stair door platform',
    ),
  ],
  [
    'wall',
    anyOf(
      'wall collision collide collider collidable solid obstacle blocked blocking blocker impassable unwalkable barrier',
    ),
  ],
  ['lava', anyOf('lava magma fire acid spike hazard')],
  ['ice', anyOf('ice icy slippery frozen')],
  ['hole', anyOf('hole pit chasm abyss void water sea ocean river lake')],
  ['ground', anyOf('floor ground bridge path road walkable grass sand air empty')],
  ['wall', anyOf('block brick rock stone fence cliff building')],
];

/** Null where the name says that the thing changes no cell, and undefined where it says nothing. */
export function cellForName(name: string): Cell | null | undefined {
  const words = wordsOf(name);
  return CELL_WORDS.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0];
}

export function isFloorName(name: string): boolean {
  return wordsOf(name).some((word) => /^(floors?|walkable)$/.test(word));
}

const FILLERS = anyOf('the level point position pos location marker spot zone area place \\d+');

function isMadeOf(name: string, pattern: RegExp): boolean {
  const words = wordsOf(name).filter((word) => !FILLERS.test(word));
  return words.length > 0 && words.every((word) => pattern.test(word));
}

const START = anyOf('player hero start starting spawn spawnpoint startpoint playerstart playerspawn');
const TARGET = anyOf('target goal exit finish end');
const SOLID = anyOf('wall collision collider solid obstacle blocked blocker layer object shape box');

/** "PlayerStart" is the start, but "EnemySpawn" is not. */
export function figureForName(name: string): 'player' | 'target' | undefined {
  return isMadeOf(name, START) ? 'player' : isMadeOf(name, TARGET) ? 'target' : undefined;
}

/** Whether shapes of this class only say where the walls are. A "SecretWall" is a thing of its own. */
export function isCollisionName(name: string): boolean {
  return isMadeOf(name, SOLID) && cellForName(name) === 'wall';
}
