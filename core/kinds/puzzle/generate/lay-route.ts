// Lays a route by running a program on an empty sketch: a cell is decided when a move or a sensor first asks for it.
import type { Size } from '../../../level/grid';
import type { Program } from '../../../level/level';
import type { Asker, Watcher } from '../code-runner';
import { CHOOSE, type Code, compile, FOR, WHILE, WIDTH } from '../flat-code';
import { GROUND, isOpen, NO_CELL, type Sketch, UNDECIDED, WALL } from './sketch';
import { Walker } from './walker';

/** The room that a route has: its open cells must fit a block of this size, wherever that lies around the start. */
export interface Room extends Size {
  facing: number;
}

/** Gives the kind of a cell that is asked for. A move must be given an open one. */
export type Decide = (sketch: Sketch, cell: number, asker: Asker) => number;

export interface Route {
  /** Without a target if `unused` is above 0. */
  sketch: Sketch;
  /** The decided cells, in the order in which they were asked for. */
  asked: number[];
  /** The start, and the end of each move. */
  stops: number[];
  /** How many different cells it stops on, after the start. */
  length: number;
  slides: number;
  /** How much of the program has not run by the last new stop: 1 for a block, and a share of 1 for a `for`'s passes. */
  unused: number;
}

/** Tells whether open cells still fit their room. */
export class Extent {
  private left = Infinity;
  private right = -Infinity;
  private top = Infinity;
  private bottom = -Infinity;

  constructor(
    private readonly room: Size,
    private readonly rowLength: number,
  ) {}

  get area(): number {
    return (this.right - this.left + 1) * (this.bottom - this.top + 1);
  }

  fits(cell: number): boolean {
    const x = cell % this.rowLength;
    const y = (cell - x) / this.rowLength;
    return (
      Math.max(this.right, x) - Math.min(this.left, x) < this.room.width &&
      Math.max(this.bottom, y) - Math.min(this.top, y) < this.room.height
    );
  }

  add(cell: number): void {
    const x = cell % this.rowLength;
    const y = (cell - x) / this.rowLength;
    this.left = Math.min(this.left, x);
    this.right = Math.max(this.right, x);
    this.top = Math.min(this.top, y);
    this.bottom = Math.max(this.bottom, y);
  }
}

/** How far the route had come at a stop where it could end. */
interface Ending extends Pick<Route, 'length' | 'slides' | 'unused'> {
  asked: number;
  stops: number;
}

export class RouteLayer extends Walker implements Watcher {
  override watcher = this;
  private readonly code: Code;
  /** The address of each block's first instruction. */
  private readonly blocks: number[] = [];
  /** By its address, whether an instruction has run and, for a `for`, the highest pass that it has begun. */
  private readonly begun: Uint8Array;
  private route!: Route;
  private extent!: Extent;
  private ending!: Ending;
  private wanted = 0;
  private decide!: Decide;

  constructor(
    program: Program,
    readonly room: Room,
  ) {
    super();
    const code = (this.code = compile(program));
    for (let at = 0; at < code.length; at += WIDTH)
      if (code[at]! <= CHOOSE || code[at] === FOR || code[at] === WHILE) this.blocks.push(at);
    this.begun = new Uint8Array(code.length);
  }

  /**
   * The target goes on the first new cell of ground by which the whole program has run and the route has `length` cells;
   * or, if the program ends or fails before, on the last one.
   */
  lay(length: number, decide: Decide): Route {
    const { room } = this;
    const width = 2 * room.width + 1;
    const start = room.height * width + room.width;
    const cells = new Uint8Array(width * (2 * room.height + 1));
    cells[start] = GROUND;
    const sketch = { width, cells, start, facing: room.facing, target: NO_CELL };
    const route = { sketch, asked: [], stops: [start], length: 0, slides: 0, unused: 0 } as Route;
    this.route = route;
    this.wanted = length;
    this.decide = decide;
    this.extent = new Extent(room, width);
    this.extent.add(start);
    this.begun.fill(0);
    this.noteEnding();
    this.reachesTarget(sketch, this.code);

    const { ending } = this;
    for (const cell of route.asked.splice(ending.asked)) cells[cell] = UNDECIDED;
    route.stops.length = ending.stops;
    route.length = ending.length;
    route.slides = ending.slides;
    route.unused = ending.unused;
    if (route.unused === 0) sketch.target = route.stops.at(-1)!;
    return route;
  }

  onLook(cell: number, asker: Asker): void {
    const { sketch } = this.route;
    const { cells } = sketch;
    if (cells[cell] !== UNDECIDED) return;
    const kind = this.extent.fits(cell) ? this.decide(sketch, cell, asker) : WALL;
    if (isOpen(kind)) this.extent.add(cell);
    this.route.asked.push(cell);
    cells[cell] = kind;
  }

  onInstruction(at: number): void {
    const { code, begun } = this;
    begun[at] ||= 1;
    const loop = at - WIDTH;
    if (at > 0 && code[loop] === FOR)
      begun[loop] = Math.max(begun[loop]!, code[loop + 1]! - this.passes[at]! + 1);
  }

  onStop(cell: number, hasSlid: boolean): void {
    const { route } = this;
    const { sketch } = route;
    const isNew = !route.stops.includes(cell);
    route.stops.push(cell);
    if (hasSlid) route.slides++;
    if (!isNew) return;
    route.length++;
    // A target on ice would stop earlier slides across it.
    if (sketch.cells[cell] !== GROUND) return;
    this.noteEnding();
    if (this.ending.unused === 0 && route.length >= this.wanted) sketch.target = cell;
  }

  private noteEnding(): void {
    const { asked, stops, length, slides } = this.route;
    let unused = 0;
    for (const at of this.blocks)
      unused += 1 - this.begun[at]! / (this.code[at] === FOR ? this.code[at + 1]! : 1);
    this.ending = { asked: asked.length, stops: stops.length, length, slides, unused };
  }
}
