// Saving, renaming and deleting the stamps of a level's project.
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

/**
 * `stamp` is a clip's `writtenClip`. It replaces any stamp of that name. Undo in a level passes this step by, since a
 * designer often draws something only to keep it, and then takes the drawing back.
 */
export function saveStamp(studio: Studio, folder: string, name: string, stamp: JsonObject): Promise<boolean> {
  const isNew = valueAt(projectSource(studio, folder).value, ['stamps', name]) === undefined;
  return editProject(studio, folder, {
    ...writeStamp(`${isNew ? 'Save' : 'Replace'} stamp ${name}`, name, stamp),
    report: isNew
      ? `Saved the stamp "${name}". It is at the foot of the palette.`
      : `Replaced the stamp "${name}".`,
  });
}

export function deleteStamp(studio: Studio, folder: string, name: string): Promise<boolean> {
  return editProject(studio, folder, {
    ...writeStamp(`Delete stamp ${name}`, name, undefined),
    report: `Deleted the stamp "${name}".`,
    isUndoneInLevels: true,
  });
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
