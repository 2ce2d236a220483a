// Opening a folder, with the tabs that it had last time.
import { action, reaction } from 'mobx';
import type { Project } from '../../../core/host/host';
import { isList, valueAt } from '../../../core/json/value';
import type { Studio } from '../studio';
import { saveOrDiscard } from './close';
import { recoverCopies } from './follow';

export const showProject = action((studio: Studio, opened: Project): void => {
  const { project, tabs, recovery, preferences, notices } = studio;
  tabs.removeAll();
  project.open(opened);
  recovery.forget();
  recoverCopies(studio, opened.drafts);
  const remembered = preferences.get(`tabs:${opened.folder}`);
  const paths = valueAt(remembered, ['open']);
  for (const path of isList(paths) ? paths : []) tabs.tabFor(String(path));
  const shown =
    tabs.tabFor(opened.named ?? '') ??
    tabs.at(String(valueAt(remembered, ['shown']))) ??
    tabs.sessions[0] ??
    tabs.tabFor(project.campaigns.flatMap(({ levels }) => levels)[0]?.path ?? '');
  if (shown) tabs.show(shown);
  for (const notice of opened.notices) notices.notify(notice);
});

/** Returns the function that stops remembering. */
export function rememberTabs({ project, tabs, preferences }: Studio): () => void {
  return reaction(
    () => ({ open: tabs.documents.map(({ path }) => path), shown: tabs.active?.document.path }),
    (state) => preferences.set(`tabs:${project.folder}`, state),
  );
}

export async function openFolder(studio: Studio, folder: string): Promise<void> {
  if (await saveOrDiscard(studio, studio.tabs.sessions))
    showProject(studio, await studio.host.openFolder(folder));
}
