import { type Command, inGroup } from '../commands/registry';
import { showNewDialog } from './new-dialog';

export const projectCommands: Command[] = inGroup('Tools', 'project', [
  {
    id: 'project.show',
    label: 'Project: object types, fields and themes',
    run: ({ tabs }) => tabs.showProject(tabs.shownProject?.at),
  },
  {
    id: 'project.new-type',
    label: 'New object type…',
    run: (studio) => showNewDialog(studio, studio.tabs.projectFolder, 'type'),
  },
  {
    id: 'project.new-theme',
    label: 'New theme…',
    run: (studio) => showNewDialog(studio, studio.tabs.projectFolder, 'theme'),
  },
]);
