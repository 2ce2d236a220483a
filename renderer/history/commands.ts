import type { Command } from '../commands/registry';
import { type Direction, FileHistory } from '../studio/files/file-history';
import { documentToStep, stepFileHistory } from '../studio/files/undo-in-level';

/** In the level on show. Without one, as in the campaign view and the Project view, or after a replace, in the file history. */
function stepping(direction: Direction): Omit<Command, 'id' | 'label'> {
  const by = direction === 'undo' ? -1 : 1;
  return {
    menu: 'Edit',
    group: 'history',
    whileTyping: true,
    enabled(studio) {
      const history = documentToStep(studio, direction)?.history;
      return history
        ? history.steps[history.at + by] !== undefined
        : studio.part(FileHistory).canStep(direction);
    },
    detail(studio) {
      const history = documentToStep(studio, direction)?.history;
      if (!history) return studio.part(FileHistory).next(direction);
      return history.steps[history.at + by] && history.steps[history.at + Math.max(0, by)]?.label;
    },
    run(studio) {
      const document = documentToStep(studio, direction);
      return document ? document.goToStep(document.history.at + by) : stepFileHistory(studio, direction);
    },
  };
}

export const historyCommands: Command[] = [
  { id: 'edit.undo', label: 'Undo', keys: ['Mod+Z'], ...stepping('undo') },
  { id: 'edit.redo', label: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], ...stepping('redo') },
];
