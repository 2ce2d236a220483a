import type { Command } from '../commands/registry';

export const exportCommands: Command[] = [];
