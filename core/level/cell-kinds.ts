// The kinds of cell. Checks, engines and edits read a cell's traits here, and not its name.
import type { Point } from './grid';
import type { Cell, Level } from './level';

interface CellKind {
  /** Its character in a map that is written in symbols. */
  symbol: string;
  /** What happens to someone who steps on it: they stand, slide on, fall in, or cannot enter at all. */
  footing: 'firm' | 'slippery' | 'trap' | 'blocked';
  /** Whether it has a theme of its own. The others are drawn on the ground's theme. */
  themed: boolean;
  /** Completes a message such as "the player is on …". */
  phrase: string;
  /** For a cell that a campaign introduces: how a title would name it, and the looser wording that also counts. */
  hazard?: { name: string; wording: RegExp };
}

/** In the order of the palette and of Tiled's tiles, so a new kind goes last. */
export const CELL_KINDS: Readonly<Record<Cell, CellKind>> = {
  ground: { symbol: '.', footing: 'firm', themed: true, phrase: 'ground' },
  wall: { symbol: '#', footing: 'blocked', themed: true, phrase: 'a wall' },
  ice: {
    symbol: '~',
    footing: 'slippery',
    themed: true,
    phrase: 'ice',
    hazard: { name: 'Ice', wording: /\bic[ey]\b/i },
  },
  lava: {
    symbol: '^',
    footing: 'trap',
    themed: false,
    phrase: 'lava',
    hazard: { name: 'Lava', wording: /\blava\b/i },
  },
  hole: {
    symbol: 'o',
    footing: 'trap',
    themed: false,
    phrase: 'a hole',
    hazard: { name: 'Holes', wording: /\bholes?\b/i },
  },
};

export const CELLS = Object.keys(CELL_KINDS) as readonly Cell[];

const CELLS_BY_SPELLING = new Map<unknown, Cell>(
  CELLS.flatMap((cell) => [[cell, cell] as const, [CELL_KINDS[cell].symbol, cell] as const]),
);

/** The cell that a name or a symbol stands for. */
export function cellFrom(spelling: unknown): Cell | undefined {
  return CELLS_BY_SPELLING.get(spelling);
}

/** Everything off the map is wall. */
export function cellAt(level: Pick<Level, 'map'>, { x, y }: Point): Cell {
  return cellFrom(level.map[y]?.[x]) ?? 'wall';
}

function hasFooting(...footings: CellKind['footing'][]): (cell: Cell | undefined) => boolean {
  const cells = Object.entries(CELL_KINDS).flatMap(([cell, { footing }]) =>
    footings.includes(footing) ? cell : [],
  );
  return (cell) => cell !== undefined && cells.includes(cell);
}

export const isBlocked = hasFooting('blocked');
export const isTrap = hasFooting('trap');
export const isSlippery = hasFooting('slippery');
export const canStandOn = hasFooting('firm', 'slippery');
