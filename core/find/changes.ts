// What a replacement would make of each match, before any level is touched.
import type { CheckedLevel } from '../check/check-level';
import { readOwnValue } from '../edit/own-keys';
import { applyEdits } from '../json/text';
import { isList, valueAt } from '../json/value';
import type { Catalogue, ObjectType } from '../level/catalogue';
import type { Schema } from '../level/fields';
import { readTyped } from '../level/read-typed';
import { clipped, someNames } from '../wording';
import { fold, spansIn } from './fold';
import { keyOfMatch, type Match } from './match';
import { cellNamed, type Query, typeNamed } from './query';

export interface Change {
  match: Match;
  key: string;
  /** The new value, in the form of `match.value`. */
  to: string;
  /** The same as JSON, for a value that is simply written in place of the old. */
  json?: string;
  /** Why the match cannot have it, in lower case and without a full stop. */
  fault?: string;
}

/** Why a match is left as it is, as the end of a sentence. */
export interface Left {
  left: string;
}

type NewValue = Pick<Change, 'to' | 'json' | 'fault'>;

type Choice = string | number | boolean;

const PARTLY: Left = { left: 'a name, a choice or a reference is replaced only as a whole' };
const FIXED: Left = { left: 'positions, sizes, slugs, backdrops and par are not replaced' };
const SAME: Left = { left: 'the value would stay the same' };

function asText(to: string): NewValue {
  return { to, json: JSON.stringify(to) };
}

function choiceFrom(typed: string, name: string, choices: readonly Choice[]): NewValue {
  const choice = choices.find((each) => fold(String(each)) === fold(typed.trim()));
  if (choice !== undefined) return { to: String(choice), json: JSON.stringify(choice) };
  return { to: typed, fault: `${name} must be one of ${someNames(choices.map(String))}` };
}

function choicesOf(schema: Schema | undefined): readonly Choice[] | undefined {
  if (schema?.const !== undefined) return [schema.const as Choice];
  return schema?.type === 'boolean' ? [true, false] : (schema?.enum ?? schema?.['x-choices']);
}

/** Reads `typed` as the field's own control would. */
function wholeValue({ sort, schema, field = '', path }: Match, level: unknown, typed: string): NewValue {
  const old = valueAt(level, path);
  const choices = choicesOf(schema);
  if (choices) return choiceFrom(typed, field, choices);
  if (sort === 'title' || (!schema && typeof old === 'string')) return asText(typed);
  const read = schema ? readTyped(typed, schema, true) : readOwnValue(typed, old);
  if (read.fault !== undefined) return { to: typed, fault: `${field}: ${read.fault.replace(/\.$/, '')}` };
  if ('json' in read) return { to: read.json, json: read.json };
  return { to: String(read.value), json: JSON.stringify(read.value) };
}

function isReference({ sort, value }: Match, level: unknown): boolean {
  const objects = valueAt(level, ['objects']);
  const isField = sort === 'rule' || sort === 'field' || sort === 'project field';
  return isField && isList(objects) && objects.some((object) => valueAt(object, ['id']) === value);
}

/** A query with the text to put in its place. */
export class Replacement {
  private readonly types = new Map<Catalogue, ObjectType | undefined>();

  /** `catalogues` are those of all the levels, since a type that one of them lacks is a fault there, and no mere text. */
  constructor(
    private readonly query: Query,
    readonly typed: string,
    catalogues: Iterable<Catalogue>,
  ) {
    for (const catalogue of catalogues) this.types.set(catalogue, typeNamed(typed, catalogue));
  }

  of(match: Match, checked: CheckedLevel): Change | Left {
    const value = this.newValue(match, checked);
    if ('left' in value) return value;
    return value.to === match.value && !value.fault ? SAME : { match, key: keyOfMatch(match), ...value };
  }

  private newValue(match: Match, { value: level, catalogue }: CheckedLevel): NewValue | Left {
    const { typed } = this;
    if (match.isFixed) return FIXED;
    if (match.fit === 'name') return PARTLY;
    if (match.sort === 'object') return this.newType(catalogue);
    if (match.sort === 'cells') {
      const cell = cellNamed(typed);
      return cell ? { to: cell } : { left: `"${clipped(typed)}" is no kind of cell` };
    }
    if (match.fit === 'whole') return wholeValue(match, level, typed);
    if (choicesOf(match.schema) || isReference(match, level)) return PARTLY;
    const edits = spansIn(match.value, this.query.text).map((span) => ({ ...span, content: typed }));
    const to = applyEdits(match.value, edits);
    return match.sort === 'id' ? { to } : asText(to);
  }

  private newType(catalogue: Catalogue): NewValue | Left {
    const type = this.types.get(catalogue);
    if (type) return { to: type.name };
    const elsewhere = [...this.types.values()].find(Boolean);
    return elsewhere
      ? { to: elsewhere.name, fault: `its project has no type "${elsewhere.name}"` }
      : { left: `"${clipped(this.typed)}" is no type of object` };
  }
}

/** Someone who replaces "ice" by "lava" means the cells, and not the title "A Nice Day". */
export function changesMap({ match }: Change): boolean {
  return match.sort === 'object' || match.sort === 'cells';
}
