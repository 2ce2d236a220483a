// The designer's own wins and losses, to stand beside the bots'. They are personal, so they stay out of the project's folder.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { create } from 'zustand';
import { valueAt } from '../../core/json/value';
import type { Level } from '../../core/level/level';
import { playKey } from './par';
import { preference, setPreference } from './preferences';

interface PlayResults {
  runs: number;
  wins: number;
}

const useRecorded = create(() => ({ plays: 0 }));

function fingerprint(level: Level): string {
  return bytesToHex(sha256(utf8ToBytes(playKey(level)))).slice(0, 16);
}

/** Only the runs of the level as it plays now: an edit of its rules starts the tally again. */
function resultsOf(level: Level): PlayResults | undefined {
  const [played, runs, wins] = ['played', 'runs', 'wins'].map((key) =>
    valueAt(preference(`plays:${level.id}`), [key]),
  );
  return played !== undefined && played === fingerprint(level)
    ? { runs: Number(runs), wins: Number(wins) }
    : undefined;
}

export function recordPlay(level: Level, won: boolean): void {
  const { runs = 0, wins = 0 } = resultsOf(level) ?? {};
  setPreference(`plays:${level.id}`, {
    played: fingerprint(level),
    runs: runs + 1,
    wins: wins + Number(won),
  });
  useRecorded.setState(({ plays }) => ({ plays: plays + 1 }));
}

/** Returns the look-up, and renders again after each recorded run. */
export function usePlayResults(): (level: Level) => PlayResults | undefined {
  useRecorded();
  return resultsOf;
}
