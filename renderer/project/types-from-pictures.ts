import type { JsonObject } from '../../core/json/value';
import type { Definition } from '../../core/project/edits/definitions';
import { capitalised } from '../../core/wording';
import { addPicture, type GivenFile, plainName } from '../studio/project/add-picture';
import { addDefinitions } from '../studio/project/edits';
import { editProject } from '../studio/project/apply-edit';
import type { Editing } from './editing';
import { nameFault } from './names';
import { cellsFor } from './sprites';

const MOST_NUMBERED = 99;

/** "coat_rack.png" is "Coat rack". */
function titleFor(fileName: string): string | undefined {
  const words = fileName.replace(/\.[^.]*$/, '').replaceAll(/[-_]+/g, ' ');
  return capitalised(words.trim().slice(0, 60)) || undefined;
}

/** Makes a type of each picture, named after its file. A picture that is refused does not stop the others. */
export async function addTypesFrom(editing: Editing, files: readonly GivenFile[]): Promise<void> {
  const { studio, folder, home } = editing;
  const types: [Definition, JsonObject][] = [];
  const isFree = (name: string): boolean =>
    !types.some(([added]) => added.name === name) && !nameFault(editing, { what: 'type', name });
  for (const file of files) {
    const picture = await addPicture(studio, home, file).catch((error: unknown) =>
      studio.notices.reportError(error),
    );
    if (!picture) continue;
    const stem = plainName(file.name);
    const numbered = Array.from({ length: MOST_NUMBERED }, (_, index) => `${stem}-${index + 2}`);
    types.push([
      { what: 'type', name: [stem, ...numbered].find(isFree) ?? stem },
      { title: titleFor(file.name), size: cellsFor(picture), sprite: picture.image },
    ]);
  }
  const [first] = types;
  if (first && (await editProject(studio, folder, addDefinitions(types)))) editing.show(first[0]);
}
