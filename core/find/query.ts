// What is typed into Find. It is looked for as a text, as a name and as a field at once, so there is no mode to choose.
import type { Catalogue, ObjectType } from '../level/catalogue';
import { CELLS } from '../level/cell-kinds';
import type { Cell } from '../level/level';
import { fold, foldName, spansIn } from './fold';

function namesOfCell(cell: Cell): string[] {
  return [cell, `${cell}s`];
}

/** The cell kind that is named by its name or its plural. */
export function cellNamed(typed: string): Cell | undefined {
  const name = foldName(typed);
  return CELLS.find((cell) => namesOfCell(cell).includes(name));
}

/** The object type that has this name or, failing that, this title. */
export function typeNamed(typed: string, catalogue: Catalogue): ObjectType | undefined {
  const [name, types] = [foldName(typed), [...catalogue.values()]];
  return (
    catalogue.get(typed.trim()) ??
    types.find((type) => foldName(type.name) === name) ??
    types.find((type) => foldName(type.title) === name)
  );
}

export class Query {
  /** Folded. It keeps its outer spaces, which may be what is to be replaced. */
  readonly text: string;
  /** As the name of a type or a cell kind. */
  readonly name: string;
  /** As the dotted name of a field, in parts. It is what stands before any equals sign. */
  readonly field: readonly string[];
  /** Whether it has an equals sign, and so asks for a field by its whole name. */
  readonly asksForField: boolean;
  /** What follows the equals sign or, without one, all of it. Folded, and without quotes. */
  readonly value: string;
  /** The cell kinds whose names start with it. */
  readonly cells: readonly Cell[];
  private readonly number: number;
  /** Most texts, such as the names of choices, recur in every level. */
  private readonly knownTexts = new Map<string, boolean>();
  private readonly knownValues = new Map<unknown, boolean>();

  /** `typed` must hold more than spaces. */
  constructor(readonly typed: string) {
    const equals = typed.indexOf('=');
    this.text = fold(typed);
    this.name = foldName(typed);
    this.asksForField = equals > 0;
    this.field = (equals > 0 ? typed.slice(0, equals) : typed).split(/[.:]/).map(foldName);
    this.value = fold(typed.slice(equals + 1).trim()).replace(/^"(.+)"$/, '$1');
    this.number = /^[-+]?\d*[.,]?\d+$/.test(this.value) ? Number(this.value.replace(',', '.')) : NaN;
    this.cells = CELLS.filter(
      (cell) => this.name !== '' && namesOfCell(cell).some((name) => name.startsWith(this.name)),
    );
  }

  isIn(text: string): boolean {
    let isIn = this.knownTexts.get(text);
    if (isIn === undefined) this.knownTexts.set(text, (isIn = spansIn(text, this.text).length > 0));
    return isIn;
  }

  /** Whether a field has exactly the value that is asked for. */
  hasValue(value: unknown): boolean {
    if (typeof value === 'number') return value === this.number;
    let has = this.knownValues.get(value);
    if (has === undefined) this.knownValues.set(value, (has = fold(String(value)) === this.value));
    return has;
  }
}
