import { type JsonPath, pathName } from '../json/value';
import type { Schema } from '../level/fields';
import type { Point } from '../level/grid';

/** What sort of thing was found, in the words that the list of results shows. */
export type Sort =
  | 'object'
  | 'cells'
  | 'title'
  | 'note'
  | 'id'
  | 'rule'
  | 'field'
  | 'project field'
  | 'own key';

/** One thing that a search found in a level. */
export interface Match {
  sort: Sort;
  /** The value's path in the level. For an object it leads to its type, and for cells to the first of them. */
  path: JsonPath;
  /** As it is written: a text, a number, or the name of a type or a cell kind. */
  value: string;
  /**
   * How the query fits: it is the whole value, or the whole name of the field; it is a part of the value; or it is only
   * a part of a name.
   */
  fit: 'whole' | 'text' | 'name';
  /** The id of the object that it belongs to. */
  object?: string;
  /** Of a field: its dotted name, below `rules` or its object. */
  field?: string;
  schema?: Schema;
  /** The file leaves the field out, and `value` is its default. */
  isDefault?: boolean;
  /** Other things depend on it, as on a slug, a position or a par, so Replace leaves it alone. */
  isFixed?: boolean;
  cell?: Point;
  /** Of cells. */
  count?: number;
}

/** The same for a match in a level's saved text and in its edited one, as long as the edits have left it alone. */
export function keyOfMatch({ sort, path, value, object }: Match): string {
  const place = sort === 'cells' ? [] : object === undefined ? path : [object, ...path.slice(2)];
  return `${sort} ${pathName(place)} ${value}`;
}
