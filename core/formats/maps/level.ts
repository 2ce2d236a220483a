// A foreign map as a level: a draft that has no other error, as far as the map allows.
import { dequal } from 'dequal';
import { isObject, type JsonObject, without } from '../../json/value';
import { takesRoom } from '../../level/catalogue';
import { canStandOn, CELL_KINDS } from '../../level/cell-kinds';
import { contains, coordinatesOf, fitsOnMap, type Point, pointsIn, rectOf, wholeMap } from '../../level/grid';
import { type Cell, COUNT_KEYS, type LevelObject, type Mapping } from '../../level/level';
import type { LevelKind } from '../../level/level-kind';
import { FORMAT_VERSION } from '../../limits';
import type { Cast } from './cast';
import { paintLayers, paintShape } from './cells';
import { type ForeignMap, mapName } from './foreign-map';
import type { Setting } from './guess';
import type { LevelIdentity } from './level-ids';
import type { Figure } from './mapping';
import { type FieldKeys, ObjectMaker } from './objects';
import { type Note, notice, type Place, refuse } from './source-file';
import { FreeCells, nearestTo } from './stand-ins';

const LONGEST_TITLE = 80;
const FIGURE_NOUNS = { player: 'start', target: 'target' };

export interface LevelOrder extends Setting, LevelIdentity {
  cast: Cast;
  mapping: Mapping;
  keys: FieldKeys;
  slug: string;
  /** The path of its picture from the level's folder. */
  backdrop?: string;
}

/** The objects of a new level of this kind. A level cannot be played without one of each of their types. */
export function neededBy(kind: LevelKind): readonly LevelObject[] {
  return Object.values(kind.templates)[0]!.objects ?? [];
}

class LevelMaker {
  readonly notes: Note[] = [];
  readonly maker: ObjectMaker;
  readonly cells: Cell[][];
  readonly objects: LevelObject[];
  private readonly map: ForeignMap;
  private readonly marked: Partial<Record<Figure, Point>>;
  private readonly free: FreeCells;

  constructor(private readonly order: LevelOrder) {
    const { cast, mapping, catalogue, keys } = order;
    this.map = cast.map;
    ({ cells: this.cells, figures: this.marked } = paintLayers(this.map, mapping));
    for (const { object, cell } of cast.shapes) paintShape(this.cells, this.map, object, cell);
    this.maker = new ObjectMaker(cast, catalogue, keys, this.notes);
    this.objects = this.maker.objects();
    this.objects.forEach((object) => this.layUnder(object));
    this.free = new FreeCells(
      this.cells,
      this.objects.map((object) => ({ ...rectOf(object), isSolid: this.isSolid(object) })),
    );
  }

  private isSolid({ type }: LevelObject): boolean {
    return takesRoom(this.order.catalogue.get(type)?.layer);
  }

  /** Furniture needs wall under it in one kind of level and floor in another, whatever the map has there. */
  private layUnder(object: LevelObject): void {
    const { catalogue, kind } = this.order;
    if (catalogue.get(object.type)?.layer !== 'furniture') return;
    for (const { x, y } of pointsIn(rectOf(object)))
      if (kind.map.furnitureOnWall) this.cells[y]![x] = 'wall';
      else if (!canStandOn(this.cells[y]![x])) this.cells[y]![x] = 'ground';
  }

  private isUnderSolid(point: Point): boolean {
    return this.objects.some((object) => this.isSolid(object) && contains(rectOf(object), point));
  }

  private canStand(point: Point): boolean {
    return (
      canStandOn(this.cells[point.y]?.[point.x]) && !this.isUnderSolid(point) && !this.free.isTaken(point)
    );
  }

  /** Where the map has too few free cells around `center`, the nearest others are made ground. */
  private makeRoom(center: Point, count: number): void {
    const cleared: Point[] = [];
    for (const point of this.free.roomAround(center) < count
      ? nearestTo(pointsIn(wholeMap(this.map)), center)
      : []) {
      if (this.free.isOpen(point) || this.isUnderSolid(point)) continue;
      this.cells[point.y]![point.x] = 'ground';
      this.free.clear(point);
      cleared.push(point);
      if (this.free.roomAround(center) >= count) break;
    }
    if (cleared.length > 0)
      this.tell(
        `${mapName(this.map.name)} has too little room, so these cells are made ground: ${cleared.map(coordinatesOf).join(', ')}`,
      );
  }

  private tell(message: string, at = this.map.at): void {
    this.notes.push(notice('placed', message, at));
  }

  /** Those that the map or the earlier level has take their cells first, so that no other is put there. */
  figures(names: readonly Figure[]): Partial<Record<Figure, Point & JsonObject>> {
    const { cast, earlier } = this.order;
    const wishes = names.map((figure) => {
      const role = cast.roles.find(({ type }) => type === figure);
      const given = role ? this.maker.rectOf(role) : this.marked[figure];
      const wanted = given ?? earlier?.[figure];
      return {
        figure,
        role,
        given,
        kept: wanted && this.canStand(wanted) ? this.free.take(wanted) : undefined,
      };
    });
    let other = wishes.find(({ kept }) => kept)?.kept;
    const entries = wishes.map(({ figure, role, given, kept }) => {
      const point = kept ?? this.standIn(figure, given, other, role?.object.at);
      other ??= point;
      return [figure, { ...earlier?.[figure], ...point, ...(role && this.maker.fieldsOf(role)) }] as const;
    });
    return Object.fromEntries(entries);
  }

