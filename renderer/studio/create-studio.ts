import { reaction } from 'mobx';
import type { Host, HostEvent } from '../../core/host/host';
import type { Pool } from '../../core/jobs/pool';
import { searchPar as searchOnThisThread } from '../../core/par/search';
import { AllProblems } from './all-problems';
import { closeWindow } from './files/close';
import { openFolder, rememberTabs, showProject } from './files/folder';
import { applyFileNews, readFilesAgain } from './files/follow';
import { Recovery } from './files/recovery';
import { Notices } from './notices';
import { keepFor } from './observable';
import { askToOpen, type Opening } from './opening';
import { Panels } from './panels';
import { ParSearches, type SearchPar } from './par-searches';
import { Parts } from './parts';
import { PictureFiles } from './picture-files';
import { Preferences } from './preferences';
import { ProjectFiles } from './project-files';
import { Questions } from './questions';
import { Runs } from './runs/runs';
import type { DecodePicture, Services } from './services';
import type { Studio } from './studio';
import { Tabs } from './tabs';
import { Typing } from './typing';

export interface StudioOptions {
  host: Host;
  pool: Pool;
  /** The window passes one that runs in a worker. */
  searchPar?: SearchPar;
  /** The window passes one that waits until the next frame is on screen. */
  defer?: Services['defer'];
  /** The window passes the browser's decoder. */
  decodePicture?: DecodePicture;
}

export interface RunningStudio extends Studio {
  /** Listens to the host, and shows its folder. `runCommand` is given the choices of the native menu. */
  start: (runCommand?: (id: string) => void, opening?: Opening) => Promise<void>;
  dispose: () => void;
}

/** Nothing connects or runs until `start` is called. */
export function createStudio({
  host,
  pool,
  searchPar = searchOnThisThread,
  defer = (work) => queueMicrotask(work),
  decodePicture = () => Promise.resolve(undefined),
}: StudioOptions): RunningStudio {
  const notices = new Notices();
  const services: Services = {
    host,
    pool,
    decodePicture,
    defer,
    notices,
    questions: new Questions(),
    preferences: new Preferences(host, notices),
    panels: new Panels(),
    project: new ProjectFiles(),
    par: new ParSearches(pool, searchPar),
    part: (Class) => parts.get(Class),
  };
  const parts = new Parts(services);
  const tabs = new Tabs(services);
  const studio: Studio = { ...services, tabs, recovery: new Recovery(services, tabs) };
  const typing = studio.part(Typing);
  const stops: (() => void)[] = [];

  function onHostEvent(event: HostEvent, runCommand?: (id: string) => void): unknown {
    switch (event.type) {
      case 'files':
        return applyFileNews(studio, event);
      case 'runs':
        return event.campaigns.forEach((folder) => studio.part(Runs).noteChange(folder));
      case 'pictures':
        return studio.part(PictureFiles).noteChange(event.paths);
      case 'unread':
        return studio.project.setUnread(event.folders);
      case 'reconnected':
        studio.part(PictureFiles).noteChange();
        return readFilesAgain(studio);
      case 'command':
        return runCommand?.(event.id);
      case 'open':
        typing.finish();
        return openFolder(studio, event.folder);
      case 'closing':
        typing.finish();
        return closeWindow(studio);
    }
  }

  function workInBackground(): void {
    stops.push(
      keepFor(
        () => tabs.active?.document.checked.playable,
        (level) => studio.par.searchInBackground(level),
      ),
      keepFor(
        () => tabs.active,
        ({ problems }) => problems.reviewInBackground(),
      ),
    );
  }

  return {
    ...studio,
    async start(runCommand, { answers, takeEvents } = askToOpen(host)) {
      const isDisposed = (): boolean => stops.length === 0;
      stops.push(
        keepFor(
          () => studio.panels.showsAllProblems || undefined,
          () => studio.part(AllProblems).follow(studio),
        ),
        studio.recovery.keepInStep(defer),
        rememberTabs(studio),
        reaction(
          () => [tabs.active, tabs.active?.selection],
          () => typing.finish(),
        ),
        reaction(
          () => tabs.unsaved.length > 0 || typing.entry !== undefined,
          (isUnsaved) => notices.attempt(() => host.desktop?.setUnsaved(isUnsaved)),
        ),
      );
      try {
        const [project, preferences] = await answers;
        studio.preferences.load(preferences);
        showProject(studio, project);
      } finally {
        const hear = (event: HostEvent): void => notices.attempt(() => onHostEvent(event, runCommand));
        const missed = takeEvents();
        if (!isDisposed()) {
          stops.push(host.listen(hear));
          missed.forEach(hear);
        }
        defer(() => isDisposed() || workInBackground());
      }
    },
    dispose() {
      for (const stop of stops.splice(0)) stop();
      tabs.removeAll();
      parts.dispose();
      studio.par.dispose();
    },
  };
}
