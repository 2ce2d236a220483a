// The host keeps these, since the browser host's address, and so its local storage, changes with each launch.
import { host } from './host';
import { attempt } from './notices';

let preferences: Record<string, unknown> = {};

export async function loadPreferences(): Promise<void> {
  preferences = await host.preferences();
}

/** As it was stored, perhaps by another version: check its shape. */
export function preference(key: string): unknown {
  return preferences[key];
}

export function setPreference(key: string, value: unknown): void {
  if (JSON.stringify(value) === JSON.stringify(preferences[key])) return;
  preferences[key] = value;
  attempt(() => host.setPreference(key, value));
}
