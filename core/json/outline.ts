// Finds the entries of a long list in a file's bytes, so that a file too large to parse whole can be parsed one entry at a time.
import type { Position } from './text';

/** A file that is read in parts. */
export interface FileBytes {
  size: number;
  read: (start: number, end: number) => Uint8Array;
}

/** `offset` counts the units of the decoded text. */
export interface Place extends Position {
  byte: number;
  offset: number;
}

export interface Piece {
  start: Place;
  end: Place;
}

const CHUNK_BYTES = 1 << 20;
/** Far more than any list may hold. The entries after these are left in the rest of the file. */
const MOST_PIECES = 100_000;
/** The list stands in the file's object. */
const ENTRY_DEPTH = 2;

const [LINE_FEED, RETURN, SPACE, QUOTE, BACKSLASH] = [0x0a, 0x0d, 0x20, 0x22, 0x5c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

class Scanner {
  readonly pieces: Piece[] = [];
  private list: 'ahead' | 'open' | 'passed' = 'ahead';
  private start?: Place;
  private depth = 0;
  private inString = false;
  /** How many bytes of the next chunk belong to an escape. */
  private escaped = 0;
  /** Where the last string began. */
  private quoteAt = 0;
  private line = 1;
  private lineOffset = 0;
  private returnAt = -2;
  /** How many more bytes than units of text have been passed. */
  private surplus = 0;

  constructor(
    private readonly file: FileBytes,
    private readonly key: string,
  ) {
    // A byte order mark is three bytes and one unit, and takes no column.
    if (file.read(0, Math.min(3, file.size)).join() === '239,187,191')
      [this.surplus, this.lineOffset] = [2, 1];
  }

  scan(chunk: Uint8Array, base: number): void {
    let { inString } = this;
    let at = this.escaped;
    for (; at < chunk.length; at++) {
      const byte = chunk[at]!;
      if (inString) {
        if (byte === QUOTE) inString = false;
        else if (byte === BACKSLASH) at++;
        // A letter's later bytes add no unit, but one of four bytes takes two.
        else if (byte >= 0x80) this.surplus += byte < 0xc0 ? 1 : byte >= 0xf0 ? -1 : 0;
      } else if (byte === SPACE) continue;
      else if (byte === QUOTE) {
        inString = true;
        this.quoteAt = base + at;
      } else if (byte === LINE_FEED || byte === RETURN) this.endLine(byte, base + at);
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) this.open(byte, base + at);
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) this.close(base + at);
    }
    this.inString = inString;
    this.escaped = at - chunk.length;
  }

  /** An entry that is never closed runs to the end of the file. */
  endPiece(byte: number): void {
    if (this.start) this.pieces.push({ start: this.start, end: this.placeAt(byte) });
    this.start = undefined;
  }

  private placeAt(byte: number): Place {
    const offset = byte - this.surplus;
    return { byte, offset, line: this.line, column: offset - this.lineOffset + 1 };
  }

  private endLine(sign: number, byte: number): void {
    if (sign === RETURN || this.returnAt !== byte - 1) this.line++;
    if (sign === RETURN) this.returnAt = byte;
    this.lineOffset = byte + 1 - this.surplus;
  }

  private open(sign: number, byte: number): void {
    const depth = this.depth++;
    if (depth > ENTRY_DEPTH) return;
    if (depth === 1 && sign === OPEN_LIST && this.list === 'ahead' && this.isAtKey()) this.list = 'open';
    else if (depth === ENTRY_DEPTH && sign === OPEN_OBJECT && this.list === 'open')
      this.start = this.pieces.length < MOST_PIECES ? this.placeAt(byte) : undefined;
  }

  private close(byte: number): void {
    const depth = --this.depth;
    if (depth === ENTRY_DEPTH) this.endPiece(byte + 1);
    else if (depth < ENTRY_DEPTH && this.list === 'open') this.list = 'passed';
  }

  private isAtKey(): boolean {
    const quoted = `"${this.key}"`;
    const end = Math.min(this.file.size, this.quoteAt + quoted.length);
    return String.fromCharCode(...this.file.read(this.quoteAt, end)) === quoted;
  }
}

/**
 * The objects in the list that the file's own object has at `key`. It checks nothing. Up to a file's first syntax error it
 * reads as a parser does, so that error is also the first among those of the pieces and of the rest.
 */
export function piecesOf(file: FileBytes, key: string): Piece[] {
  const scanner = new Scanner(file, key);
  for (let start = 0; start < file.size; start += CHUNK_BYTES)
    scanner.scan(file.read(start, Math.min(file.size, start + CHUNK_BYTES)), start);
  scanner.endPiece(file.size);
  return scanner.pieces;
}
