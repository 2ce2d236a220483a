import { NOTHING } from '../../../core/edit/things';
import { CELL_KINDS } from '../../../core/level/cell-kinds';
import { layoutOf } from '../../built-in';
import { puzzleMap } from '../../small-levels';

const SHARED = {
  id: '3f2b8c1e-7a4d-4e9b-9c55-0d1e2f3a4b5c',
  slug: '1',
  title: { en: 'Test' },
  note: { mine: true },
};

export function shift(map, fields = {}) {
  return {
    kind: 'shift',
    ...SHARED,
    width: map[0].length,
    height: map.length,
    map,
    player: { x: 0, y: 0 },
    rules: {},
    ...fields,
  };
}

export function puzzle(rows, fields = {}) {
  const [width, height] = [rows[0].length, rows.length];
  const map = puzzleMap(...rows);
  const target = { x: width - 1, y: height - 1 };
  return {
    ...SHARED,
    width,
    height,
    map,
    player: { x: 0, y: 0 },
    target,
    allowedActions: ['move-forward'],
    ...fields,
  };
}

export const shiftLayout = (map, fields?) => layoutOf(shift(map, fields));
export const puzzleLayout = (rows, fields?) => layoutOf(puzzle(rows, fields));

/** Either kind's map in a shift's spelling. */
export const rowsOf = ({ map }) =>
  map.map((row) => (typeof row === 'string' ? row : row.map((cell) => CELL_KINDS[cell].symbol).join('')));

export const selecting = (parts) => ({ ...NOTHING, ...parts });

export function counter() {
  let count = 0;
  return () => `n${++count}`;
}
