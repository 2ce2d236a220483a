// The browser host's address for each folder, so that a tab that is still open finds the host again after a restart.
import { chmodSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { valueAt } from '../core/json/value';
import { dataPath, digest, readData, writeData } from './data-folder';
import { ifPossible } from './failure';

export interface Address {
  port: number;
  token: string;
}

function addressFile(folder: string): string {
  return dataPath('addresses', `${digest(folder)}.json`);
}

export function lastAddress(folder: string): Address | undefined {
  const stored = readData(addressFile(folder));
  const [port, token] = [valueAt(stored, ['port']), valueAt(stored, ['token'])];
  return typeof port === 'number' && typeof token === 'string' && /^[\da-f]{48}$/.test(token)
    ? { port, token }
    : undefined;
}

export function rememberAddress(folder: string, address: Address): void {
  const file = addressFile(folder);
  ifPossible(() => {
    // Whoever has the token can act as the user, and a data folder that the user made may be open to others.
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeData(file, address, false);
    chmodSync(file, 0o600);
  });
}
