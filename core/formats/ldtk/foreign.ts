// One level of an LDtk project, as a foreign map.
import type {
  LdtkDefinitions,
  LdtkEntity,
  LdtkLayer,
  LdtkLevel,
  LdtkRectangle,
  LdtkTile,
  LdtkTileset,
} from '../../../schemas/generated/types';
import { pointsIn } from '../../level/grid';
import { LIMITS } from '../../limits';
import { clipped, counted } from '../../wording';
import {
  type Box,
  type CellLayer,
  type Cutout,
  type ForeignMap,
  type ForeignObject,
  type Mark,
  type Pixel,
  refuseIfTooLarge,
  refuseIfTooMany,
  type Stamp,
} from '../maps/foreign-map';
import { cellForName } from '../maps/names';
import { linkedPath, type Note, notice, type Place, refuse, stemOf, within } from '../maps/source-file';
import { fieldOf } from './fields';

const USUAL_GRID = 16;

function offsetOf(layer: LdtkLayer): Pixel {
  return { x: layer.__pxTotalOffsetX ?? 0, y: layer.__pxTotalOffsetY ?? 0 };
}

class LevelReader {
  readonly notes: Note[] = [];
  /** The side of a cell of the level, in pixels. */
  readonly side: number;
  readonly size: { width: number; height: number };
  private readonly marks = new Map<string, Mark>();

  constructor(
    private readonly level: LdtkLevel,
    private readonly defs: LdtkDefinitions,
    private readonly project: Place,
  ) {
    this.side = this.chooseSide(level.layerInstances ?? []);
    this.size = { width: Math.ceil(level.pxWid / this.side), height: Math.ceil(level.pxHei / this.side) };
  }

  /** Layers may have grids of their own. The level takes that of its walls, or else of its IntGrids, or else of its tiles: the finest that fits. */
  private chooseSide(layers: readonly LdtkLayer[]): number {
    const grids = layers.filter(({ __type }) => __type === 'IntGrid');
    const walls = grids.filter((layer) =>
      [layer.__identifier, ...this.valuesOf(layer).map(({ identifier }) => identifier ?? '')].some(
        (name) => cellForName(name) === 'wall',
      ),
    );
    const tiled = layers.filter(({ __type }) => __type !== 'Entities');
    const sides = ([walls, grids, tiled, layers].find(({ length }) => length > 0) ?? [])
      .map(({ __gridSize }) => __gridSize)
      .sort((a, b) => a - b);
    const longest = Math.max(this.level.pxWid, this.level.pxHei);
    return sides.find((side) => longest / side <= LIMITS.mapSide) ?? sides.at(-1) ?? USUAL_GRID;
  }

  private definitionOf({
    layerDefUid,
  }: LdtkLayer): NonNullable<LdtkDefinitions['layers']>[number] | undefined {
    return this.defs.layers?.find(({ uid }) => uid === layerDefUid);
  }

  private valuesOf(layer: LdtkLayer): { value: number; identifier?: string | null; color?: string }[] {
    return (this.definitionOf(layer)?.intGridValues ?? []).map((each, index) => ({
      value: index + 1,
      ...each,
    }));
  }

  private tilesetOf(uid: number | null | undefined): LdtkTileset | undefined {
    return this.defs.tilesets?.find((tileset) => tileset.uid === uid);
  }

  private cutout(tileset: LdtkTileset | undefined, part: Box): Cutout | undefined {
    if (!tileset) return undefined;
    const at = within(this.project, 'defs', 'tilesets', this.defs.tilesets!.indexOf(tileset));
    if (tileset.relPath) return { sheet: { path: linkedPath(at.file.path, tileset.relPath), at }, part };
    const message = `the tileset "${clipped(tileset.identifier)}" is part of LDtk and has no file, so its pictures are left out`;
    if (!this.notes.some((note) => note.message === message))
      this.notes.push(notice('left-out', message, at));
    return undefined;
  }

  private tileArt(tileset: LdtkTileset | undefined, { src: [x = 0, y = 0] }: LdtkTile): Cutout | undefined {
    const side = tileset?.tileGridSize ?? 0;
    return this.cutout(tileset, { x, y, width: side, height: side });
  }

  private mark(key: string, make: () => Omit<Mark, 'key'>): Mark {
    if (!this.marks.has(key)) this.marks.set(key, { ...make(), key });
    return this.marks.get(key)!;
  }

