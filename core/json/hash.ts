// Hashes of JSON values. They do not depend on spacing or on the order of keys.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { isList, isObject } from './value';

/** RFC 8785: no white space, keys in order of their UTF-16 code units, values as `JSON.stringify` writes them. */
export function canonical(value: unknown): string {
  // A map's rows are most of a large level.
  if (isList(value) && value.every((entry) => typeof entry === 'string')) return JSON.stringify(value);
  if (isList(value)) return `[${value.map(canonical).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const entries = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${entries.join(',')}}`;
}

export function hashOfBytes(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

export function hashOf(value: unknown): string {
  return hashOfBytes(utf8ToBytes(canonical(value)));
}

export function byteLength(text: string): number {
  return utf8ToBytes(text).length;
}
