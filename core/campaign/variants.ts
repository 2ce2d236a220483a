// A variant is a named alternative of a level. Its file holds the level's text as lines, so that any text comes back
// byte for byte, and no program that looks for levels takes it for one.
import { isVariantFile } from '../../schemas/generated/validators';
import schema from '../../schemas/variant.schema.json';
import type { StoredFile } from '../host/host';
import { formatFile } from '../json/format';
import { patchText } from '../json/patch';
import { valueAt, withValue } from '../json/value';
import { nameByPath } from '../level/near-miss';
import { parseFile } from '../level/parse';
import { error, type Finding, locate } from '../level/problem';
import { schemaFaults } from '../level/schema-findings';

const LONGEST_VARIANT_NAME = schema.properties.name.maxLength;
/** Stands in where a broken file has no name to read. */
const NAMELESS = 'Unnamed';

export interface Variant {
  file: StoredFile;
  name: string;
  /** The level. Absent where the file has a `fault`. */
  text?: string;
  /** With the file's path and the line. */
  fault?: string;
}

function findingsOf(value: unknown): Finding[] {
  const version = valueAt(value, ['formatVersion']);
  if (valueAt(value, ['kind']) !== 'variant')
    return [error('schema', 'this is not a variant, which has "kind": "variant"', [])];
  if (typeof version !== 'number' || version <= 1)
    return schemaFaults(isVariantFile, value, nameByPath).map(({ finding }) => finding);
  const message = `formatVersion is ${version}, but this Parlour reads variants only up to 1; a newer Parlour is needed`;
  return [error('format-version', message, ['formatVersion'])];
}

export function readVariant(file: StoredFile): Variant {
  const { value, problem: unparsed } = parseFile(file);
  const problem = unparsed ?? locate(file.text, findingsOf(value))[0];
  if (!problem && isVariantFile(value)) return { file, name: value.name, text: value.lines.join('\n') };
  const name = valueAt(value, ['name']);
  return {
    file,
    name: typeof name === 'string' && name.trim() ? name.slice(0, LONGEST_VARIANT_NAME) : NAMELESS,
    fault: `${file.path}:${problem?.line}:${problem?.column}: ${problem?.message}`,
  };
}

/** The text of a variant's file. Given the file that it replaces, it keeps all else that that holds. */
export function variantFileText(name: string, text: string, old?: StoredFile): string {
  const lines = text.split('\n');
  if (!old) return formatFile({ kind: 'variant', formatVersion: 1, name, lines });
  const { value } = parseFile(old);
  return patchText(old.text, value, withValue(withValue(value, ['name'], name), ['lines'], lines));
}

type Named = readonly Pick<Variant, 'name'>[];

/** Why a variant cannot be called this, beside the `others` of its level. The name never reaches a path. */
export function variantNameFault(name: string, others: Named): string | undefined {
  if (name.trim() === '') return 'a name must not be blank';
  if (Array.from(name).length > LONGEST_VARIANT_NAME)
    return `a name has at most ${LONGEST_VARIANT_NAME} characters`;
  const isTaken = others.some((other) => other.name.normalize() === name.normalize());
  return isTaken ? `another variant is called “${name}”` : undefined;
}

/** `wanted`, cut to fit and numbered if need be. */
export function freeVariantName(wanted: string, others: Named): string {
  for (let count = 1; ; count++) {
    const ending = count > 1 ? ` (${count})` : '';
    const letters = Array.from(wanted).slice(0, LONGEST_VARIANT_NAME - ending.length);
    const name = letters.join('') + ending;
    if (!variantNameFault(name, others)) return name;
  }
}