  /** What a layer holds in each of its own cells. An auto-layer holds nothing: it only shows another layer. */
  private ownMarks(layer: LdtkLayer, at: Place): Map<number, Mark> {
    const { __identifier: name, __cWid: columns, __cHei: rows, __gridSize: side, intGridCsv } = layer;
    if (layer.__type === 'IntGrid' && intGridCsv && intGridCsv.length !== columns * rows)
      refuse(
        'size',
        `the layer "${clipped(name)}" has ${counted(intGridCsv.length, 'value')}, but is ${columns} x ${rows}`,
        within(at, 'intGridCsv'),
      );
    const marks = new Map<number, Mark>();
    const definitions = this.valuesOf(layer);
    for (const [index, value] of intGridCsv?.entries() ??
      layer.intGrid?.map(({ coordId, v }) => [coordId, v + 1] as const) ??
      []) {
      if (value <= 0) continue;
      const { identifier, color } = definitions.find((each) => each.value === value) ?? {};
      marks.set(
        index,
        this.mark(`${name}:${identifier ?? value}`, () => ({
          group: 'values',
          names: identifier ? [identifier] : [],
          art: color,
        })),
      );
    }
    const tileset = this.tilesetOf(layer.__tilesetDefUid);
    for (const tile of layer.gridTiles ?? []) {
      const [x = 0, y = 0] = tile.px;
      const mark = this.mark(`${tileset?.identifier ?? name}:${tile.t ?? tile.src.join()}`, () => ({
        group: 'tiles',
        names: (tileset?.enumTags ?? []).flatMap(({ enumValueId, tileIds }) =>
          tileIds.includes(tile.t ?? -1) ? enumValueId : [],
        ),
        art: this.tileArt(tileset, tile),
      }));
      marks.set(Math.floor(y / side) * columns + Math.floor(x / side), mark);
    }
    return marks;
  }

  /** Each cell of the level takes what the layer has under its middle. */
  cellLayer(layer: LdtkLayer, at: Place): CellLayer | [] {
    const own = this.ownMarks(layer, at);
    if (own.size === 0) return [];
    const { __identifier: name, __gridSize: side } = layer;
    if (side < this.side && layer.__type === 'IntGrid')
      this.notes.push(
        notice(
          'left-out',
          `the layer "${clipped(name)}" has a finer grid than the level, so only the middle of each cell counts`,
          at,
        ),
      );
    const offset = offsetOf(layer);
    const marks = pointsIn({ x: 0, y: 0, ...this.size }).map((cell) => {
      const x = Math.floor(((cell.x + 0.5) * this.side - offset.x) / side);
      const y = Math.floor(((cell.y + 0.5) * this.side - offset.y) / side);
      return x >= 0 && x < layer.__cWid ? own.get(y * layer.__cWid + x) : undefined;
    });
    const hasGrid = this.level.layerInstances?.some(({ __type }) => __type === 'IntGrid');
    return { name, otherNames: [], isArt: layer.__type !== 'IntGrid' && hasGrid, marks };
  }

  stamps(layer: LdtkLayer, at: Place): Stamp[] {
    const { __gridSize: side, __cWid: columns, __opacity: opacity = 1 } = layer;
    const tiles = [...(layer.autoLayerTiles ?? []), ...(layer.gridTiles ?? [])];
    if (layer.visible === false) {
      if (tiles.length > 0)
        this.notes.push(
          notice(
            'left-out',
            `the layer "${clipped(layer.__identifier)}" is hidden, so it is left out of the backdrop`,
            at,
          ),
        );
      return [];
    }
    const offset = offsetOf(layer);
    // As in LDtk, an IntGrid that has no tiles shows its colours.
    if (tiles.length === 0)
      return [...this.ownMarks(layer, at)].flatMap(([index, { art }]) => {
        const [x, y] = [offset.x + (index % columns) * side, offset.y + Math.floor(index / columns) * side];
        return art ? { art, x, y, size: { width: side, height: side }, opacity } : [];
      });
    const tileset = this.tilesetOf(layer.__tilesetDefUid);
    const { tilePivotX = 0, tilePivotY = 0 } = this.definitionOf(layer) ?? {};
    // An auto-layer's tiles have their pivot in their place already.
    const spare = layer.gridTiles?.length ? side - (tileset?.tileGridSize ?? side) : 0;
    return tiles.flatMap((tile) => {
      const {
        px: [x = 0, y = 0],
        f: flips = 0,
        a: alpha = 1,
      } = tile;
      const art = this.tileArt(tileset, tile);
      const flip = { x: Boolean(flips & 1), y: Boolean(flips & 2) };
      return art
        ? {
            art,
            x: offset.x + x + spare * tilePivotX,
            y: offset.y + y + spare * tilePivotY,
            flip,
            opacity: opacity * alpha,
          }
        : [];
    });
  }

