// Saving, renaming and deleting the stamps of a level's project.
import { dequal } from 'dequal';
import { folderOf } from '../../../core/campaign/paths';
import { byteLength } from '../../../core/json/hash';
import { patchText } from '../../../core/json/patch';
import { withKeysRenamed } from '../../../core/json/text-edits';
import { type JsonObject, valueAt } from '../../../core/json/value';
import { largerThan, LIMITS } from '../../../core/limits';
import { withoutAt } from '../../../core/project/edits/level-edits';
import type { Stamp } from '../../../core/project/stamps';
import type { Session } from '../session';
import type { Studio } from '../studio';
import { type ProjectEdit, withValueAt } from './edits';
import { editProject } from './apply-edit';
import { projectSource } from './source';

const NONE: readonly Stamp[] = [];

export function stampsFor({ studio, document }: Session): readonly Stamp[] {
  return studio.project.projects.at(folderOf(document.path))?.stamps ?? NONE;
}

/** Puts `stamp` under the name, or with `undefined` takes away what is there. */
function writeStamp(label: string, name: string, stamp: unknown): ProjectEdit {
  const path = ['stamps', name];
  return {
    label,
    changeFile(text, project) {
      if (stamp === undefined) return patchText(text, project, withoutAt(project, path, 1));
      if (valueAt(project, path) === undefined && Object.keys(project.stamps ?? {}).length >= LIMITS.stamps)
        throw new Error(`A project holds at most ${LIMITS.stamps} stamps. First delete one.`);
      const changed = patchText(text, project, withValueAt(project, path, stamp));
      if (byteLength(changed) > LIMITS.levelBytes)
        throw new Error(`With this stamp, parlour.json would be ${largerThan('levelBytes')}.`);
      return changed;
    },
  };
}

/** A level's Undo does not reach parlour.json, so the notice offers to bring back a stamp that is replaced or deleted. */
async function changeStamp(studio: Studio, folder: string, name: string, stamp?: JsonObject): Promise<void> {
  const written = (): unknown => valueAt(projectSource(studio, folder).value, ['stamps', name]);
  const old = written();
  const verb = stamp ? (old === undefined ? 'Save' : 'Replace') : 'Delete';
  if (!(await editProject(studio, folder, writeStamp(`${verb} stamp ${name}`, name, stamp)))) return;
  const [home, left] = [studio.project.folder, written()];
  const undo = (): Promise<boolean> => {
    if (studio.project.folder !== home || !dequal(written(), left))
      throw new Error(
        `Nothing was undone: the stamp "${name}" has been changed since, or its folder is no longer open.`,
      );
    return editProject(studio, folder, { ...writeStamp(`Restore stamp ${name}`, name, old), isUndo: true });
  };
  if (old === undefined)
    studio.notices.notify(`Saved the stamp "${name}". It is at the foot of the palette.`);
  else studio.notices.notify(`${verb}d the stamp "${name}".`, { label: 'Undo', run: undo });
}

/** `stamp` is a clip's `writtenClip`. It replaces any stamp of that name. */
export function saveStamp(studio: Studio, folder: string, name: string, stamp: JsonObject): Promise<void> {
  return changeStamp(studio, folder, name, stamp);
}

export function deleteStamp(studio: Studio, folder: string, name: string): Promise<void> {
  return changeStamp(studio, folder, name);
}

export function renameStamp(studio: Studio, folder: string, from: string, to: string): Promise<boolean> {
  return editProject(studio, folder, {
    label: `Rename stamp ${from} to ${to}`,
    changeFile(text, project) {
      if (valueAt(project, ['stamps', from]) === undefined) throw new Error(`The stamp "${from}" is gone.`);
      if (from !== to && valueAt(project, ['stamps', to]) !== undefined)
        throw new Error(`Another stamp is named "${to}".`);
      return withKeysRenamed(text, [['stamps', from]], to);
    },
  });
}
