// The opened folder, as it is on disk.
import { create } from 'zustand';
import { type Campaign, campaignsOf } from '../../core/campaign/campaign';
import type { ProjectPath, StoredFile } from '../../core/host/host';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { memoizeLast, memoizeWeak } from '../../core/memoize';
import { checkFile } from '../../core/check/check-level';

interface ProjectState {
  folder: string;
  name: string;
  files: ReadonlyMap<ProjectPath, StoredFile>;
}

export const useProject = create<ProjectState>(() => ({ folder: '', name: '', files: new Map() }));

export function storedFile(path: ProjectPath): StoredFile | undefined {
  return useProject.getState().files.get(path);
}

export function noteFiles(changed: readonly StoredFile[], removed: readonly ProjectPath[]): void {
  const files = new Map(useProject.getState().files);
  for (const path of removed) files.delete(path);
  for (const file of changed) files.set(file.path, file);
  useProject.setState({ files });
}

export const checkedFile = memoizeWeak((file: StoredFile) => checkFile(file, BUILT_IN_CATALOGUE));

const campaignsIn = memoizeLast((files: ProjectState['files']) =>
  campaignsOf([...files.values()], checkedFile),
);

/** The campaigns as saved, without the edits of open levels. */
export function savedCampaigns(): Campaign[] {
  return campaignsIn(useProject.getState().files);
}

export function useCampaigns(): Campaign[] {
  return useProject(({ files }) => campaignsIn(files));
}
