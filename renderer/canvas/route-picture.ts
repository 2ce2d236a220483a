// Where the line, the arrows and the numbers of par's route go, in cell units. A route may run over itself any number
// of times: it keeps to the right of its cells, so that the two directions lie apart, and a stretch has its arrows once.
import { linePoints } from '../../core/edit/shapes';
import { coordinatesOf, type Point } from '../../core/level/grid';
import type { Waypoint } from '../../core/level/level-kind';

/** How far to the right of the cells' middles a route runs, if it takes any stretch both ways. */
const KEEP_RIGHT = 0.17;
/** Along a straight, every so many cells have an arrow. */
const ARROW_SPACING = 3;

export interface Arrow extends Point {
  heading: number;
}

/** Straight lines as x, y pairs, each drawn once however often it is walked, and the arrows on them. */
export interface Track {
  lines: number[][];
  arrows: Arrow[];
}

export interface Stop extends Point {
  /** Its places in the order of all stops, from 1. */
  numbers: number[];
}

/** A way from one stop to the next, which has this `number`. The way from the last stop has none. */
interface Onward extends Point {
  number?: number;
  route: Waypoint[];
}

function legsOf(route: readonly Point[]): [Point, Point][] {
  return route.slice(1).map((to, index) => [route[index]!, to]);
}

function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

function legKey([from, to]: readonly [Point, Point]): string {
  return `${from.x} ${from.y} ${to.x} ${to.y}`;
}

function goesBothWays(route: readonly Point[]): boolean {
  const steps = distinct(legsOf(route), legKey).flatMap(([from, to]) => legsOf(linePoints(from, to)));
  const taken = new Set(steps.map(legKey));
  return steps.some(([from, to]) => taken.has(legKey([to, from])));
}

function rightOf(from: Point, to: Point, by: number): Point {
  return { x: Math.sign(from.y - to.y) * by, y: Math.sign(to.x - from.x) * by };
}

/** Where the line is at a point of the route, on arriving and on leaving. The two differ only where it turns back. */
function bendAt(route: readonly Point[], index: number, aside: number): Point[] {
  const point = route[index]!;
  const [before, after] = [route[index - 1], route[index + 1]];
  const arriving = before ? rightOf(before, point, aside) : rightOf(point, after ?? point, aside);
  const leaving = after ? rightOf(point, after, aside) : arriving;
  const isCorner = arriving.x * leaving.x + arriving.y * leaving.y === 0;
  const corner = { x: arriving.x + leaving.x, y: arriving.y + leaving.y };
  return (isCorner ? [corner, corner] : [arriving, leaving]).map(({ x, y }) => ({
    x: point.x + 0.5 + x,
    y: point.y + 0.5 + y,
  }));
}

/** Arrows stand on the same edges of cells whichever leg they belong to, so that those of many legs coincide. */
function arrowsOn(from: Point, to: Point, aside: number): Arrow[] {
  const steps = legsOf(linePoints(from, to));
  const spaced = steps.filter(([{ x, y }]) => (x + y) % ARROW_SPACING === 0);
  const [right, heading] = [rightOf(from, to, aside), Math.atan2(to.y - from.y, to.x - from.x)];
  return (spaced.length > 0 ? spaced : steps.slice(0, 1)).map(([a, b]) => ({
    x: (a.x + b.x + 1) / 2 + right.x,
    y: (a.y + b.y + 1) / 2 + right.y,
    heading,
  }));
}

function trackOf(routes: readonly (readonly Point[])[], aside: number): Track {
  const lines = routes
    .flatMap((route) => legsOf(route.flatMap((_, index) => bendAt(route, index, aside))))
    .filter(([from, to]) => from.x !== to.x || from.y !== to.y);
  const arrows = distinct(routes.flatMap(legsOf), legKey).flatMap(([from, to]) => arrowsOn(from, to, aside));
  return {
    lines: distinct(lines, legKey).map(([from, to]) => [from.x, from.y, to.x, to.y]),
    arrows: distinct(arrows, ({ x, y, heading }) => `${x} ${y} ${heading}`),
  };
}

function addVisit(stopsByCell: Map<string, Stop>, { x, y }: Point, number: number): void {
  const stop = stopsByCell.get(coordinatesOf({ x, y })) ?? { x, y, numbers: [] };
  stop.numbers.push(number);
  stopsByCell.set(coordinatesOf(stop), stop);
}

export class RoutePicture {
  readonly track: Track;
  private readonly aside: number;
  private readonly stopsByCell = new Map<string, Stop>();
  /** By the number of the stop that they leave. */
  private readonly onward = new Map<number, Onward>();

  constructor(route: readonly Waypoint[]) {
    this.aside = goesBothWays(route) ? KEEP_RIGHT : 0;
    this.track = trackOf([route], this.aside);
    const indexes = route.flatMap(({ isStop }, index) => (isStop ? index : []));
    indexes.forEach((index, before) => {
      const [number, next] = [before + 1, indexes[before + 1]];
      addVisit(this.stopsByCell, route[index]!, number);
      const way = route.slice(index, next === undefined ? undefined : next + 1);
      this.onward.set(number, {
        ...way.at(-1)!,
        number: next === undefined ? undefined : number + 1,
        route: way,
      });
    });
  }

  get stops(): Stop[] {
    return [...this.stopsByCell.values()];
  }

  stopAt(cell: Point): Stop | undefined {
    return this.stopsByCell.get(coordinatesOf(cell));
  }

  /** The ways by which the route leaves a stop, and the stops that they lead to, with the numbers of those visits only. */
  leaving(stop: Stop): { track: Track; stops: Stop[] } {
    const ways = stop.numbers.map((number) => this.onward.get(number)!);
    const reached = new Map<string, Stop>();
    for (const { number, ...cell } of ways) if (number !== undefined) addVisit(reached, cell, number);
    return {
      track: trackOf(
        ways.map(({ route }) => route),
        this.aside,
      ),
      stops: [...reached.values()],
    };
  }
}
