import type { Command } from '../commands/registry';

export const playtestCommands: Command[] = [];
