import fc from 'fast-check';
import { cellFrom } from '../../../../core/level/cell-kinds';

export const STEPS = ['move-forward', 'turn-left', 'turn-right'];
export const ALL_ACTIONS = [...STEPS, 'for', 'while', 'if', 'switch'];
export const CONDITIONS = ['path-ahead', 'path-left', 'path-right'];

/** A puzzle from rows of cell symbols, with S for the start and T for the target (t where that is on ice). */
export function puzzle(rows, extra = {}) {
  const find = (symbol) => {
    const y = rows.findIndex((row) => symbol.test(row));
    return { x: rows[y].search(symbol), y };
  };
  return {
    id: '3f2b8c1e-7a4d-4e9b-9c55-0d1e2f3a4b5c',
    slug: '1',
    title: { en: 'Test' },
    width: rows[0].length,
    height: rows.length,
    map: rows.map((row) =>
      row.split('').map((symbol) => cellFrom(symbol) ?? (symbol === 't' ? 'ice' : 'ground')),
    ),
    player: find(/S/),
    target: find(/t/i),
    allowedActions: ALL_ACTIONS,
    ...extra,
  };
}

/**
 * Blocks from shorthand: `F L R for4{..} while{..} ifA{..}{..} sw[L{..} D{..}]`.
 * A starter has a prefix: `!` locked, `=` movable but not modifiable, `~` movable and modifiable.
 */
export function program(text) {
  const tokens = text.match(/[!=~]|for\d+|while|if[ALR]|sw|[FLRAD{}[\]]/g) ?? [];
  const conditions = { A: 'path-ahead', L: 'path-left', R: 'path-right', D: 'default' };
  const flags = {
    '!': { movable: false },
    '=': { movable: true, modifiable: false },
    '~': { movable: true },
  };
  const until = (end, read) => {
    const items = [];
    while (tokens[0] !== end) items.push(read());
    tokens.shift();
    return items;
  };
  const body = () => tokens.shift() && until('}', block);
  const branch = () => ({ condition: conditions[tokens.shift()], children: body() });
  function block() {
    const token = tokens.shift();
    if (flags[token]) return { ...block(), ...flags[token] };
    if (token === 'while') return { action: 'while', children: body() };
    if (token === 'sw') return { action: 'switch', branches: tokens.shift() && until(']', branch) };
    if (token.startsWith('for')) return { action: 'for', count: Number(token.slice(3)), children: body() };
    if (token.startsWith('if'))
      return { action: 'if', condition: conditions[token[2]], children: body(), elseChildren: body() };
    return { action: STEPS['FLR'.indexOf(token)] };
  }
  return until(undefined, block);
}

/** Small maps of every kind of cell, with the player facing any way. */
export function smallPuzzles(side = 5) {
  const symbol = fc.constantFrom(...'.........###~~~o'.split(''));
  const size = fc.integer({ min: 2, max: side });
  return fc.tuple(size, size).chain(([width, height]) => {
    const cells = width * height;
    return fc
      .tuple(
        fc.array(symbol, { minLength: cells, maxLength: cells }),
        fc.uniqueArray(fc.nat(cells - 1), { minLength: 2, maxLength: 2 }),
        fc.constantFrom('up', 'right', 'down', 'left'),
      )
      .map(([symbols, [start, target], direction]) => {
        const text = symbols.with(start, 'S').with(target, symbols[target] === '~' ? 't' : 'T');
        const level = puzzle(text.join('').match(new RegExp(`.{${width}}`, 'g')));
        return { ...level, player: { ...level.player, direction } };
      });
  });
}

export const { programs } = fc.letrec((tie) => {
  const body = (minLength) => fc.array(tie('block'), { minLength, maxLength: 3 });
  const action = (name) => fc.constant(name);
  const branch = fc.record({ condition: fc.constantFrom(...CONDITIONS, 'default'), children: body(0) });
  return {
    programs: body(1),
    block: fc.oneof(
      { maxDepth: 3 },
      { weight: 4, arbitrary: fc.record({ action: fc.constantFrom(...STEPS) }) },
      fc.record({ action: action('for'), count: fc.integer({ min: 1, max: 12 }), children: body(1) }),
      fc.record({ action: action('while'), children: body(1) }),
      fc.record({
        action: action('if'),
        condition: fc.constantFrom(...CONDITIONS),
        children: body(0),
        elseChildren: body(0),
      }),
      fc.record({ action: action('switch'), branches: fc.array(branch, { minLength: 1, maxLength: 3 }) }),
    ),
  };
});

/** A square map with walls and ice scattered over it, to be crossed from corner to corner. */
export function scatteredPuzzle(side, seed) {
  const symbols = fc.sample(fc.noBias(fc.constantFrom(...'...........###~o'.split(''))), {
    seed,
    numRuns: side * side,
  });
  const text = symbols
    .with(side + 1, 'S')
    .with(side * side - 2 * side - 3, 'T')
    .join('');
  return puzzle(text.match(new RegExp(`.{${side}}`, 'g')));
}
