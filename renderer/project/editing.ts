// What each form of the Project view is given.
import { folderOf } from '../../core/campaign/paths';
import { type Definition, pathOfDefinition } from '../../core/project/edits/definitions';
import { isObject, type JsonObject, valueAt } from '../../core/json/value';
import type { Catalogue } from '../../core/level/catalogue';
import { capitalised, messageOf } from '../../core/wording';
import type { FieldEdit } from '../inspector/field-edits';
import { newFault, type ProjectSource, projectSource } from '../studio/project/source';
import { changeDefinition, type ProjectEdit } from '../studio/project/edits';
import { editProject } from '../studio/project/apply-edit';
import type { Studio } from '../studio/studio';
import type { Verdict } from '../studio/typing';

/** A project's file as it is now, and the ways to change it. A new one is made for each version of the file. */
export class Editing {
  readonly catalogue: Catalogue;

  constructor(
    readonly studio: Studio,
    /** A folder whose levels the project governs. */
    readonly folder: string,
    readonly source: ProjectSource & { value: JsonObject },
  ) {
    this.catalogue = studio.project.catalogueAt(folder);
  }

  /** The folder that the paths of its pictures start from. */
  get home(): string {
    return folderOf(this.source.path);
  }

  /** Empty where the file has none. */
  written(definition: Definition): JsonObject {
    const value = valueAt(this.source.value, pathOfDefinition(definition));
    return isObject(value) ? value : {};
  }

  /** Makes the edit, and shows any failure. `onDone` runs if it changed the file. */
  run(edit: ProjectEdit, onDone?: () => void): void {
    const { studio, folder } = this;
    studio.notices.attempt(async () => (await editProject(studio, folder, edit)) && onDone?.());
  }

  /** Tries the edit on the file alone, for a field to say why it is refused. */
  check({ changeFile }: ProjectEdit): Verdict {
    try {
      const fault = newFault(this.source, changeFile(this.source.text, this.source.value));
      return { fault: fault && `${capitalised(fault)}.` };
    } catch (error) {
      return { fault: messageOf(error) };
    }
  }

  /** A field that sets `key` or, with `change`, the keys that it makes of a value. */
  field(
    definition: Definition,
    key: string,
    change: (value: unknown, written: JsonObject) => JsonObject = (value) => ({ [key]: value }),
  ): FieldEdit {
    const editTo = (value: unknown): ProjectEdit =>
      changeDefinition(definition, key, (written) => change(value, written));
    return { check: (value) => this.check(editTo(value)), onCommit: (value) => this.run(editTo(value)) };
  }

  show(at: Definition): void {
    const { tabs } = this.studio;
    if (tabs.shownProject) tabs.showProject(at, this.folder);
  }
}

/** For a command that works outside the Project view. It throws if the file cannot be read. */
export function editingAt(studio: Studio, folder: string): Editing {
  const { value, ...source } = projectSource(studio, folder);
  if (!value) throw new Error(`First mend ${source.path}.`);
  return new Editing(studio, folder, { ...source, value });
}
