// A JSON file with one long list, read as its entries and the rest. Problems have the places that they have in the whole file.
import { type FileBytes, type Piece, piecesOf, type Place } from '../json/outline';
import { Lines } from '../json/text';
import { isList, isObject, valueAt } from '../json/value';
import { type Finding, type Problem, worstFirst } from '../level/problem';
import { jsonFile, type SourceFile, strictText } from './maps/source-file';

type TextPlace = Omit<Place, 'byte'>;

const TOP: TextPlace = { offset: 0, line: 1, column: 1 };
/** What stands in the rest for each entry. */
const STAND_IN = '{}';
/** A read from a page's worker is a trip to another process, so small entries are read many at a time. */
const READ_AHEAD_BYTES = 1 << 20;

/** For a problem in a text that goes on from `from` as the file does from `to`. */
function moved(problem: Problem, from: TextPlace, to: TextPlace): Problem {
  return {
    ...problem,
    offset: problem.offset - from.offset + to.offset,
    line: problem.line - from.line + to.line,
    column: problem.line === from.line ? problem.column - from.column + to.column : problem.column,
    // Its fixes are edits of the other text.
    fixes: undefined,
  };
}

export class SplitFile {
  /** The file with an empty object for each entry. Undefined where that has a syntax error. */
  readonly rest: unknown;
  /** The entries that are objects, by their index in the list. */
  readonly entries = new Map<number, Piece>();
  private readonly restFile: SourceFile;
  private readonly restTexts: string[];
  private ahead: { start: number; bytes: Uint8Array } = { start: 0, bytes: new Uint8Array() };

  /** Undefined unless the file has a list of objects at `key`. */
  static at(file: FileBytes, key: string): SplitFile | undefined {
    const pieces = piecesOf(file, key);
    return pieces.length > 0 ? new SplitFile(file, key, pieces) : undefined;
  }

  private constructor(
    private readonly file: FileBytes,
    private readonly key: string,
    private readonly pieces: readonly Piece[],
  ) {
    this.restTexts = [0, ...pieces.map(({ end }) => end.byte)].map((start, index) =>
      this.textBetween(start, pieces[index]?.start.byte ?? file.size),
    );
    this.restFile = jsonFile('', this.restTexts.join(STAND_IN));
    this.rest = this.restFile.value;
    const list = valueAt(this.rest, [key]);
    for (const [index, entry] of isList(list) ? list.entries() : []) {
      const piece = isObject(entry) && pieces[this.entries.size];
      if (piece) this.entries.set(index, piece);
    }
  }

  parse(piece: Piece): Pick<SourceFile, 'value' | 'unparsed'> {
    const { value, unparsed } = jsonFile('', this.textOf(piece));
    return { value, unparsed: unparsed && moved(unparsed, TOP, piece.start) };
  }

  /** The file's first syntax error. Of a repeated key or too deep a nesting within an entry, only `parse` tells. */
  syntaxProblem(onProgress: (piece: Piece) => void): Problem | undefined {
    const inRest = this.restFile.unparsed && this.inFile(this.restFile.unparsed);
    for (const piece of this.pieces) {
      if (inRest && piece.start.offset > inRest.offset && inRest.code !== 'duplicate-key') break;
      const text = this.textOf(piece);
      try {
        JSON.parse(text);
      } catch {
        return this.parse(piece).unparsed;
      }
      onProgress(piece);
    }
    return inRest;
  }

  locate(findings: readonly Finding[]): Problem[] {
    let last: { piece: Piece; file: SourceFile } | undefined;
    return worstFirst(findings).flatMap((finding) => {
      const [key, index, ...path] = finding.path;
      const piece = key === this.key && typeof index === 'number' && this.entries.get(index);
      if (!piece) return this.restFile.locate([finding]).map((problem) => this.inFile(problem));
      if (last?.piece !== piece) last = { piece, file: jsonFile('', this.textOf(piece)) };
      return last.file
        .locate([{ ...finding, path }])
        .map((problem) => ({ ...moved(problem, TOP, piece.start), path: finding.path }));
    });
  }

  /** For a problem of the rest. */
  private inFile(problem: Problem): Problem {
    let [offset, last] = [0, -1];
    for (const text of this.restTexts.slice(0, -1)) {
      // A stand-in's closing brace is the entry's, so it is counted from the entry's end.
      if (offset + text.length >= problem.offset) break;
      offset += text.length + STAND_IN.length;
      last++;
    }
    const before = this.restTexts.slice(0, last + 1).join(STAND_IN) + STAND_IN;
    const piece = this.pieces[last];
    return piece ? moved(problem, { offset, ...new Lines(before).positionAt(offset) }, piece.end) : problem;
  }

  private textOf({ start, end }: Piece): string {
    return this.textBetween(start.byte, end.byte);
  }

  private textBetween(start: number, end: number): string {
    const { file } = this;
    if (start < this.ahead.start || end > this.ahead.start + this.ahead.bytes.length) {
      const until = Math.min(file.size, Math.max(end, start + READ_AHEAD_BYTES));
      this.ahead = { start, bytes: file.read(start, until) };
    }
    return strictText(this.ahead.bytes.subarray(start - this.ahead.start, end - this.ahead.start));
  }
}
