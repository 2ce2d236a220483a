// Defining the types that a level uses and its project lacks.
import { folderOf } from '../../../core/campaign/paths';
import { guessType } from '../../../core/project/edits/guess-type';
import type { JsonObject } from '../../../core/json/value';
import type { Session } from '../session';
import type { Studio } from '../studio';
import { addPicture, type GivenFile } from './add-picture';
import { levelsOf, newFault, projectSource } from './source';
import { addDefinitions } from './edits';
import { editProject } from './apply-edit';

/** A type as another project defines it. Its sprite is not in `definition`. */
export interface PastedType {
  definition: JsonObject;
  sprite?: GivenFile;
}

/** The definitions that came with pasted objects, by name. They are better than a guess. */
export class PastedTypes {
  readonly byName = new Map<string, PastedType>();
}

async function definitionFor(studio: Studio, { document }: Session, name: string): Promise<JsonObject> {
  const source = projectSource(studio, folderOf(document.path));
  const pasted = studio.part(PastedTypes).byName.get(name);
  const trial = pasted && addDefinitions([[{ what: 'type', name }, pasted.definition]]);
  if (pasted && trial && source.value && !newFault(source, trial.changeFile(source.text, source.value))) {
    const { definition, sprite } = pasted;
    return {
      ...definition,
      sprite: sprite && (await addPicture(studio, folderOf(source.path), sprite)).image,
    };
  }
  const others = levelsOf(studio, source).filter(
    ({ path, checked }) => path !== document.path && checked.text.includes(name),
  );
  return guessType(
    name,
    [document, ...others].flatMap(({ checked }) => checked.layout ?? []),
  );
}

/** Each is defined as in the project that it was pasted from, or else by a guess from its objects in all the levels. */
export async function defineTypes(studio: Studio, session: Session, names: readonly string[]): Promise<void> {
  const folder = folderOf(session.document.path);
  const definitions = await Promise.all(
    names.map(async (name) => [{ what: 'type', name }, await definitionFor(studio, session, name)] as const),
  );
  if (!(await editProject(studio, folder, addDefinitions(definitions)))) return;
  const namesByRole = new Map<string, string[]>();
  for (const [{ name }, { layer = 'furniture', like }] of definitions) {
    const role = typeof like === 'string' ? `like ${like}` : `as ${String(layer)}`;
    namesByRole.set(role, [...(namesByRole.get(role) ?? []), name]);
  }
  const defined = [...namesByRole].map(([role, all]) => `${all.join(', ')} ${role}`);
  studio.notices.notify(`Defined ${defined.join('; ')}.`, {
    label: 'Edit type',
    run: () => studio.tabs.showProject(definitions[0]?.[0], folder),
  });
}
