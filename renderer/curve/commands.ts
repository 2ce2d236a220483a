import type { Command } from '../commands/registry';

export const curveCommands: Command[] = [];
