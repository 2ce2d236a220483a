// Finds a query in a level. It reads the parsed value, and so finds what it can in a level with any number of errors.
import { visibleCells } from '../art/level';
import type { CheckedLevel } from '../check/check-level';
import { isList, isObject, type JsonObject } from '../json/value';
import { type Catalogue, PLAIN_MODEL } from '../level/catalogue';
import { CELL_KINDS } from '../level/cell-kinds';
import type { SchemaFile } from '../level/fields';
import type { Point } from '../level/grid';
import { isPoint } from '../level/layout';
import type { Cell } from '../level/level';
import { notesOf } from '../level/notes';
import { SchemaNode } from '../level/schema-node';
import { versionOf } from '../level/versions';
import { memoizeWeak } from '../memoize';
import { FieldFinder } from './field-finder';
import { FieldNode, type FieldSearch } from './field-node';
import { foldName } from './fold';
import type { Match } from './match';
import { cellNamed, type Query, typeNamed } from './query';

/** The map and the solution are not read as fields, and the others are found in ways of their own. */
const LEVEL_KEYS_APART = new Set(['map', 'optimalSolution', 'title', 'objects']);
const WITH_NOTES_APART = new Set([...LEVEL_KEYS_APART, 'notes']);
const OBJECT_KEYS_APART = new Set(['id', 'type']);

interface TypeSearch {
  fields: FieldNode;
  /** How the query fits the type itself. */
  fit?: Match['fit'];
}

/** The map as it is drawn. Reading a layout is slow, so that is done only where walls may stand in for furniture. */
function rowsOf(checked: CheckedLevel, { map, objects }: JsonObject, kind: Cell): readonly unknown[] {
  const mayDiffer =
    checked.kind.map.furnitureOnWall && isList(objects) && (kind === 'wall' || kind === 'ground');
  if (mayDiffer && checked.layout) return visibleCells(checked.layout);
  return isList(map) ? map : [];
}

/** The first cell of a kind, if there is one, and how many there are. */
function cellsIn(rows: readonly unknown[], kind: Cell): { cell?: Point; count: number } {
  let cell: Point | undefined;
  let count = 0;
  rows.forEach((row, y) => {
    if (!isList(row) && typeof row !== 'string') return;
    const spelling = isList(row) ? kind : CELL_KINDS[kind].symbol;
    for (let x = row.indexOf(spelling); x >= 0; x = row.indexOf(spelling, x + 1)) {
      cell ??= { x, y };
      count++;
    }
  });
  return { cell, count };
}

/** One query, in the levels that have one schema and version. */
class LevelSearch {
  private readonly fields: FieldSearch;
  private readonly level: FieldNode;
  private readonly types = new Map<string, TypeSearch>();
  private matches: Match[] = [];

  constructor(
    private readonly query: Query,
    private readonly schema: SchemaFile,
    private readonly catalogue: Catalogue,
    version: number,
  ) {
    const namesThing = (typeNamed(query.typed, catalogue) ?? cellNamed(query.typed)) !== undefined;
    const rules = Object.keys(SchemaNode.of(schema).child('rules')?.schema.properties ?? {});
    const namesRule = rules.map(foldName).includes(query.field.join('.').replace(/^rules\./, ''));
    this.fields = { query, version, namesThing, namesRule };
    this.level = new FieldNode(this.fields, SchemaNode.of(schema));
  }

  in(checked: CheckedLevel, level: JsonObject): Match[] {
    this.matches = [];
    const objects = isList(level.objects) ? level.objects : [];
    this.findTitles(level.title);
    objects.forEach((object, index) => isObject(object) && this.findObject(object, index));
    this.findCells(checked, level);
    for (const { index, text, cell } of notesOf(level))
      if (this.query.isIn(text))
        this.matches.push({ sort: 'note', path: ['notes', index, 'text'], value: text, fit: 'text', cell });
    const fields = new FieldFinder(this.query, this.matches, (schema) =>
      checked.kind.whyUnused?.(level, schema),
    );
    const apart = this.level.child('notes').node ? WITH_NOTES_APART : LEVEL_KEYS_APART;
    fields.findIn(level, this.level, apart, { at: [], projectFields: this.catalogue.project?.levelFields });
    objects.forEach((object, index) => {
      if (!isObject(object) || typeof object.type !== 'string') return;
      fields.findIn(object, this.typeCalled(object.type).fields, OBJECT_KEYS_APART, {
        at: ['objects', index],
        id: typeof object.id === 'string' ? object.id : undefined,
        projectFields: this.catalogue.get(object.type)?.ownFields,
      });
    });
    return this.matches;
  }

