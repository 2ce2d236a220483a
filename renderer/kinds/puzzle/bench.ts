// What the playtest panel shows for each open level. It lives outside the panel, so that changing tabs loses nothing.
import { create } from 'zustand';
import { addedBlocks } from '../../../core/kinds/puzzle/blocks/locks';
import type { EditorBlock } from '../../../core/kinds/puzzle/blocks/paths';
import { asPuzzle } from '../../../core/kinds/puzzle/kind';
import type { Program, Starter } from '../../../core/level/level';
import { withoutFlags } from '../../../core/kinds/puzzle/starters';
import { memoizeLast } from '../../../core/memoize';
import type { LevelDocument } from '../../state/documents';
import { type History, record, startHistory } from '../../state/history';
import { knownSearch } from '../../state/par';

export type View = 'own' | 'stored' | 'par' | 'starters' | 'trade-off' | 'traps' | 'watched';

/** A program chosen from a view's list, or sent by another panel. */
export interface Picked {
  label: string;
  program: Program;
}

interface Bench {
  view?: View;
  picked?: Partial<Record<View, Picked>>;
  /** The designer's own program, and the starters that it was built on, all as JSON. */
  own?: { starters: string; history: History };
}

export const useBenches = create<Readonly<Record<number, Bench>>>(() => ({}));

function benchOf({ key }: LevelDocument): Bench {
  return useBenches.getState()[key] ?? {};
}

function update(document: LevelDocument, change: Bench): void {
  useBenches.setState({ [document.key]: { ...benchOf(document), ...change } });
}

export function startersOf({ checked }: LevelDocument): readonly Starter[] {
  return asPuzzle(checked.level)?.defaultActions ?? [];
}

export function viewOf(document: LevelDocument): View {
  return benchOf(document).view ?? (document.checked.level?.optimalSolution?.length ? 'stored' : 'par');
}

export function showView(document: LevelDocument, view: View): void {
  update(document, { view });
}

export function pick(document: LevelDocument, view: View, picked: Picked | undefined): void {
  update(document, { view, picked: { ...benchOf(document).picked, [view]: picked } });
}

export function pickedIn(document: LevelDocument, view: View): Picked | undefined {
  return benchOf(document).picked?.[view];
}

const itemsAt = memoizeLast(({ steps, at }: History) => JSON.parse(steps[at]?.text ?? '[]') as EditorBlock[]);

/**
 * Once the starters change, the designer's blocks follow the new ones. That is kept only with their next edit,
 * so undoing the change brings the old program back whole.
 */
const historyOn = memoizeLast((own: Bench['own'], starters: string): History => {
  if (own?.starters === starters) return own.history;
  const carried = own ? addedBlocks(itemsAt(own.history)) : [];
  return startHistory(JSON.stringify([...(JSON.parse(starters) as EditorBlock[]), ...carried]));
});

export function ownHistory(document: LevelDocument): History {
  return historyOn(benchOf(document).own, JSON.stringify(startersOf(document)));
}

export function ownProgram(document: LevelDocument): readonly EditorBlock[] {
  return itemsAt(ownHistory(document));
}

function setOwnHistory(document: LevelDocument, history: History): void {
  update(document, { view: 'own', own: { starters: JSON.stringify(startersOf(document)), history } });
}

export function editOwn(
  document: LevelDocument,
  label: string,
  program: readonly EditorBlock[],
  merge?: string,
): void {
  const history = ownHistory(document);
  const text = JSON.stringify(program);
  if (text === history.steps[history.at]?.text) showView(document, 'own');
  else setOwnHistory(document, record(history, { label, text, merge, time: Date.now() }));
}

/** Undoes (-1) or redoes (1) an edit of the designer's own program. */
export function stepOwn(document: LevelDocument, by: number): void {
  const { steps, at } = ownHistory(document);
  if (steps[at + by]) setOwnHistory(document, { steps, at: at + by });
}

/** Without the starters' flags. */
function plainProgram(items: readonly EditorBlock[]): Program {
  return (items as readonly Starter[]).map(withoutFlags);
}

/** What Play would run. */
export function programOf(document: LevelDocument): Program {
  const { level, playable } = document.checked;
  const view = viewOf(document);
  switch (view) {
    case 'own':
      return plainProgram(ownProgram(document));
    case 'starters':
      return plainProgram(startersOf(document));
    case 'stored':
      return plainProgram(asPuzzle(level)?.optimalSolution ?? []);
    case 'par':
      return plainProgram(((playable && knownSearch(playable)?.best?.win?.solution) ?? []) as Program);
    default:
      return plainProgram(pickedIn(document, view)?.program ?? []);
  }
}
