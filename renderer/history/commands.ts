import type { Command } from '../commands/registry';
import { activeDocument } from '../state/documents';
import { goToStep } from '../state/editing';

function stepping(by: number): Omit<Command, 'id' | 'label'> {
  const next = (): number => (activeDocument()?.history.at ?? 0) + by;
  return {
    menu: 'Edit',
    group: 'history',
    whileTyping: true,
    enabled: () => activeDocument()?.history.steps[next()] !== undefined,
    run: () => goToStep(next()),
  };
}

export const historyCommands: Command[] = [
  { id: 'edit.undo', label: 'Undo', keys: ['Mod+Z'], ...stepping(-1) },
  { id: 'edit.redo', label: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], ...stepping(1) },
];
