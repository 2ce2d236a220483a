import type { Command } from '../commands/registry';

export const canvasCommands: Command[] = [];
