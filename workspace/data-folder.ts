// What Parlour keeps for a user outside any project. docs/reference/files.md lists what is in it.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { writeAtomically } from './atomic';
import { ifPossible } from './failure';

export function dataFolder(): string {
  const { PARLOUR_DATA, APPDATA, XDG_DATA_HOME } = process.env;
  if (PARLOUR_DATA) return resolve(PARLOUR_DATA);
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData/Roaming'), 'Parlour');
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/Parlour');
  return join(XDG_DATA_HOME || join(homedir(), '.local/share'), 'parlour');
}

export function dataPath(...parts: string[]): string {
  return join(dataFolder(), ...parts);
}

/** A short name for a path or a file's bytes, which changes whenever they do. */
export function digest(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 24);
}

/** `undefined` for a file that is missing or damaged: no data file may keep the studio from opening. */
export function readData(file: string): unknown {
  return ifPossible(() => JSON.parse(readFileSync(file, 'utf8')) as unknown);
}

/** The data folder holds copies of the user's work, so no other user may read it. */
export function makeDataFolder(): void {
  mkdirSync(dataFolder(), { recursive: true, mode: 0o700 });
}

export function writeData(file: string, value: unknown, flush = true): void {
  makeDataFolder();
  writeAtomically(file, `${JSON.stringify(value, null, 2)}\n`, flush);
}

export function dataFiles(folder: string): string[] {
  const names = ifPossible(() => readdirSync(folder)) ?? [];
  return names.filter((name) => name.endsWith('.json')).map((name) => join(folder, name));
}
