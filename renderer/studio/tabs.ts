import type { CampaignLevel } from '../../core/campaign/campaign';
import { folderOf } from '../../core/campaign/paths';
import { checkLevel } from '../../core/check/check-level';
import type { Definition } from '../../core/project/edits/definitions';
import type { ProjectPath, StoredFile } from '../../core/host/host';
import { LevelDocument } from './document';
import { makeState } from './observable';
import type { Services } from './services';
import { Session } from './session';

/** The open levels, and what is on show. */
export class Tabs {
  sessions: readonly Session[] = [];
  /** The folder of the campaign whose view is shown instead of a level. */
  shownCampaign?: string = undefined;
  /** The Project view, while it is shown instead of a level: of the project that governs `folder`, and at one of its definitions. */
  shownProject?: { folder: string; at?: Definition } = undefined;
  /** The level on show, or the one that another view covers. */
  private chosen?: Session = undefined;

  constructor(private readonly studio: Services) {
    makeState(this);
  }

  /** The level on show, if one is. */
  get active(): Session | undefined {
    return this.shownCampaign === undefined && !this.shownProject ? this.chosen : undefined;
  }

  get documents(): LevelDocument[] {
    return this.sessions.map(({ document }) => document);
  }

  get unsaved(): Session[] {
    return this.sessions.filter(({ document }) => document.isUnsaved);
  }

  /** The folder of the campaign on show, or of the level on show. */
  get folderOnShow(): string | undefined {
    return this.active ? folderOf(this.active.document.path) : this.shownCampaign;
  }

  /** A folder of the project that the designer is working in. */
  get projectFolder(): string {
    return this.shownProject?.folder ?? this.folderOnShow ?? '';
  }

  at(path: ProjectPath): Session | undefined {
    return this.sessions.find(({ document }) => document.path === path);
  }

  /** The folder's saved levels and its open ones as edited: all whose names and slugs a new level must avoid. */
  levelsIn(folder: string): CampaignLevel[] {
    const open = this.documents.filter(({ path }) => folderOf(path) === folder);
    return [...(this.studio.project.campaignAt(folder)?.levels ?? []), ...open];
  }

  /** Gives a level a new tab, without showing it. */
  add(path: ProjectPath, base: StoredFile | null, id?: string): Session {
    const { project } = this.studio;
    const checked = base ? project.checked(base) : checkLevel('', project.catalogueAt(folderOf(path)));
    const session = new Session(this.studio, new LevelDocument(this.studio, path, base, checked, id));
    this.sessions = [...this.sessions, session];
    return session;
  }

  /** The tab of the level at `path`, which is added if need be. Undefined where there is no such level. */
  tabFor(path: ProjectPath): Session | undefined {
    const file = this.studio.project.files.get(path);
    return this.at(path) ?? (file && this.add(path, file));
  }

  /** `tabFor`, and shows it. */
  open(path: ProjectPath): Session | undefined {
    const session = this.tabFor(path);
    if (session) this.show(session);
    return session;
  }

  show(session: Session): void {
    this.chosen = session;
    this.showCampaign(undefined);
  }

  /** Without a folder, it closes whichever view covers the level. */
  showCampaign(folder: string | undefined): void {
    this.shownCampaign = folder;
    this.shownProject = undefined;
  }

  showProject(at?: Definition, folder = this.projectFolder): void {
    this.shownCampaign = undefined;
    this.shownProject = { folder, at };
  }

  /** Closes the tab, whatever is unsaved in it. */
  remove(session: Session): void {
    const index = this.sessions.indexOf(session);
    this.sessions = this.sessions.filter((other) => other !== session);
    if (this.chosen === session) this.chosen = this.sessions[index] ?? this.sessions.at(-1);
    session.dispose();
  }

  removeAll(): void {
    for (const session of this.sessions) this.remove(session);
    this.showCampaign(undefined);
  }
}
