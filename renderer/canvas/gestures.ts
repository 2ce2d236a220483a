// What each tool does with a press and the drag that follows. The pointer and the keyboard share these.
import { visibleCells } from '../../core/art/level';
import { erase, finishEdit, move, resizeObject } from '../../core/edit/arrange';
import { paint } from '../../core/edit/cells';
import { type Clip, centredOn, clipOfType, place } from '../../core/edit/clip';
import { canPaint, floorAround } from '../../core/edit/fit';
import { floodPoints, linePoints, onEdge, onMap, spanning } from '../../core/edit/shapes';
import { addPathPoint, movePathPoint } from '../../core/edit/paths';
import {
  NOTHING,
  selectedThings,
  type Selection,
  selectionOf,
  type Thing,
  thingName,
  thingsAt,
  thingsOf,
  thingsTouching,
  withField,
  withLevel,
} from '../../core/edit/things';
import { isObject } from '../../core/json/value';
import {
  contains,
  fitsOnMap,
  pointsIn,
  type Rect,
  rectOf,
  samePoint,
  type Size,
} from '../../core/level/grid';
import { type Layout, pathOf, type PlacedObject } from '../../core/level/layout';
import type { Cell, Point } from '../../core/level/level';
import { useSelection } from '../state/selection';
import {
  closedBecause,
  type Gesture,
  type Hand,
  isOpen,
  layerOf,
  openSelection,
  type Preview,
  type ToolName,
  type Trail,
  toggled,
  useCanvas,
} from './state';

export interface Press {
  cell: Point;
  shift: boolean;
  /** The resize handle under the pointer: -1, 0 or 1 on each axis. */
  handle?: Point;
}

/** A gesture, or why there can be none. */
type Begin = (level: Layout, press: Press) => Gesture | string;

export function randomSuffix(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(4)), (byte) => (byte % 36).toString(36)).join('');
}

const selected = (): Selection => useSelection.getState().selection;

/** Why the cell cannot be painted, if something on it is the cause. */
export function paintMisfit(layout: Layout, point: Point, ink: Cell): string | undefined {
  const [thing] = canPaint(layout, point, ink) ? [] : thingsAt(layout, point);
  return thing && `${thingName(thing)} is in the way`;
}

function painting(cover: (trail: Trail, layout: Layout, press: Press) => readonly Point[]): Begin {
  return (_, press) => {
    const { ink } = useCanvas.getState();
    const edit = (level: Layout, trail: Trail): Preview => {
      const painted = paint(level, cover(trail, level, press), ink);
      return {
        layout: painted,
        selection: selected(),
        frame: rectOf(trail.to),
        misfit: painted === level ? paintMisfit(level, trail.to, ink) : undefined,
      };
    };
    return closedBecause('terrain') ?? { label: `Paint ${ink}`, edit };
  };
}

export function floodAt(layout: Layout, cell: Point): Point[] {
  // In a puzzle, the wall under furniture does not join the walls beside it.
  return floodPoints(visibleCells(layout), cell);
}

/** The one selected object, if it has handles. */
export function resizable(layout: Layout, selection: Selection): (Thing & { id: string }) | undefined {
  const [thing, other] = selectedThings(layout, selection);
  if (!thing?.id || other || selection.cells || !isOpen(thing)) return undefined;
  return thing.objectType?.resizable ? { ...thing, id: thing.id } : undefined;
}

/** Moves the sides that `handle` names by `by`, and never past the opposite ones. */
export function stretched({ x, y, width, height }: Rect, handle: Point, by: Point): Rect {
  const [across, down] = [Math.max(1, width + by.x * handle.x), Math.max(1, height + by.y * handle.y)];
  return {
    x: handle.x < 0 ? x + width - across : x,
    y: handle.y < 0 ? y + height - down : y,
    width: across,
    height: down,
  };
}

const travelled = ({ from, to }: Trail): Point => ({ x: to.x - from.x, y: to.y - from.y });

