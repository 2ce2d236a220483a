// The designer's own wins and losses, to stand beside the bots'. They are personal, so they stay out of the project's folder.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { valueAt } from '../../core/json/value';
import { kindOf } from '../../core/kinds/kind-of';
import type { Level } from '../../core/level/level';
import type { Services } from './services';

function fingerprint(level: Level): string {
  return bytesToHex(sha256(utf8ToBytes(kindOf(level).playKey(level)))).slice(0, 16);
}

/** Only the runs of the level as it plays now: an edit of its rules starts the tally again. */
export function playResultsOf(
  { preferences }: Services,
  level: Level,
): { runs: number; wins: number } | undefined {
  const [played, runs, wins] = ['played', 'runs', 'wins'].map((key) =>
    valueAt(preferences.get(`plays:${level.id}`), [key]),
  );
  return played !== undefined && played === fingerprint(level)
    ? { runs: Number(runs), wins: Number(wins) }
    : undefined;
}

export function recordPlay(studio: Services, level: Level, won: boolean): void {
  const { runs = 0, wins = 0 } = playResultsOf(studio, level) ?? {};
  studio.preferences.set(`plays:${level.id}`, {
    played: fingerprint(level),
    runs: runs + 1,
    wins: wins + Number(won),
  });
}
