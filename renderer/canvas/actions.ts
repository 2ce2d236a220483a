// What commands, keys and buttons do on the canvas.
import { move, remove, resizeObject, turn } from '../../core/edit/arrange';
import { clipOfType, duplicate, turnClip } from '../../core/edit/clip';
import type { Turn } from '../../core/edit/motion';
import { removePathPoint } from '../../core/edit/paths';
import {
  type Edit,
  NOTHING,
  type Selection,
  selectionBounds,
  type Thing,
  thingsAt,
} from '../../core/edit/things';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { samePoint } from '../../core/level/grid';
import { type Layout, pathOf } from '../../core/level/layout';
import type { Cell, Point } from '../../core/level/level';
import { select } from '../state/selection';
import { cancelDrag, commit } from './dragging';
import { randomSuffix, resizable, routedBoss, selectionName, selectionWithin, stretched } from './gestures';
import { sceneOf } from './sprites';
import {
  closedBecause,
  editableLevel,
  type Hand,
  layerOf,
  openSelection,
  refuse,
  say,
  type ToolName,
  useCanvas,
} from './state';

export const PAINTING_TOOLS: readonly ToolName[] = ['brush', 'line', 'rectangle', 'fill'];

export function chooseTool(tool: ToolName): void {
  useCanvas.setState({ tool, drag: undefined, spent: false, said: undefined });
}

export function chooseInk(ink: Cell): void {
  const { tool } = useCanvas.getState();
  chooseTool(PAINTING_TOOLS.includes(tool) ? tool : 'brush');
  useCanvas.setState({ ink });
  say(`painting ${ink}`);
}

export function takeInHand(hand: Hand): void {
  chooseTool('place');
  useCanvas.setState({ hand });
}

export function chooseType(type: Thing['type'], size?: Thing): void {
  takeInHand(
    type === 'player' || type === 'target'
      ? { type }
      : {
          type,
          clip: clipOfType(type, BUILT_IN_CATALOGUE, size && { width: size.width, height: size.height }),
        },
  );
  say(`placing the ${type}`);
}

/** Takes up whatever is on top at the cursor, to place or paint more of it. */
export function pick(): void {
  const level = editableLevel();
  if (!level) return;
  const layout = level;
  const { cursor, hidden } = useCanvas.getState();
  const thing = thingsAt(layout, cursor).find((each) => !hidden.includes(layerOf(each)));
  const cell = sceneOf(layout).cells[cursor.y]?.[cursor.x];
  if (thing) chooseType(thing.type, thing);
  else if (cell) chooseInk(cell);
  useCanvas.setState({ spent: true });
}

export function hasSelection(): boolean {
  const level = editableLevel();
  return level !== undefined && selectionBounds(level, openSelection(level)) !== undefined;
}

function editSelection(
  verb: string,
  edit: (level: Layout, selection: Selection) => Edit,
  merge?: string,
): void {
  const level = editableLevel();
  if (!level) return;
  cancelDrag();
  const selection = openSelection(level);
  commit(`${verb} ${selectionName(level, selection)}`, edit(level, selection), merge);
}

export function nudge(by: Point): void {
  editSelection('Move', (level, selection) => move(level, selection, by), 'nudge');
}

/** Moves the right or the bottom side of the one selected object. */
export function stretch(by: Point): void {
  editSelection('Resize', (level, selection) => {
    const sized = resizable(level, selection);
    return sized
      ? resizeObject(level, sized.id, stretched(sized, { x: 1, y: 1 }, by))
      : { layout: level, selection, misfit: 'select one object that has a size' };
  });
}

export function holdsClip(): boolean {
  const { tool, hand } = useCanvas.getState();
  return tool === 'place' && hand.clip !== undefined;
}

/** Turns what is about to be placed, or else the selection. */
export function turnHandOrSelection(how: Turn): void {
  const { hand } = useCanvas.getState();
  if (holdsClip() && hand.clip) takeInHand({ ...hand, clip: turnClip(hand.clip, how) });
  else
    editSelection(how.startsWith('flip') ? 'Flip' : 'Rotate', (level, selection) =>
      turn(level, selection, how),
    );
}

export function duplicateSelection(): void {
  editSelection('Duplicate', (level, selection) => duplicate(level, selection, randomSuffix));
}

export function deleteSelection(verb = 'Delete'): void {
  editSelection(verb, (level, selection) =>
    selection.objects.length > 0 || selection.cells
      ? { layout: remove(level, selection), selection: NOTHING }
      : { layout: level, selection, misfit: 'the player and the target can be moved, but not deleted' },
  );
}

/** Deletes the route point at the cursor; with the route tool, failing that, the last. Returns whether the key was the route's. */
export function deleteRoutePoint(): boolean {
  const [level, { tool, cursor, cursorBy }] = [editableLevel(), useCanvas.getState()];
  const boss = level && routedBoss(level);
  if (!boss) return false;
  const points = pathOf(boss);
  const atCursor =
    cursorBy && points.findLast((point) => samePoint(point, cursor) && !samePoint(boss, cursor));
  const point =
    tool === 'route'
      ? (atCursor ?? points.at(-1))
      : openSelection(level).objects.includes(boss.id)
        ? atCursor
        : undefined;
  if (!point) return tool === 'route';
  const closed = closedBecause('overlays');
  if (closed) refuse(closed);
  else commit('Delete route point', removePathPoint(level, boss, point.index));
  return true;
}

export function selectAll(): void {
  const level = editableLevel();
  if (!level) return;
  const layout = level;
  chooseTool('cells');
  commit('Select', {
    layout: level,
    selection: selectionWithin(layout, { x: 0, y: 0, width: layout.width, height: layout.height }),
  });
}

/** Gives up the drag, or else the tool, or else the selection. */
export function stepBack(): void {
  const { drag, tool } = useCanvas.getState();
  if (drag) {
    cancelDrag();
    say('cancelled');
  } else if (tool === 'select' || (tool === 'cells' && hasSelection())) {
    select({});
    say('nothing selected');
  } else {
    chooseTool('select');
    say('select tool');
  }
}
