// Keys and words that are nearly, but not quite, ones that Parlour knows.
import distance from 'damerau-levenshtein';
import { isList, isObject, type JsonPath, pathName } from '../json/value';
import { LIMITS } from '../limits';
import { clipped } from '../wording';
import { sinceOf, withoutUnit } from './fields';
import { type Finding, warning } from './problem';
import type { SchemaNode } from './schema-node';
import { versionOf } from './versions';

/** How a message names the value at a path. */
export type Namer = (path: JsonPath) => string;

export const nameByPath: Namer = (path) => clipped(pathName(path), 200) || 'the file';

/** Spelling without case, full-width forms, spaces, hyphens and underscores. */
export function bare(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[\s_-]/g, '');
}

/** The slips of the finger between two bare words; Infinity where there are too many for the one to be meant as the other. */
function slips(written: string, known: string): number {
  if (written === known) return 0;
  const most = Math.min(written.length, known.length) < 3 ? 0 : known.length < 9 ? 1 : 2;
  // Another first letter makes another word, as "weight" is to "height". One that is lost, doubled or swapped does not.
  const startsAlike = written[0] === known[0] || written[0] === known[1] || written[1] === known[0];
  if (!startsAlike || Math.abs(written.length - known.length) > most) return Infinity;
  const { steps } = distance(written, known);
  return steps <= most ? steps : Infinity;
}

/** The known word that `written` is a near miss of, if any. A key without its unit, such as `timeLimit`, is one. */
export function nearest(written: string, known: readonly string[]): string | undefined {
  const word = bare(written);
  const scores = known.map((each) => (bare(withoutUnit(each)) === word ? 0.5 : slips(word, bare(each))));
  const best = Math.min(...scores);
  return best === Infinity ? undefined : known[scores.indexOf(best)];
}

export function nearMiss(at: JsonPath, key: string, meantKey: string, name: Namer): Finding {
  const message = `${name(at)} has the key "${clipped(key)}", which is not read; did you mean "${meantKey}"?`;
  return { ...warning('near-miss', message, [...at, key]), meantKey };
}

/** The unknown keys, at any depth, that are near a known key which their object lacks. */
export function nearMissFindings(root: SchemaNode, top: unknown, name: Namer): Finding[] {
  const findings: Finding[] = [];
  const version = versionOf(top);
  const childOf = (node: SchemaNode, key: string | number): SchemaNode | undefined => {
    const child = node.child(key);
    return child && sinceOf(child.schema) <= version ? child : undefined;
  };
  // One path is shared by the whole walk, which visits every value of every level that is checked.
  const at: (string | number)[] = [];
  function visitPart(node: SchemaNode, key: string | number, part: unknown): void {
    const child = typeof part === 'object' && childOf(node, key);
    // A map holds no keys, and there may be 16,384 cells in it.
    if (!child || !child.holdsKeys) return;
    at.push(key);
    visit(child.narrowedTo(part), part);
    at.pop();
  }
  function visit(node: SchemaNode, value: unknown): void {
    if (isList(value))
      for (let index = 0; index < value.length; index++) visitPart(node, index, value[index]);
    if (!isObject(value)) return;
    let lacking: string[] | undefined;
    for (const key of Object.keys(value)) {
      if (findings.length >= LIMITS.problems) return;
      visitPart(node, key, value[key]);
      if (childOf(node, key)) continue;
      lacking ??= [...node.fields.keys()].filter(
        (known) => !Object.hasOwn(value, known) && childOf(node, known),
      );
      const meant = nearest(key, lacking);
      if (meant) findings.push(nearMiss([...at], key, meant, name));
    }
  }
  visit(root.narrowedTo(top), top);
  return findings;
}
