import type { Command } from '../commands/registry';

export const playCommands: Command[] = [];