  /** `given` is where the map has the figure, and `other` where the other figure stands. */
  private standIn(figure: Figure, given: Point | undefined, other: Point | undefined, at?: Place): Point {
    const { free, map } = this;
    const [noun, name] = [FIGURE_NOUNS[figure], mapName(map.name)];
    // The largest open area may be the street around a diner, so the player starts by its furniture.
    const { kind, catalogue } = this.order;
    const model = neededBy(kind).at(-1);
    const near =
      given ?? (model && this.objects.find(({ type }) => catalogue.get(type)?.playsAs === model.type));
    const find = (): Point | undefined =>
      near ? free.nearest(near) : other ? free.walkFrom(other) : free.middle();
    let point = find();
    if (!point)
      this.makeRoom(other ?? given ?? { x: Math.floor(map.width / 2), y: Math.floor(map.height / 2) }, 2);
    point ??= find() ?? refuse('size', `${name} is too small to hold a ${noun}`, map.at);
    const why = given
      ? `the ${noun} of ${name} at ${coordinatesOf(given)} is not on a free cell, so it`
      : `${name} has no ${noun}, so one`;
    this.tell(`${why} is put at ${coordinatesOf(point)}`, at);
    return point;
  }

  /** Adds each type that a new level of this kind has and the map lacks, since the level could not be played without. */
  supply(needed: readonly LevelObject[], start: Point): void {
    const { catalogue, earlier } = this.order;
    const present = new Set(this.objects.map(({ type }) => catalogue.get(type)?.playsAs));
    const lacking = new Set(needed.map(({ type }) => type).filter((type) => !present.has(type)));
    const hasId = (id: string): boolean => this.objects.some((object) => object.id === id);
    const added: string[] = [];
    for (const type of lacking) {
      const before = (earlier?.objects ?? []).filter((object) => object.type === type);
      const stillFits = (object: LevelObject): boolean =>
        !hasId(object.id) &&
        fitsOnMap(rectOf(object), this.map) &&
        (!this.isSolid(object) || pointsIn(rectOf(object)).every((point) => this.canStand(point)));
      if (before.length > 0 && before.every(stillFits)) {
        this.objects.push(...before);
        for (const point of before.flatMap((object) => pointsIn(rectOf(object)))) this.free.take(point);
        continue;
      }
      if (added.length === 0) this.makeRoom(start, 2 * needed.length + 1);
      for (const model of needed.filter((object) => object.type === type)) {
        const point = this.isSolid(model) ? this.free.forFurniture(start) : this.free.nextTo(start);
        if (!point) continue;
        let id = model.id;
        while (hasId(id)) id += '-2';
        this.objects.push({ id, type, ...point });
        this.layUnder(this.objects.at(-1)!);
        added.push(`${type} at ${coordinatesOf(point)}`);
      }
    }
    if (added.length > 0)
      this.tell(
        `${mapName(this.map.name)} lacks what a ${this.order.kind.name} needs, so these are added: ${added.join(', ')}`,
      );
  }
}

function titleOf({ name }: ForeignMap): string {
  return Array.from(name.replaceAll('_', ' ').trim()).slice(0, LONGEST_TITLE).join('') || 'Map';
}

export function levelFrom(order: LevelOrder): { value: JsonObject; notes: Note[] } {
  const { cast, kind, slug, backdrop, earlier } = order;
  const { map } = cast;
  const { objects: _, ...template } = Object.values(kind.templates)[0]!;
  const level = new LevelMaker(order);
  const { player, target } = level.figures(kind.hasTarget ? ['player', 'target'] : ['player']);
  level.supply(neededBy(kind), player!);
  const { cells, objects, notes, maker } = level;
  const start = {
    kind: template.kind,
    formatVersion: template.formatVersion,
    id: order.id,
    slug,
    title: { en: titleOf(map) },
  };
  const base: JsonObject = { ...(earlier ?? { ...start, ...template }) };
  const all = {
    ...base,
    ...(backdrop && { formatVersion: FORMAT_VERSION }),
    width: map.width,
    height: map.height,
    map:
      kind.map.coding === 'names'
        ? cells
        : cells.map((row) => row.map((cell) => CELL_KINDS[cell].symbol).join('')),
    player,
    ...(target && { target }),
    objects: objects.length > 0 ? objects : undefined,
    ...(backdrop && { backdrop: { ...(isObject(base.backdrop) && base.backdrop), image: backdrop } }),
    ...maker.levelFields(),
  };
  const value = without(
    all,
    Object.entries(all).flatMap(([key, entry]) => (entry === undefined ? key : [])),
  );
  const isUnchanged = dequal(value, earlier);
  return { value: isUnchanged ? value : without(value, [...COUNT_KEYS, 'optimalSearch']), notes };
}
