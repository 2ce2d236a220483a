import type { Command } from '../commands/registry';
import { Finder } from './finder';

export const findCommand: Command = {
  id: 'edit.find',
  label: 'Find and replace in all levels…',
  menu: 'Edit',
  group: 'find',
  keys: ['Mod+Shift+F'],
  whileTyping: true,
  run: (studio) => studio.part(Finder).open(),
};
