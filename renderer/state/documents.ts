// The open levels. A document's text is its one source of truth; all else is derived from it.
import { create } from 'zustand';
import { folderOf } from '../../core/campaign/paths';
import type { ProjectPath, StoredFile } from '../../core/host/host';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import type { Layout } from '../../core/level/layout';
import { type CheckedLevel, checkLevel } from '../../core/check/check-level';
import { type History, startHistory } from './history';
import { checkedFile, storedFile } from './project';

export interface LevelDocument {
  /** Stays the same through renames. */
  key: number;
  path: ProjectPath;
  /** The file that the edits are made on. Null once it is gone from the disk. */
  base: StoredFile | null;
  /** Holds the text. */
  checked: CheckedLevel;
  /** The last layout that the text had. */
  layout?: Layout;
  /** Whether `layout` is that of the present text, so that the canvas may edit it. */
  editable: boolean;
  history: History;
  /** The authored solution, as JSON, that the designer chose to keep although it is beaten. */
  keptSolution?: string;
}

interface DocumentsState {
  documents: readonly LevelDocument[];
  activeKey?: number;
  /** The folder of the campaign whose view is shown in place of the active level. */
  shownCampaign?: string;
}

export const useDocuments = create<DocumentsState>(() => ({ documents: [] }));

function activeIn({ documents, activeKey, shownCampaign }: DocumentsState): LevelDocument | undefined {
  return shownCampaign === undefined ? documents.find(({ key }) => key === activeKey) : undefined;
}

/** The level on show, if one is. */
export function activeDocument(): LevelDocument | undefined {
  return activeIn(useDocuments.getState());
}

export function useActiveDocument(): LevelDocument | undefined {
  return useDocuments(activeIn);
}

export function allDocuments(): readonly LevelDocument[] {
  return useDocuments.getState().documents;
}

export function documentByKey(key: number): LevelDocument | undefined {
  return allDocuments().find((document) => document.key === key);
}

export function documentAt(path: ProjectPath): LevelDocument | undefined {
  return allDocuments().find((document) => document.path === path);
}

export function isUnsaved({ base, checked }: LevelDocument): boolean {
  return checked.text !== base?.text;
}

export function updateDocument(key: number, change: Partial<LevelDocument>): void {
  useDocuments.setState(({ documents }) => ({
    documents: documents.map((document) => (document.key === key ? { ...document, ...change } : document)),
  }));
}

/** What follows from a text. `lastLayout` stays on the canvas while there is nothing to draw. */
export function derive(
  checked: CheckedLevel,
  lastLayout?: Layout,
): Pick<LevelDocument, 'checked' | 'layout' | 'editable'> {
  const layout = checked.layout;
  return { checked, layout: layout ?? lastLayout, editable: layout !== undefined };
}

let lastKey = 0;

/** Gives the level a tab, without showing it. */
export function addDocument(path: ProjectPath, base: StoredFile | null): LevelDocument {
  const open = documentAt(path);
  if (open) return open;
  const checked = base ? checkedFile(base) : checkLevel('', BUILT_IN_CATALOGUE);
  const document = { key: ++lastKey, path, base, ...derive(checked), history: startHistory(checked.text) };
  useDocuments.setState(({ documents }) => ({ documents: [...documents, document] }));
  return document;
}

export function showDocument(key: number): void {
  useDocuments.setState({ activeKey: key, shownCampaign: undefined });
}

export function openLevel(file: StoredFile): void {
  showDocument(addDocument(file.path, file).key);
}

/** Does nothing where there is no such file. */
export function openLevelAt(path: ProjectPath): void {
  const file = storedFile(path);
  if (file) openLevel(file);
}

/** The folder of the campaign on show, or of the level on show. */
export function folderOnShow(): string | undefined {
  const document = activeDocument();
  return document ? folderOf(document.path) : useDocuments.getState().shownCampaign;
}

export function showCampaign(folder: string | undefined): void {
  useDocuments.setState({ shownCampaign: folder });
}

/** Closes the tab, whatever is unsaved in it. */
export function removeDocument(key: number): void {
  useDocuments.setState(({ documents, activeKey }) => {
    const index = documents.findIndex((document) => document.key === key);
    const rest = documents.filter((document) => document.key !== key);
    return { documents: rest, activeKey: activeKey === key ? (rest[index] ?? rest.at(-1))?.key : activeKey };
  });
}
