// Open levels follow their files, whoever changed them. A level goes by its id, so a new name or slug does not lose it.
import { action } from 'mobx';
import { UNIQUE_KEYS } from '../../../core/campaign/campaign';
import { freeSlugAndPath, isFree } from '../../../core/campaign/new-level';
import { folderOf } from '../../../core/campaign/paths';
import { slugIn, withSlug } from '../../../core/campaign/slug-text';
import type { FileChange, ProjectPath, RecoveryDraft, StoredFile } from '../../../core/host/host';
import type { LevelDocument } from '../document';
import { Runs } from '../runs/runs';
import type { Session } from '../session';
import type { Studio } from '../studio';

export interface FileNews {
  changed: readonly StoredFile[];
  removed: readonly ProjectPath[];
  isFolderGone?: boolean;
  /** The studio's own changes, which say where each file went. */
  moves?: readonly FileChange[];
  /** The open levels whose own texts were written, with the path of each. */
  saved?: ReadonlyMap<LevelDocument, ProjectPath | undefined>;
}

/** The file that holds the document's level now, if one does. */
function fileOf({ project }: Studio, document: LevelDocument, news: FileNews): StoredFile | undefined {
  const { path, lastBase } = document;
  const here = project.files.get(path);
  const move = document.hasFile ? news.moves?.find(({ from }) => from?.path === path) : undefined;
  if (move) return move.to && project.files.get(move.to.path);
  if (here && here.version === lastBase?.version) return here;

  const idOf = (file: StoredFile): string | undefined => UNIQUE_KEYS.id(project.checked(file).value);
  const id = (lastBase && idOf(lastBase)) ?? UNIQUE_KEYS.id(document.checked.value);
  const isIt = (file: StoredFile): boolean =>
    file.version === lastBase?.version || (id !== undefined && idOf(file) === id);
  if (here && isIt(here)) return here;
  // Ids are unique only within a campaign, so in any other only a file that has just arrived can be this level.
  const siblings = [...project.files.values()].filter((file) => folderOf(file.path) === folderOf(path));
  const moved = [...news.changed, ...siblings].find(isIt);
  // A file under its own name with another id is a change of this level, unless this level was removed in between.
  return moved ?? (document.hasFile || id === undefined ? here : undefined);
}

/** A file that has only been given another slug passes it on to every undo step, since the old slug may now be another level's. */
function followSlug(document: LevelDocument, old: StoredFile, file: StoredFile): void {
  const [slug, newSlug] = [slugIn(old.text), slugIn(file.text)];
  if (!slug || !newSlug || slug === newSlug || withSlug(old.text, { slug, newSlug }) !== file.text) return;
  document.rewriteHistory((text) => withSlug(text, { slug, newSlug }));
  if (document.base?.version === old.version) document.setBase(file);
}

function follow(studio: Studio, document: LevelDocument, file: StoredFile, old?: StoredFile): void {
  document.update({ path: file.path, hasFile: true });
  if (file.version === document.lastBase?.version) return document.setBase(file);
  if (old && old !== file) followSlug(document, old, file);
  if (!document.isUnsaved || file.text === document.text) document.load(file, studio.project.checked(file));
}

function loseFile({ tabs, notices }: Studio, session: Session, isNews: boolean): void {
  const { document } = session;
  if (!document.hasFile) return;
  const kept = document.isUnsaved ? ' Your edits are kept, and Save writes it again.' : '';
  if (isNews) notices.notify(`${document.path} was removed by another program.${kept}`);
  if (document.isUnsaved) document.update({ base: null, hasFile: false });
  else tabs.remove(session);
}

/** A level that has no file gives way to one that has taken its name or its slug. */
function giveWay(studio: Studio, document: LevelDocument): void {
  const old = { path: document.path, slug: slugIn(document.text) };
  const folder = folderOf(old.path);
  const saved = studio.project.campaignAt(folder)?.levels ?? [];
  if (isFree(saved, old)) return;
  const { path, slug } = freeSlugAndPath(
    folder,
    studio.tabs.levelsIn(folder).filter((level) => level !== document),
    old,
  );

  document.update({ path });
  document.rewriteHistory((text) => withSlug(text, { newSlug: slug }));
  studio.notices.notify(
    `Another level took the name or slug of ${old.path}. Your edits are in ${path}, with slug ${slug}.`,
  );
}

export const applyFileNews = action((studio: Studio, news: FileNews): void => {
  const { project, tabs } = studio;
  const before = project.files;
  project.update(news.changed, news.removed, news.isFolderGone);
  for (const session of tabs.sessions) {
    const { document } = session;
    const saved = project.files.get(news.saved?.get(document) ?? '');
    const file = saved ?? fileOf(studio, document, news);
    if (saved) document.setBase(saved);
    else if (file) follow(studio, document, file, document.hasFile ? before.get(document.path) : undefined);
    else loseFile(studio, session, !news.moves && !news.isFolderGone);
  }
  for (const document of tabs.documents) if (!document.hasFile) giveWay(studio, document);
  for (const document of tabs.documents) document.useCatalogue(project.catalogueAt(folderOf(document.path)));
});

/** Reopens the levels that had unsaved edits in a page that is gone. No file is touched. */
export function recoverCopies(studio: Studio, copies: readonly RecoveryDraft[]): void {
  const { project, tabs, notices, recovery } = studio;
  const documents = recovery.takeOver(copies).map(({ key, path, text, base }) => {
    const file = project.files.get(path) ?? null;
    const { document } = tabs.add(path, file, key);
    document.editText('Recover unsaved edits', text);
    // The file there now is not the one that the edits were made on. It may not even be the same level.
    if (file?.version !== base) document.update({ base: null, lastBase: null, hasFile: !!base && !!file });
    return document;
  });
  if (documents.length === 0) return;
  applyFileNews(studio, { changed: [], removed: [] });
  notices.notify(`Recovered unsaved edits of ${documents.map(({ path }) => path).join(', ')}.`);
}

/** Reads the folder afresh, for when changes may have gone unreported. */
export async function readFilesAgain(studio: Studio): Promise<void> {
  const { project } = studio;
  const asked = project.folder;
  const opened = await studio.host.project();
  const { folder, files, drafts, isFolderGone } = opened;
  if (project.folder !== asked) return;
  if (folder !== asked) {
    project.open({ ...opened, files: project.allFiles });
    studio.notices.notify(`${asked} has moved to ${folder}. This tab has followed it.`);
  }
  const paths = new Set(files.map(({ path }) => path));
  const known = new Map(project.allFiles.map(({ path, version }) => [path, version]));
  applyFileNews(studio, {
    changed: files.filter(({ path, version }) => known.get(path) !== version),
    removed: [...known.keys()].filter((path) => !paths.has(path)),
    isFolderGone,
  });
  project.setUnread(opened.unread);
  studio.part(Runs).noteChange();
  recoverCopies(studio, drafts);
}