  /** Whether the query has the form `key = value`, for this key and value. */
  private asksFor(key: string, value: string): boolean {
    const { query } = this;
    return (
      query.asksForField && query.field.join('.') === key && (query.value === '' || query.hasValue(value))
    );
  }

  private findTitles(titles: unknown): void {
    for (const [locale, value] of Object.entries(isObject(titles) ? titles : {})) {
      if (typeof value !== 'string') continue;
      const isAsked =
        this.query.asksForField &&
        (this.asksFor('title', value) || this.asksFor(`title.${foldName(locale)}`, value));
      const fit = isAsked ? 'whole' : this.query.isIn(value) && 'text';
      if (fit) this.matches.push({ sort: 'title', path: ['title', locale], value, fit, field: locale });
    }
  }

  private typeCalled(name: string): TypeSearch {
    let known = this.types.get(name);
    if (!known) {
      const { title = name, playsAs = name } = this.catalogue.get(name) ?? {};
      const anyObject = SchemaNode.of(this.schema).child('objects')?.child(0);
      // A type that the schema lacks still has the keys of every object.
      const node = anyObject?.narrowedTo({ type: name }).narrowedTo({ type: PLAIN_MODEL });
      const wanted = this.query.name;
      const names = [name, title].map(foldName);
      const isWhole = names.includes(wanted) || this.asksFor('type', name);
      // A project's type that is like a drunk is a drunk, to someone who looks for those.
      const isPart = wanted !== '' && (names.some((each) => each.includes(wanted)) || playsAs === wanted);
      const fit = isWhole ? 'whole' : isPart ? 'name' : undefined;
      known = { fields: new FieldNode(this.fields, node, [name]), fit };
      this.types.set(name, known);
    }
    return known;
  }

  private findObject(fields: JsonObject, index: number): void {
    const { type, id } = fields;
    const object = typeof id === 'string' ? id : undefined;
    const cell = isPoint(fields) ? { x: fields.x, y: fields.y } : undefined;
    const fit = typeof type === 'string' && this.typeCalled(type).fit;
    if (fit)
      this.matches.push({ sort: 'object', path: ['objects', index, 'type'], value: type, fit, object, cell });
    else if (object !== undefined && this.query.isIn(object))
      this.matches.push({
        sort: 'id',
        path: ['objects', index, 'id'],
        value: object,
        fit: 'text',
        object,
        cell,
      });
  }

  private findCells(checked: CheckedLevel, level: JsonObject): void {
    for (const kind of this.query.cells) {
      const { cell, count } = cellsIn(rowsOf(checked, level, kind), kind);
      const fit = cellNamed(this.query.typed) === kind ? 'whole' : 'name';
      if (cell)
        this.matches.push({ sort: 'cells', path: ['map', cell.y, cell.x], value: kind, fit, cell, count });
    }
  }
}

/** The function that finds `query` in a level. It remembers each level's matches, so an edit searches only its own again. */
export function searchFor(query: Query): (checked: CheckedLevel) => Match[] {
  const searches = memoizeWeak<SchemaFile, Map<number, LevelSearch>>(() => new Map());
  return memoizeWeak((checked: CheckedLevel) => {
    const { value, schema, catalogue } = checked;
    if (!isObject(value)) return [];
    const [known, version] = [searches(schema), versionOf(value)];
    if (!known.has(version)) known.set(version, new LevelSearch(query, schema, catalogue, version));
    return known.get(version)!.in(checked, value);
  });
}
