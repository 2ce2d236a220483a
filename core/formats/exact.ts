// Hashes and checks that make sure that a level comes out of an export exactly as it went in.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { visit } from 'jsonc-parser';
import { blankBom } from '../json/text';
import { isList, isObject, pathName } from '../json/value';
import { error, type Finding } from '../level/problem';

/** RFC 8785: no white space, keys in order of their UTF-16 code units, values as `JSON.stringify` writes them. */
function canonical(value: unknown): string {
  if (isList(value)) return `[${value.map(canonical).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const entries = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${entries.join(',')}}`;
}

export function hashOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(canonical(value))));
}

export function byteLength(text: string): number {
  return utf8ToBytes(text).length;
}

/** Numbers that parsing changes, such as a game's own 64-bit id. Saving keeps their digits; rewriting would not. */
export function inexactNumbers(text: string): Finding[] {
  const findings: Finding[] = [];
  if (!/\d{16}|\d[eE]\+?\d{3}/.test(text)) return findings;
  visit(blankBom(text), {
    onLiteralValue: (value: unknown, offset, length, _line, _column, pathOf) => {
      if (typeof value !== 'number') return;
      const written = text.slice(offset, offset + length);
      if (Number.isFinite(value) && (!/^-?\d{16,}$/.test(written) || written === String(value))) return;
      const message = `${pathName(pathOf())} is too large a number to be kept exactly; put it in quotes`;
      findings.push(error('inexact', message, pathOf()));
    },
  });
  return findings;
}
