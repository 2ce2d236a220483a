// Opening a folder, with the tabs that it had last time.
import { action, reaction } from 'mobx';
import type { Project } from '../../../core/host/host';
import { isList, valueAt } from '../../../core/json/value';
import { PictureFiles } from '../picture-files';
import { Runs } from '../runs/runs';
import type { Studio } from '../studio';
import { finishWork } from './close';
import { FileHistory } from './file-history';
import { findOwedPars, OwedPars } from './find-par';
import { recoverCopies } from './follow';

export const showProject = action((studio: Studio, opened: Project): void => {
  const { project, tabs, recovery, preferences, notices } = studio;
  tabs.removeAll();
  project.open(opened);
  studio.part(PictureFiles).forget();
  studio.part(Runs).noteChange();
  studio.part(FileHistory).forget();
  studio.part(OwedPars).recall();
  notices.attempt(() => findOwedPars(studio));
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

/** Edits in a folder that is gone have nowhere to be saved. Their recovery copies follow it to its new place. */
async function leaveGoneFolder(studio: Studio, next: string): Promise<void> {
  const { project, tabs, recovery, notices } = studio;
  const { folder } = project;
  const edited = tabs.unsaved.map(({ document }) => document);
  await recovery.sync();
  showProject(studio, await studio.host.openFolder(next));
  const left = edited.filter(({ id }) => !tabs.documents.some((document) => document.id === id));
  if (left.length === 0) return;
  const paths = left.map(({ path }) => path).join(', ');
  notices.notify(
    `Your edits of ${paths} are kept. They come back when you open ${folder}, wherever it is now.`,
  );
}

export async function openFolder(studio: Studio, folder: string): Promise<void> {
  if (studio.project.isGone) await leaveGoneFolder(studio, folder);
  else if (await finishWork(studio)) showProject(studio, await studio.host.openFolder(folder));
}
