import { onTestFinished, vi } from 'vitest';
import { Workspace } from '../../workspace/workspace';
import { type FolderOptions, makeFolder } from '../folders';

/** Windows has no modes, and lets only administrators make links. */
export const POSIX = process.platform !== 'win32';

/** The workspace never looks further into a level than this. */
export const level = (name: string | number) => `{ "map": [], "player": {}, "title": "${name}" }\n`;

/** A level with an id, which is made of the digit `id`. */
export const levelWithId = (id: number, title: string | number = 'first') =>
  `{ "id": "${'00000000-0000-0000-0000-000000000000'.replaceAll('0', String(id))}", ${level(title).slice(2)}`;

export const texts = (items: { text: string }[]) => items.map(({ text }) => text);

/** A temporary folder and data folder that last for one test. */
export function onDisk(options: FolderOptions = {}) {
  const disk = makeFolder(options);
  vi.stubEnv('PARLOUR_DATA', disk.data);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    disk.dispose();
  });

  function open(target = disk.folder) {
    const events = [];
    const host = new Workspace(target);
    const workspace = host.connect((event) => events.push(event));
    onTestFinished(() => host.close());
    const project = workspace.project();
    const known = new Map(project.files.map((file) => [file.path, file]));
    /** Each change is [from, to, text], with null for a side that it lacks. The text is the old one unless given. */
    const changesOf = (...changes) =>
      changes.map(([from, to, text = known.get(from)?.text]) => ({
        ...(from && { from: { path: from, version: known.get(from)?.version ?? 'unseen' } }),
        ...(to && { to: { path: to, text } }),
      }));
    function change(...changes) {
      const result = workspace.commit(changesOf(...changes));
      if (result.status === 'done') for (const file of result.files) known.set(file.path, file);
      return result;
    }
    const save = (path, text) => change([path, path, text]);
    return { workspace, project, events, changesOf, change, save };
  }

  const contents = () => Object.fromEntries(disk.list().map((path) => [path, disk.read(path)]));
  return { ...disk, open, contents };
}

export function opened(files: FolderOptions['files'] = {}, options: FolderOptions = {}) {
  const disk = onDisk({ ...options, files });
  return { ...disk, ...disk.open() };
}
