// Opening a folder, with the tabs that it had last time.
import type { Project } from '../../core/host/host';
import { isList, valueAt } from '../../core/json/value';
import {
  activeDocument,
  addDocument,
  allDocuments,
  documentAt,
  showDocument,
  useDocuments,
} from '../state/documents';
import { host } from '../state/host';
import { notify } from '../state/notices';
import { preference, setPreference } from '../state/preferences';
import { savedCampaigns, storedFile, useProject } from '../state/project';
import { settle } from './close';
import { recoverDrafts } from './drafts';

let restoring = false;

function tabsKey(): string {
  return `tabs:${useProject.getState().folder}`;
}

export function showProject({ folder, name, files, drafts, notices, named }: Project): void {
  restoring = true;
  useDocuments.setState({ documents: [], activeKey: undefined, shownCampaign: undefined });
  useProject.setState({ folder, name, files: new Map(files.map((file) => [file.path, file])) });
  recoverDrafts(drafts);
  const tabs = preference(tabsKey());
  const paths = valueAt(tabs, ['open']);
  for (const path of isList(paths) ? paths : []) {
    const file = storedFile(String(path));
    if (file) addDocument(file.path, file);
  }
  const first =
    named ??
    (allDocuments().length > 0 ? undefined : savedCampaigns().flatMap(({ levels }) => levels)[0]?.path);
  const file = storedFile(first ?? '');
  const shown = file
    ? addDocument(file.path, file)
    : (documentAt(String(valueAt(tabs, ['shown']))) ?? allDocuments()[0]);
  if (shown) showDocument(shown.key);
  for (const notice of notices) notify(notice);
  restoring = false;
}

export function rememberTabs(): void {
  useDocuments.subscribe(({ documents }) => {
    if (!restoring)
      setPreference(tabsKey(), { open: documents.map(({ path }) => path), shown: activeDocument()?.path });
  });
}

export async function openFolder(folder: string): Promise<void> {
  if (await settle(allDocuments())) showProject(await host.openFolder(folder));
}
