// Writes out every program and runs each. It shares no code with the search.
import fc from 'fast-check';
import { plainRun } from './plain-run';
import { ALL_ACTIONS, CONDITIONS, STEPS } from './puzzles';

/** The highest count that is written out. */
const NAIVE_COUNT = 6;

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const orders = (left) => [
  [],
  ['default'],
  ...left.flatMap((first) => orders(left.filter((one) => one !== first)).map((rest) => [first, ...rest])),
];
const SWITCHES = orders(CONDITIONS).filter((order) => order.length > 0);

const written = new Map();

/** The programs of each size from 0, for as long as the next size would still be about `most` or fewer. */
function programsBySize(allowed, most) {
  const key = `${allowed.toSorted().join()} ${most}`;
  if (written.has(key)) return written.get(key);
  const lists = [[[]]];
  const blocks = [[]];
  const arms = (count, size) =>
    count === 1
      ? lists[size].map((list) => [list])
      : range(0, size).flatMap((own) =>
          arms(count - 1, size - own).flatMap((rest) => lists[own].map((list) => [list, ...rest])),
        );
  const makers = {
    for: (size) =>
      size > 0
        ? lists[size].flatMap((children) => range(1, NAIVE_COUNT).map((count) => ({ count, children })))
        : [],
    while: (size) => (size > 0 ? lists[size].map((children) => ({ children })) : []),
    if: (size) =>
      arms(2, size).flatMap(([children, elseChildren]) =>
        CONDITIONS.map((condition) => ({ condition, children, elseChildren })),
      ),
    switch: (size) =>
      SWITCHES.flatMap((order) =>
        arms(order.length, size).map((bodies) => ({
          branches: order.map((condition, i) => ({ condition, children: bodies[i] })),
        })),
      ),
  };
  const growth = () => (lists.length < 3 ? 1 : lists.at(-1).length / lists.at(-2).length);
  for (let size = 1; size < 10 && lists.at(-1).length * growth() <= most; size++) {
    blocks[size] = allowed.flatMap((action) =>
      (makers[action]?.(size - 1) ?? (size === 1 ? [{}] : [])).map((fields) => ({ action, ...fields })),
    );
    lists[size] = range(1, size).flatMap((own) =>
      blocks[own].flatMap((first) => lists[size - own].map((rest) => [first, ...rest])),
    );
  }
  written.set(key, lists);
  return lists;
}

/** Each block with the list that it is in, that list's number in its parent, and its parent's own entry. */
function located(list, parent, arm = 0) {
  return (list ?? []).flatMap((block, index) => {
    const entry = { block, parent, arm, index, list };
    const bodies = block.branches?.map(({ children }) => children) ?? [block.children, block.elseChildren];
    return [entry, ...bodies.flatMap((body, number) => located(body, entry, number))];
  });
}

const settings = ({ count, condition, branches }) =>
  `${count} ${condition} ${branches?.map((one) => one.condition)}`;
const isModifiable = ({ movable, modifiable }) => movable && modifiable !== false;
const isPlayerMade = ({ branches }) =>
  !branches || SWITCHES.some((order) => order.join() === branches.map((one) => one.condition).join());

/** Tries every way to say which block is which starter. */
export function naiveBuildable(program, defaultActions) {
  const starters = located(defaultActions);
  const blocks = located(program);
  const images = new Map();
  const staysPut = (starter, image) => {
    if (image.parent !== images.get(starter.parent)) return false;
    const siblings = [...images].filter(([other]) => other.parent === starter.parent);
    const parent = starter.parent?.block;
    const armHolds =
      parent?.action === 'switch' && isModifiable(parent)
        ? siblings.every(
            ([other, at]) => other.block.movable || (other.arm === starter.arm) === (at.arm === image.arm),
          )
        : image.arm === starter.arm;
    const before = siblings.filter(
      ([other, at]) =>
        other.arm === starter.arm &&
        at.parent === image.parent &&
        at.arm === image.arm &&
        at.index < image.index,
    );
    const lockedBefore = siblings.filter(([other]) => other.arm === starter.arm && !other.block.movable);
    // Nothing can be put at an index below the number of locked blocks, so only what began before it can be there.
    const isOpen = starter.index >= starter.list.filter(({ movable }) => !movable).length;
    const keptBefore = before.length === image.index && before.every(([, at], index) => at.index === index);
    return armHolds && (isOpen || keptBefore) && lockedBefore.every(([, at]) => at.index < image.index);
  };
  const assign = ([starter, ...rest]) =>
    !starter ||
    blocks.some((image) => {
      if (image.block.action !== starter.block.action || [...images.values()].includes(image)) return false;
      const isChanged = settings(image.block) !== settings(starter.block);
      if (isChanged && !(isModifiable(starter.block) && isPlayerMade(image.block))) return false;
      if (!starter.block.movable && !staysPut(starter, image)) return false;
      images.set(starter, image);
      const fits = assign(rest);
      images.delete(starter);
      return fits;
    });
  return assign(starters);
}

/** By block count, the start included: the fewest cycles of a buildable win with at most so many, or Infinity. */
export function naiveCheapest(level, most) {
  let best = Infinity;
  const bySize = programsBySize(level.allowedActions, most).map((programs) => {
    for (const program of programs) {
      const { outcome, cycles } = plainRun(level, program, best - 1);
      if (outcome === 'won' && naiveBuildable(program, level.defaultActions)) best = cycles;
    }
    return best;
  });
  return [Infinity, ...bySize];
}

/** Every buildable win that the enumerator writes out. */
export function naiveWins(level, most) {
  return programsBySize(level.allowedActions, most).flatMap((programs) =>
    programs.filter(
      (program) =>
        plainRun(level, program, 2000).outcome === 'won' && naiveBuildable(program, level.defaultActions),
    ),
  );
}

/** Whether the enumerator would have written this program out. */
export function isWrittenOut(program, cheapest) {
  const blocks = located(program);
  return blocks.length + 1 < cheapest.length && blocks.every(({ block }) => !(block.count > NAIVE_COUNT));
}

/** Most have a move, since those without are settled at once. */
export const palettes = fc
  .tuple(fc.nat(19), ...ALL_ACTIONS.slice(1).map(() => fc.nat(19)))
  .map((draws) => ALL_ACTIONS.filter((_, i) => draws[i] < [19, 14, 14, 10, 11, 8, 4][i]))
  .filter((actions) => actions.length > 0);

/** Up to `most` starters, nested or not, locked or not, from a palette. */
export function starterLists(allowed, most = 3) {
  const one = fc.record({
    action: fc.constantFrom(...allowed),
    movable: fc.boolean(),
    modifiable: fc.boolean(),
    count: fc.integer({ min: 1, max: 4 }),
    condition: fc.constantFrom(...CONDITIONS),
    order: fc.constantFrom(...SWITCHES),
    listPick: fc.nat(most * 4 - 1),
  });
  return fc.array(one, { minLength: 1, maxLength: most, size: 'max' }).map((drawn) => {
    const lists = [[]];
    const body = () => lists[lists.push([]) - 1];
    for (const { action, movable, modifiable, count, condition, order, listPick } of drawn) {
      const list = lists[listPick % lists.length];
      const starter = { action, movable, ...(!modifiable && { modifiable }) };
      if (action === 'switch')
        starter.branches = order.map((each) => ({ condition: each, children: body() }));
      else if (!STEPS.includes(action)) starter.children = body();
      if (action === 'for') starter.count = count;
      if (action === 'if') Object.assign(starter, { condition, elseChildren: body() });
      list.push(starter);
    }
    return lists[0];
  });
}
