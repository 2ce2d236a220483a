import { type Command, onLevel } from '../commands/registry';

function stepping(by: number): Omit<Command, 'id' | 'label'> {
  return {
    menu: 'Edit',
    group: 'history',
    whileTyping: true,
    ...onLevel(
      ({ document }) => document.goToStep(document.history.at + by),
      ({ document: { history } }) => history.steps[history.at + by] !== undefined,
    ),
  };
}

export const historyCommands: Command[] = [
  { id: 'edit.undo', label: 'Undo', keys: ['Mod+Z'], ...stepping(-1) },
  { id: 'edit.redo', label: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], ...stepping(1) },
];
