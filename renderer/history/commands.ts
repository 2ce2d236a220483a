import type { Command } from '../commands/registry';
import { ProjectHistory, stepThroughProject } from '../studio/project/history';

/** In the level on show, or in the Project view. */
function stepping(direction: 'undo' | 'redo'): Omit<Command, 'id' | 'label'> {
  const by = direction === 'undo' ? -1 : 1;
  return {
    menu: 'Edit',
    group: 'history',
    whileTyping: true,
    enabled(studio) {
      const { active, shownProject } = studio.tabs;
      if (shownProject) return studio.part(ProjectHistory).canStep(shownProject.folder, direction);
      return active?.document.history.steps[active.document.history.at + by] !== undefined;
    },
    run(studio) {
      const { active, shownProject } = studio.tabs;
      if (shownProject) return stepThroughProject(studio, shownProject.folder, direction);
      return active?.document.goToStep(active.document.history.at + by);
    },
  };
}

export const historyCommands: Command[] = [
  { id: 'edit.undo', label: 'Undo', keys: ['Mod+Z'], ...stepping('undo') },
  { id: 'edit.redo', label: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], ...stepping('redo') },
];
