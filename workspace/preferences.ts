import { statSync } from 'node:fs';
import { isList, isObject, type JsonObject } from '../core/json/value';
import { dataPath, readData, writeData } from './data-folder';
import { tryTo, ifPossible } from './failure';

const RECENT_FOLDERS = 10;

export function preferences(): JsonObject {
  const stored = readData(dataPath('preferences.json'));
  return isObject(stored) ? stored : {};
}

export function setPreference(key: string, value: unknown): void {
  const file = dataPath('preferences.json');
  tryTo(`write ${file}`, () => writeData(file, { ...preferences(), [key]: value ?? undefined }));
}

function storedFolders(): string[] {
  const stored = readData(dataPath('recent.json'));
  return isList(stored) ? stored.filter((folder) => typeof folder === 'string') : [];
}

/** Newest first. A folder that is missing is left out but not forgotten: its disk may come back. */
export function recentFolders(): string[] {
  return storedFolders().filter((folder) => ifPossible(() => statSync(folder).isDirectory()));
}

export function rememberFolder(folder: string): void {
  const recent = [...new Set([folder, ...storedFolders()])].slice(0, RECENT_FOLDERS);
  ifPossible(() => writeData(dataPath('recent.json'), recent));
}
