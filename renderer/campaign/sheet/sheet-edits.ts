// What can be done to the selected cells. Each edit is written without a Save, as one step of the file history.
import { type CampaignLevel, levelName } from '../../../core/campaign/campaign';
import type { CheckedLevel } from '../../../core/check/check-level';
import { textOfValue } from '../../../core/edit/field-text';
import { fieldValueOf, type LevelField } from '../../../core/edit/level-fields';
import { ramp } from '../../../core/edit/ramp';
import { BadValue, type Setting, setFields } from '../../../core/edit/set-fields';
import { isNumberField } from '../../../core/level/fields';
import { memoizeLast } from '../../../core/memoize';
import { counted, uncapitalised } from '../../../core/wording';
import { editLevels } from '../../studio/files/edit-levels';
import { identitiesOf } from '../../studio/files/move-level';
import type { Entry } from '../entries';
import type { Sheet } from './sheet';
import { copiedText, fromTabSeparated, pastedText, toTabSeparated } from './tab-separated';

interface CellEdit {
  /** Such as "Fill down". */
  verb: string;
  rows: readonly Entry[];
  columns: readonly LevelField[];
  /**
   * The new text of each cell of a column, or undefined for one that stays. It is given the rows' levels only when earlier
   * edits have been written, so that a fill takes the value that was typed a moment before it.
   */
  textsOf: (
    field: LevelField,
    levels: (CheckedLevel | undefined)[],
    column: number,
  ) => (string | undefined)[];
}

/** Such as "patience (food)". */
function nameInSentence({ label }: LevelField): string {
  return uncapitalised(label.replace(/: (.*)/, ' ($1)'));
}

function refusal(level: CampaignLevel, field: LevelField, fault: string): Error {
  return new Error(
    `Nothing was changed. ${levelName(level)} (${level.path}): ${nameInSentence(field)} ${fault}`,
  );
}

interface RowEdit {
  /** The level as the table shows it, with its unsaved edits. */
  shown: CheckedLevel;
  settings: Setting[];
}

/** By each level's path. */
function rowEditsOf({ studio, folder }: Sheet, { rows, columns, textsOf }: CellEdit): Map<string, RowEdit> {
  const saved = studio.project.campaignAt(folder)?.levels ?? [];
  const byIdentity = new Map(identitiesOf(saved).map((identity, index) => [identity, saved[index]]));
  const levels = rows
    .map(({ identity }) => byIdentity.get(identity))
    .map((level) => level && (studio.tabs.at(level.path)?.document ?? level));
  const checked = levels.map((level) => level?.checked);
  const texts = columns.map((field, column) => textsOf(field, checked, column));
  const settingsAt = (row: number): Setting[] =>
    columns.flatMap(({ name }, column) => {
      const text = texts[column]?.[row];
      return text === undefined ? [] : { name, text };
    });
  return new Map(
    levels.flatMap((level, row) =>
      level ? [[level.path, { shown: level.checked, settings: settingsAt(row) }]] : [],
    ),
  );
}

async function editCells(sheet: Sheet, edit: CellEdit): Promise<void> {
  const { verb, columns } = edit;
  const [first] = columns;
  if (!first) return;
  const label = `${verb} ${columns.length === 1 ? nameInSentence(first) : counted(columns.length, 'column')}`;
  // A file may be renamed while the edit waits for a search.
  const rowEdits = memoizeLast<[files: unknown], Map<string, RowEdit>>(() => rowEditsOf(sheet, edit));
  const blanks = new Set<string>();
  const ofBlanks = (): string =>
    blanks.size > 0 ? ` ${counted(blanks.size, 'blank cell')} took nothing.` : '';
  const touched = await editLevels(sheet.studio, {
    label,
    report: (paths) => `${label}: ${counted(paths.length, 'level')} changed.${ofBlanks()}`,
    edit(level) {
      const row = rowEdits(sheet.studio.project.files).get(level.path);
      if (!row) return undefined;
      const { shown, settings } = row;
      try {
        // A level whose unsaved text is broken has blank cells, so its file takes nothing either.
        const set = shown.value ? setFields(level.checked, settings, { keepsDefaults: true }) : undefined;
        const isSkipped = ({ name }: Setting): boolean =>
          set?.skipped.some((each) => each.name === name) ?? true;
        if (level.checked.text === shown.text)
          for (const { name, text } of settings.filter(isSkipped))
            if (text !== '') blanks.add(`${level.path} ${name}`);
        return set;
      } catch (error) {
        throw error instanceof BadValue ? refusal(level, error.field, error.message) : error;
      }
    },
  });
  if (!touched && blanks.size > 0) sheet.studio.notices.notify(`Nothing was changed.${ofBlanks()}`);
}

