import type { Command } from '../commands/registry';
import { type Direction, FileHistory } from '../studio/files/file-history';

/** In the level on show. Without one, as in the campaign view and the Project view, in the file history. */
function stepping(direction: Direction): Omit<Command, 'id' | 'label'> {
  const by = direction === 'undo' ? -1 : 1;
  return {
    menu: 'Edit',
    group: 'history',
    whileTyping: true,
    enabled(studio) {
      const history = studio.tabs.active?.document.history;
      return history
        ? history.steps[history.at + by] !== undefined
        : studio.part(FileHistory).canStep(direction);
    },
    detail(studio) {
      const history = studio.tabs.active?.document.history;
      if (!history) return studio.part(FileHistory).next(direction);
      return history.steps[history.at + by] && history.steps[history.at + Math.max(0, by)]?.label;
    },
    run(studio) {
      const document = studio.tabs.active?.document;
      return document
        ? document.goToStep(document.history.at + by)
        : studio.part(FileHistory).step(direction);
    },
  };
}

export const historyCommands: Command[] = [
  { id: 'edit.undo', label: 'Undo', keys: ['Mod+Z'], ...stepping('undo') },
  { id: 'edit.redo', label: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], ...stepping('redo') },
];