export function selectionName(layout: Layout, selection: Selection): string {
  const [thing, other] = selectedThings(layout, selection);
  return !thing && selection.cells ? 'cells' : thing && !other && !selection.cells ? thing.type : 'selection';
}

/** `clicked` is the selection if the press ends where it began. */
function moving(layout: Layout, selection: Selection, clicked = selection): Gesture {
  return {
    label: `Move ${selectionName(layout, selection)}`,
    edit: (level, trail) =>
      trail.points.length === 1
        ? { layout: level, selection: clicked }
        : move(level, selection, travelled(trail)),
  };
}

function marquee(pick: (layout: Layout, frame: Rect, trail: Trail) => Selection): Gesture {
  return {
    label: 'Select',
    edit: (level, trail) => {
      const frame = onMap(spanning(trail.from, trail.to), level);
      return frame.width * frame.height === 0
        ? { layout: level, selection: NOTHING }
        : { layout: level, frame, selection: pick(level, frame, trail) };
    },
  };
}

/** The selected boss or else the first. */
export function routedBoss(layout: Layout): PlacedObject | undefined {
  const bosses = layout.objects.filter(({ type }) => type === 'boss');
  return bosses.find(({ id }) => selected().objects.includes(id)) ?? bosses[0];
}

function routeGesture(
  label: string,
  id: string,
  edit: (level: Layout, boss: PlacedObject, to: Point) => Preview,
): Gesture {
  return {
    label,
    edit: (level, { to }) => {
      const boss = level.objects.find((object) => object.id === id);
      return boss ? { ...edit(level, boss, to), frame: rectOf(to) } : { layout: level, selection: NOTHING };
    },
  };
}

function draggingRoutePoint(layout: Layout, cell: Point): Gesture | undefined {
  const boss = routedBoss(layout);
  const point = boss && pathOf(boss).findLast((each) => samePoint(each, cell));
  if (!point || closedBecause('overlays')) return undefined;
  return routeGesture('Move route point', boss.id, (level, now, to) =>
    movePathPoint(level, now, point.index, to),
  );
}

/** Where in the route a point at `cell` makes the shortest detour. */
function nearestLeg(boss: PlacedObject, cell: Point): number | undefined {
  const stops = [boss, ...pathOf(boss), boss];
  const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
  const detours = stops
    .slice(1)
    .map((to, leg) => apart(stops[leg] ?? to, cell) + apart(cell, to) - apart(stops[leg] ?? to, to));
  return pathOf(boss)[detours.indexOf(Math.min(...detours))]?.index;
}

const route: Begin = (level, { cell, shift }) => {
  const boss = routedBoss(level);
  if (!boss) return 'place a boss first';
  const index = shift ? nearestLeg(boss, cell) : undefined;
  return (
    closedBecause('overlays') ??
    draggingRoutePoint(level, cell) ??
    routeGesture('Add route point', boss.id, (now, his, to) => addPathPoint(now, his, to, index))
  );
};

const select: Begin = (level, { cell, shift, handle }) => {
  const [layout, selection] = [level, openSelection(level)];
  const held = selectedThings(layout, selection);
  const sized = resizable(layout, selection);
  if (handle && sized)
    return {
      label: `Resize ${sized.type}`,
      edit: (now, trail) =>
        resizeObject(now, sized.id, onMap(stretched(sized, handle, travelled(trail)), layout)),
    };
  if (!shift && selection.cells && contains(selection.cells, cell)) return moving(layout, selection);
  const thing = thingsAt(layout, cell).find(isOpen);
  const routePoint = !shift && thing?.layer !== 'person' && draggingRoutePoint(layout, cell);
  if (routePoint) return routePoint;
  if (thing && !shift)
    return moving(layout, held.includes(thing) ? selection : selectionOf([thing]), selectionOf([thing]));
  return marquee((now, frame, { points }) => {
    const kept = shift ? selectedThings(now, selection) : [];
    const touched = thingsTouching(now, frame).filter(isOpen);
    const top = touched.at(-1);
    return selectionOf(points.length === 1 && top ? toggled(kept, top) : [...new Set([...kept, ...touched])]);
  });
};

