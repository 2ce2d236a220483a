// The campaign's table as a spreadsheet: its added columns, the order of its rows, and the selected cells. None of it changes a file.
import { clamp } from '../../../core/clamp';
import { fieldsAmong, fieldValueOf, type LevelField } from '../../../core/edit/level-fields';
import { isList } from '../../../core/json/value';
import { makeState } from '../../studio/observable';
import type { Studio } from '../../studio/studio';
import type { CampaignEntries, Entry } from '../entries';

/** A cell of an added column. It goes by its level and its field, so it stays the same cell when rows or columns move. */
export interface CellName {
  identity: string;
  name: string;
}

/** Indexes of rows and columns. Each range holds both its ends. */
export interface CellRange {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

interface Selection {
  /** The cell that has the keyboard. */
  active: CellName;
  /** The opposite corner. */
  end: CellName;
  /** Whether `end` is to be scrolled into view. */
  isRevealed: boolean;
}

/** What a column sorts by. Levels without a value come last, whichever the direction. */
export type SortValue = (entry: Entry) => unknown;

interface Sort {
  column: string;
  valueOf: SortValue;
  isDescending: boolean;
}

const COLLATOR = new Intl.Collator(undefined, { numeric: true });

function compare(a: unknown, b: unknown): number {
  return typeof a === 'number' && typeof b === 'number' ? a - b : COLLATOR.compare(String(a), String(b));
}

export function valueOfField(name: string): SortValue {
  return ({ checked }) => fieldValueOf(checked, name)?.value;
}

export class Sheet {
  sort?: Sort = undefined;
  selection?: Selection = undefined;
  /** Whether the active cell's editor is open. */
  isEditing = false;
  /** Sorted rows keep their order while cells are selected, or each edit would move its row from under the fingers. */
  private heldOrder?: ReadonlyMap<string, number> = undefined;

  constructor(
    readonly studio: Studio,
    readonly folder: string,
    private readonly entries: Pick<CampaignEntries, 'all'>,
  ) {
    makeState(this);
  }

  /** All that can be a column. */
  get fields(): LevelField[] {
    const { project, tabs } = this.studio;
    const levels = project.campaignAt(this.folder) ? tabs.levelsIn(this.folder) : [];
    return fieldsAmong(levels.map(({ checked }) => checked));
  }

  get columns(): LevelField[] {
    return this.names.flatMap((name) => this.fields.find((field) => field.name === name) ?? []);
  }

  get rows(): readonly Entry[] {
    const { sort, heldOrder, entries } = this;
    if (!sort) return entries.all;
    const valueOf = heldOrder ? ({ identity }: Entry): unknown => heldOrder.get(identity) : sort.valueOf;
    const sign = sort.isDescending && !heldOrder ? -1 : 1;
    return entries.all
      .map((entry) => ({ entry, value: valueOf(entry) }))
      .sort(({ value: a }, { value: b }) =>
        a === undefined || b === undefined
          ? Number(a === undefined) - Number(b === undefined)
          : sign * compare(a, b),
      )
      .map(({ entry }) => entry);
  }

  /** Undefined also once a corner's level or column has gone. */
  get range(): CellRange | undefined {
    const [active, end] = [this.indexOf(this.selection?.active), this.indexOf(this.selection?.end)];
    if (!active || !end) return undefined;
    return {
      top: Math.min(active.row, end.row),
      bottom: Math.max(active.row, end.row),
      left: Math.min(active.column, end.column),
      right: Math.max(active.column, end.column),
    };
  }

  isSelected(row: number, column: number): boolean {
    const { range } = this;
    return (
      !!range && row >= range.top && row <= range.bottom && column >= range.left && column <= range.right
    );
  }

  get selectedRows(): readonly Entry[] {
    return this.range ? this.rows.slice(this.range.top, this.range.bottom + 1) : [];
  }

  get selectedColumns(): LevelField[] {
    return this.range ? this.columns.slice(this.range.left, this.range.right + 1) : [];
  }

  indexOf(cell: CellName | undefined): { row: number; column: number } | undefined {
    if (!cell) return undefined;
    const row = this.rows.findIndex(({ identity }) => identity === cell.identity);
    const column = this.columns.findIndex(({ name }) => name === cell.name);
    return row < 0 || column < 0 ? undefined : { row, column };
  }

  addColumn(name: string): void {
    if (!this.names.includes(name)) this.studio.preferences.set(this.preference, [...this.names, name]);
  }

  removeColumn(name: string): void {
    if (this.sort?.column === name) this.sort = undefined;
    this.deselect();
    this.studio.preferences.set(
      this.preference,
      this.names.filter((other) => other !== name),
    );
  }

  /** Upwards, then downwards, and then in the campaign's own order again. Without a column, it is that order at once. */
  sortBy(column?: string, valueOf?: SortValue): void {
    const isAgain = column === this.sort?.column;
    const isDone = isAgain && this.sort?.isDescending;
    this.deselect();
    this.sort = column && valueOf && !isDone ? { column, valueOf, isDescending: isAgain } : undefined;
  }

  /** Indexes past an edge mean that edge. With `extend`, the active cell stays, and this one is the opposite corner. */
  select(row: number, column: number, { extend = false, isRevealed = true } = {}): void {
    const { rows, columns } = this;
    const identity = rows[clamp(row, 0, rows.length - 1)]?.identity;
    const name = columns[clamp(column, 0, columns.length - 1)]?.name;
    if (identity === undefined || name === undefined) return;
    const end = { identity, name };
    const active = extend && this.range && this.selection ? this.selection.active : end;
    if (this.sort) this.heldOrder ??= new Map(rows.map((entry, index) => [entry.identity, index]));
    this.selection = { active, end, isRevealed };
    this.isEditing = false;
  }

  selectRange({ top, bottom, left, right }: CellRange): void {
    this.select(top, left);
    this.select(bottom, right, { extend: true, isRevealed: false });
  }

  selectColumns(left: number, right = left): void {
    this.selectRange({ top: 0, bottom: Infinity, left, right });
  }

  move(rows: number, columns: number, extend = false): void {
    const from = this.indexOf(extend ? this.selection?.end : this.selection?.active);
    if (from) this.select(from.row + rows, from.column + columns, { extend });
  }

  deselect(): void {
    this.selection = undefined;
    this.heldOrder = undefined;
    this.isEditing = false;
  }

  setEditing(isEditing: boolean): void {
    this.isEditing = isEditing;
  }

  private get preference(): string {
    return `columns:${this.studio.project.folder}/${this.folder}`;
  }

  private get names(): string[] {
    const stored = this.studio.preferences.get(this.preference);
    return isList(stored) ? stored.map(String) : [];
  }
}
