// What a schema cannot say about a puzzle, or about a program for it.
import type { JsonPath } from '../../json/value';
import { type Catalogue, furnitureIn, typeOf } from '../../level/catalogue';
import { cellAt } from '../../level/cell-kinds';
import { contains, coordinatesOf, isLocated, type Point, rectOf, samePoint } from '../../level/grid';
import type { Block, Program, Puzzle, Starter } from '../../level/level';
import { firstCellUnder, objectName, standingFindings } from '../../level/map-checks';
import { error, type Finding, warning } from '../../level/problem';
import { ALL_READ } from '../../level/reading';
import type { Counts } from '../../level/solution';
import { boardOf } from './board';
import { isBuildable } from './buildable';
import { actionsIn, blocksIn, countActions, MOST } from './program';
import { LOST, routesOf } from './route';

const SOLUTION = ['optimalSolution'];

function targetFindings(level: Puzzle, catalogue: Catalogue): Finding[] {
  const { player, target } = level;
  if (!samePoint(player, target)) return standingFindings(level, catalogue, 'the target', target, ['target']);
  const message = `the player starts on the target, at ${coordinatesOf(target)}`;
  return [error('start-on-target', message, ['target'], target)];
}

/** The game reads only the map, so the map must agree with what is drawn on it. */
function furnitureFindings(level: Puzzle, catalogue: Catalogue): Finding[] {
  const objects = level.objects ?? [];
  const furniture = furnitureIn(level, catalogue).map(rectOf);
  const isAllLocated = furniture.every(isLocated);
  const isWall = (point: Point): boolean => cellAt(level, point) === 'wall';
  const furnished = new Map<number, boolean>();
  const isBareWall = (point: Point): boolean => {
    if (!isWall(point)) return false;
    const cell = point.y * level.width + point.x;
    const isFurnished = furnished.get(cell) ?? furniture.some((rect) => contains(rect, point));
    furnished.set(cell, isFurnished);
    return !isFurnished;
  };
  return objects.flatMap((object, index) => {
    const { layer, standsInWall } = typeOf(object, catalogue) ?? {};
    const solid = layer === 'furniture';
    if (standsInWall || (!solid && !isAllLocated)) return [];
    const cell = firstCellUnder(level, object, solid ? (point) => !isWall(point) : isBareWall);
    // Furniture on the player or the target is reported as their problem.
    const covers = (point: Point): boolean => solid && contains(rectOf(object), point);
    if (!cell || covers(level.player) || covers(level.target)) return [];
    const message = solid
      ? `${objectName(object)} is solid, but the map has ${cellAt(level, cell)} under it at ${coordinatesOf(cell)}, not wall`
      : `${objectName(object)} lies on a wall at ${coordinatesOf(cell)}`;
    return [error('bad-cell', message, ['objects', index], cell)];
  });
}

type Blocks = readonly (Block | Starter)[];

function paletteFindings(level: Puzzle, list: Blocks, at: JsonPath, whose: string): Finding[] {
  const allowed = new Set(level.allowedActions);
  // Paths are costly to list, and are needed only for a fault.
  if ([...actionsIn(list)].every((action) => allowed.has(action))) return [];
  return blocksIn(list, at)
    .filter(({ block }) => !allowed.has(block.action))
    .map(({ block, path }) =>
      error('not-allowed', `${whose} "${block.action}", which is not in allowedActions`, [...path, 'action']),
    );
}

function deadBranchFindings(list: Blocks, at: JsonPath): Finding[] {
  if (!actionsIn(list).has('switch')) return [];
  return blocksIn(list, at).flatMap(({ block, path }) => {
    if (block.action !== 'switch') return [];
    const conditions = block.branches.map(({ condition }) => condition);
    const dead = conditions.findIndex((condition, index) =>
      conditions.slice(0, index).some((earlier) => earlier === condition || earlier === 'default'),
    );
    if (dead < 0) return [];
    const message = `branch ${dead + 1} can never run; a player's switch has distinct conditions, with default last`;
    return [warning('dead-branch', message, [...path, 'branches', dead, 'condition'])];
  });
}

function starterCountFindings(starters: readonly Starter[]): Finding[] {
  const actions = countActions(starters);
  if (actions <= MOST.actions) return [];
  const message = `the starters and the start are ${actions} blocks, but a solution can have at most ${MOST.actions}`;
  return [error('too-large', message, ['defaultActions'])];
}

export function checkPuzzle(level: Puzzle, catalogue: Catalogue, isRead = ALL_READ): Finding[] {
  const starters = level.defaultActions ?? [];
  return [
    ...targetFindings(level, catalogue),
    ...furnitureFindings(level, catalogue),
    ...(isRead('allowedActions')
      ? paletteFindings(level, starters, ['defaultActions'], 'the starters use')
      : []),
    ...(isRead('defaultActions') ? starterCountFindings(starters) : []),
    ...deadBranchFindings(starters, ['defaultActions']),
    ...deadBranchFindings(level.optimalSolution ?? [], SOLUTION),
  ];
}

export function whyNoWin(level: Puzzle): string | undefined {
  // It runs with each edit. On a larger map it would delay the stroke, so there the search finds the cause.
  if (level.width * level.height > 64 * 64) return undefined;
  const board = boardOf(level);
  const isCutOff = routesOf(board, level.allowedActions).distance[board.start] === LOST;
  return isCutOff ? 'no moves and turns of the palette lead to the target' : undefined;
}

/** Why a player could not enter `program`, or a file not store it. Paths lead into `optimalSolution`. */
export function programFaults(level: Puzzle, program: Program, { actions, cycles }: Counts): Finding[] {
  const faults = paletteFindings(level, program, SOLUTION, 'the solution uses');
  const tooMany = (has: string, most: number): Finding =>
    error(
      'too-large',
      `the solution ${has}, but a file can store at most ${most.toLocaleString('en')}`,
      SOLUTION,
    );
  if (actions > MOST.actions) faults.push(tooMany(`has ${actions} blocks, with the start`, MOST.actions));
  if (cycles > MOST.cycles) {
    const shown = Number.isSafeInteger(cycles)
      ? cycles.toLocaleString('en')
      : `about ${cycles.toPrecision(2)}`;
    faults.push(tooMany(`takes ${shown} cycles`, MOST.cycles));
  }
  if (actions <= MOST.actions && !isBuildable(program, level.defaultActions ?? [])) {
    const message =
      'a player cannot build the solution from the starters: it must hold each of them, with the locked ones in their lists and order, and no block where none can be put';
    faults.push(error('not-buildable', message, SOLUTION));
  }
  return faults;
}