export function selectionWithin(layout: Layout, frame: Rect): Selection {
  const inside = thingsOf(layout).filter(
    (thing) => isOpen(thing) && fitsOnMap({ ...thing, x: thing.x - frame.x, y: thing.y - frame.y }, frame),
  );
  return selectionOf(inside, closedBecause('terrain') ? undefined : frame);
}

const cells: Begin = (level, { cell }) => {
  const selection = openSelection(level);
  return selection.cells && contains(selection.cells, cell)
    ? moving(level, selection, NOTHING)
    : marquee(selectionWithin);
};

function placeFigure(level: Layout, type: 'player' | 'target', to: Point): Preview {
  const selection = { ...NOTHING, [type]: true };
  if (!fitsOnMap(rectOf(to), level))
    return { layout: level, selection, misfit: `the ${type} would be off the map` };
  const fields = level.value[type];
  return {
    ...finishEdit(
      withLevel(level, withField(level.value, [type], { ...(isObject(fields) && fields), ...to })),
      selection,
      [],
    ),
    frame: rectOf(to),
  };
}

/** The cells for a new object whose size is not simply the hand's: dragged out, or a floor that shrinks to fit between walls. */
function chosenFrame(layout: Layout, type: string, size: Size, { from, to }: Trail): Rect | undefined {
  const { resizable, layer } = layout.catalogue.get(type) ?? {};
  if (resizable && !samePoint(from, to)) return onMap(spanning(from, to), layout);
  return layer === 'floor' && size.width * size.height > 1 && type !== 'entrance'
    ? floorAround(layout, to, size)
    : undefined;
}

/** What placing would do, and the clip that it would put down. */
export function placing(level: Layout, hand: Hand, trail: Trail): Preview & { clip?: Clip } {
  if (!hand.clip) return placeFigure(level, hand.type, trail.to);
  const { width, height } = hand.clip;
  const chosen = hand.type ? chosenFrame(level, hand.type, { width, height }, trail) : undefined;
  const frame = chosen ?? { ...centredOn(level, hand.clip, trail.to), width, height };
  const clip =
    hand.type && (frame.width !== width || frame.height !== height)
      ? clipOfType(hand.type, level.catalogue, { width: frame.width, height: frame.height })
      : hand.clip;
  return { ...place(level, clip, frame, randomSuffix), frame, clip };
}

/** Why the hand cannot be put down anywhere. */
export function handClosedBecause({ clip, type }: Hand): string | undefined {
  if (!clip) return closedBecause(layerOf({ type, layer: 'person' }));
  const layout = clip;
  const layers = [
    ...thingsOf(layout).map(layerOf),
    ...(layout.cells.some((row) => row.some(Boolean)) ? ['terrain' as const] : []),
  ];
  return layers.map(closedBecause).find(Boolean);
}

export const GESTURES: Readonly<Record<ToolName, Begin>> = {
  select,
  cells,
  route,
  brush: painting(({ points }) => points),
  line: painting(({ from, to }) => linePoints(from, to)),
  rectangle: painting(({ from, to }, layout, { shift }) => {
    const frame = onMap(spanning(from, to), layout);
    return pointsIn(frame).filter((point) => !shift || onEdge(frame, point));
  }),
  fill: painting(({ to }, layout) => floodAt(layout, to)),
  eraser: () => ({
    label: 'Erase',
    edit: (level, { points }) => ({
      layout: erase(level, points, { thing: isOpen, terrain: !closedBecause('terrain') }),
      selection: selected(),
    }),
  }),
  place: () => {
    const { hand } = useCanvas.getState();
    return (
      handClosedBecause(hand) ?? {
        label: hand.type ? `Place ${hand.type}` : 'Paste',
        edit: (level, trail) => placing(level, hand, trail),
      }
    );
  },
};
