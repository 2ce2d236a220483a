import type { CheckedLevel } from '../../core/check/check-level';

export function canTune({ playable, kind }: CheckedLevel): boolean {
  return playable !== undefined && kind.tuning !== undefined;
}