function selected({
  selectedRows: rows,
  selectedColumns: columns,
}: Sheet): Pick<CellEdit, 'rows' | 'columns'> {
  return { rows, columns };
}

/** Gives the function that writes one text into the cells that are selected now. An empty text stands for the default. */
export function setterOfSelected(sheet: Sheet): (text: string) => Promise<void> {
  const cells = selected(sheet);
  return (text) =>
    editCells(sheet, {
      ...cells,
      verb: text === '' ? 'Reset' : 'Set',
      textsOf: (_, levels) => levels.map(() => text),
    });
}

/** The first value of each column goes into the cells below it. A single row is filled from the row above. */
export function fillDown(sheet: Sheet): Promise<void> {
  const { range, rows: all, selectedRows, selectedColumns: columns } = sheet;
  const rows =
    range && selectedRows.length === 1 ? all.slice(Math.max(0, range.top - 1), range.top + 1) : selectedRows;
  return editCells(sheet, {
    verb: 'Fill down',
    rows,
    columns,
    textsOf({ name }, levels) {
      const cells = levels.map((level) => level && fieldValueOf(level, name));
      const source = cells.find((cell) => cell !== undefined);
      return cells.map((cell) => cell && source && textOfValue(source.field, source.value));
    },
  });
}

/** A selected column of numbers, with the values of its cells that are not blank. */
export interface RampColumn {
  field: LevelField;
  values: (number | undefined)[];
}

export function rampColumns({ selectedRows, selectedColumns }: Sheet): RampColumn[] {
  return selectedColumns
    .filter(isNumberField)
    .map((field) => ({
      field,
      values: selectedRows
        .flatMap(({ checked }) => fieldValueOf(checked, field.name) ?? [])
        .map(({ value }) => (typeof value === 'number' ? value : undefined)),
    }))
    .filter(({ values }) => values.length > 1);
}

/** `ends` has the first and the last value of each column that is to be ramped, by its name. Blank cells take no step. */
export function rampSelected(sheet: Sheet, ends: ReadonlyMap<string, [number, number]>): Promise<void> {
  return editCells(sheet, {
    verb: 'Ramp',
    rows: sheet.selectedRows,
    columns: sheet.selectedColumns.filter(({ name }) => ends.has(name)),
    textsOf({ name, schema }, levels) {
      const cells = levels.map((level) => level && fieldValueOf(level, name));
      const values = ramp(schema, ...ends.get(name)!, cells.filter(Boolean).length);
      return cells.map((cell) => cell && String(values.shift()));
    },
  });
}

export function copySelected({ selectedRows, selectedColumns }: Sheet, locale?: string): string {
  return toTabSeparated(
    selectedRows.map(({ checked }) =>
      selectedColumns.map(({ name }) => copiedText(fieldValueOf(checked, name), locale)),
    ),
  );
}

/** The block starts at the selection's top left corner, and is repeated where it fits the selection a whole number of times. */
export async function paste(sheet: Sheet, text: string): Promise<void> {
  const { range, selectedRows, selectedColumns } = sheet;
  if (!range) return;
  const block = fromTabSeparated(text);
  const blockWidth = block.reduce((most, cells) => Math.max(most, cells.length), 0);
  const isRepeated = selectedRows.length % block.length === 0 && selectedColumns.length % blockWidth === 0;
  const [height, width] = isRepeated
    ? [selectedRows.length, selectedColumns.length]
    : [block.length, blockWidth];
  const rows = sheet.rows.slice(range.top, range.top + height);
  const columns = sheet.columns.slice(range.left, range.left + width);
  if (rows.length < height || columns.length < width) {
    const sizeText = (down: number, across: number): string =>
      `${counted(down, 'row')} of ${counted(across, 'column')}`;
    const room = sizeText(sheet.rows.length - range.top, sheet.columns.length - range.left);
    throw new Error(
      `Nothing was pasted: the clipboard has ${sizeText(height, width)}, and from this cell there is room for ${room}.`,
    );
  }
  const textsOf: CellEdit['textsOf'] = (field, levels, column) =>
    rows.map((entry, row) => {
      const cell = block[row % block.length]?.[column % blockWidth];
      if (cell === undefined) return undefined;
      const own = levels[row] && fieldValueOf(levels[row], field.name);
      const { value = cell, fault } = pastedText(own?.field ?? field, cell);
      if (own && fault) throw refusal(entry, field, `cannot be "${cell}". ${fault}`);
      return value;
    });
  const { top, left } = range;
  sheet.selectRange({ top, left, bottom: top + height - 1, right: left + width - 1 });
  await editCells(sheet, { verb: 'Paste into', rows, columns, textsOf });
}
