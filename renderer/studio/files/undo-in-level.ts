// A replace or a swap is made while a level is on show. Undo there takes back all of it, in its turn among the level's own edits.
import { runInAction } from 'mobx';
import type { LevelDocument } from '../document';
import type { Studio } from '../studio';
import { type Direction, FileHistory } from './file-history';
import { UPDATE_PAR } from './write-many';

/** The level whose own history has the next step. Undefined where the file history has it. */
export function documentToStep(studio: Studio, direction: Direction): LevelDocument | undefined {
  const document = studio.tabs.active?.document;
  const made = studio.part(FileHistory).nextInLevels(direction, document?.id);
  if (!document || !made) return document;
  const { steps, at } = document.history;
  const isEditedSince = steps
    .slice(0, at + 1)
    .some(({ label, time }) => label !== UPDATE_PAR && time > made.to);
  const own = steps[at + 1];
  // Of two steps that can be redone, the one that was made first was undone last.
  return isEditedSince || (direction === 'redo' && own && own.time < made.from) ? document : undefined;
}

/** An open level that is back where it was forgets the way there and back, so that the next Undo reaches its earlier edits. */
export async function stepFileHistory(studio: Studio, direction: Direction): Promise<void> {
  const history = studio.part(FileHistory);
  const made =
    direction === 'undo' ? history.nextInLevels(direction, studio.tabs.active?.document.id) : undefined;
  await history.step(direction);
  if (!made) return;
  runInAction(() => {
    for (const document of studio.tabs.documents) {
      const { steps, at: now } = document.history;
      const at = steps.findLastIndex(({ time }) => time < made.from);
      if (at < now && steps[at]?.text === document.text)
        document.history = { steps: steps.slice(0, at + 1), at };
    }
  });
}
