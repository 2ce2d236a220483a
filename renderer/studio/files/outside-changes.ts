// An open level with edits, whose file has changed. Nothing is written over the change until the designer has seen it.
import { isFree } from '../../../core/campaign/new-level';
import { folderOf } from '../../../core/campaign/paths';
import { slugIn, withSlug } from '../../../core/campaign/slug-text';
import type { StoredFile } from '../../../core/host/host';
import type { LevelDocument } from '../document';
import type { Ask } from '../questions';
import type { Studio } from '../studio';

/** The level's file, if it is not the one that the edits were made on. */
export function unseenFile({ project }: Studio, { path, base }: LevelDocument): StoredFile | undefined {
  const file = project.files.get(path);
  return file?.version === base?.version ? undefined : file;
}

/** An older text of a level, with the slug of its file now if its own has gone to another level. */
function withFreeSlug({ project }: Studio, { path }: LevelDocument, text: string): string {
  const others = project.campaignAt(folderOf(path))?.levels.filter((level) => level.path !== path) ?? [];
  const newSlug = slugIn(project.files.get(path)?.text ?? '');
  return newSlug && !isFree(others, { slug: slugIn(text) }) ? withSlug(text, { newSlug }) : text;
}

/**
 * Shows the designer any unseen change of the file beside their edits.
 * Resolves with their choice; with `seen` if there was none to make, and with nothing if they put it off.
 */
export async function compareWithFile(
  studio: Studio,
  document: LevelDocument,
  keepLabel = 'Keep my edits',
  ask: Ask = studio.questions.askLater(),
): Promise<'load' | 'keep' | 'seen' | undefined> {
  const file = unseenFile(studio, document);
  if (!file) return 'seen';
  const choice = await ask({
    title: `${document.path} was changed by another program`,
    paragraphs: [
      file.unreadable ??
        'Lines with − are only in the file; lines with + are only in your edits. Loading the file can be undone.',
    ],
    diff: file.unreadable ? undefined : { before: file.text, after: document.text },
    isConflict: true,
    choices: { load: 'Load the file', keep: keepLabel },
    cancel: 'Decide later',
  });
  if (!choice) return undefined;
  // The answer is about the version that was shown.
  if (unseenFile(studio, document) !== file) return compareWithFile(studio, document, keepLabel, ask);
  if (choice === 'load') document.load(file, studio.project.checked(file));
  else document.setBase(file);
  document.rewriteHistory((text) => withFreeSlug(studio, document, text));
  return choice;
}