  background(at: Place): Stamp[] {
    const { bgRelPath, __bgPos: position, bgPos } = this.level;
    if (!bgRelPath || !position) return [];
    const {
      cropRect: [left = 0, top = 0, width = 0, height = 0],
      scale: [across = 1, down = 1],
      topLeftPx: [x = 0, y = 0],
    } = position;
    const sheet = { path: linkedPath(this.project.file.path, bgRelPath), at: within(at, 'bgRelPath') };
    if (bgPos === 'Repeat') return [{ art: { sheet }, x, y, repeat: { x: true, y: true } }];
    return [
      {
        art: { sheet, part: { x: left, y: top, width, height } },
        x,
        y,
        size: { width: width * across, height: height * down },
      },
    ];
  }

  private sprite(rectangle: LdtkRectangle | undefined): Cutout | undefined {
    if (!rectangle) return undefined;
    const [x = 0, y = 0, width = 0, height = 0] = rectangle.srcRect ?? [
      rectangle.x,
      rectangle.y,
      rectangle.w,
      rectangle.h,
    ];
    return this.cutout(this.tilesetOf(rectangle.tilesetUid), { x, y, width, height });
  }

  object(entity: LdtkEntity, layer: LdtkLayer, at: Place): ForeignObject {
    const { __gridSize: side } = layer;
    const {
      px: [x = 0, y = 0],
      __pivot: [pivotX = 0, pivotY = 0] = [],
      width = side,
      height = side,
    } = entity;
    const offset = offsetOf(layer);
    const definition = this.defs.entities?.find(({ uid }) => uid === entity.defUid);
    return {
      at,
      key: entity.iid,
      name: '',
      className: entity.__identifier,
      box: { x: offset.x + x - pivotX * width, y: offset.y + y - pivotY * height, width, height },
      art: this.sprite(definition?.tileRect ?? entity.__tile) ?? definition?.color,
      fields: (entity.fieldInstances ?? []).map((field) => fieldOf(field, this.defs, offset, side)),
    };
  }
}

/** `project` is the file that holds `defs`, from which the paths of pictures start. */
export function foreignLdtk(level: LdtkLevel, at: Place, defs: LdtkDefinitions, project: Place): ForeignMap {
  const { identifier: name, pxWid, pxHei, __bgColor: color } = level;
  // LDtk lists the top layer first.
  const layers = (level.layerInstances ?? [])
    .map((layer, index) => [layer, within(at, 'layerInstances', index)] as const)
    .reverse();
  refuseIfTooMany(
    name,
    layers.map(([layer]) => layer.entityInstances?.length ?? 0),
    at,
  );
  const reader = new LevelReader(level, defs, project);
  const { size, side } = reader;
  refuseIfTooLarge(name, size, within(at, 'pxWid'));
  const ground = color ? [{ art: color, x: 0, y: 0, size: { width: pxWid, height: pxHei } }] : [];
  return {
    at,
    name,
    identity: level.iid ?? `${stemOf(project.file.path)}/${name}`,
    ...size,
    cell: { width: side, height: side },
    layers: layers.flatMap((entry) => reader.cellLayer(...entry)),
    stamps: [...ground, ...reader.background(at), ...layers.flatMap((entry) => reader.stamps(...entry))],
    objects: layers.flatMap(([layer, place]) =>
      (layer.entityInstances ?? []).map((entity, index) =>
        reader.object(entity, layer, within(place, 'entityInstances', index)),
      ),
    ),
    fields: (level.fieldInstances ?? []).map((field) => fieldOf(field, defs, { x: 0, y: 0 }, side)),
    notes: reader.notes,
  };
}
