import { isList } from '../json/value';
import type { RunsFile } from '../level/level';

/** A line for each run, so that a message can point at one, and a file that is cut short loses only its last. */
export function runsText(file: RunsFile): string {
  const entries = Object.entries(file).flatMap(([key, value]: [string, unknown]) => {
    if (value === undefined) return [];
    const lines = isList(value) ? value.map((entry) => `\n    ${JSON.stringify(entry)}`) : [];
    return `  ${JSON.stringify(key)}: ${lines.length > 0 ? `[${lines.join(',')}\n  ]` : JSON.stringify(value)}`;
  });
  return `{\n${entries.join(',\n')}\n}\n`;
}
