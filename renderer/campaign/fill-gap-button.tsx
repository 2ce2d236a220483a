import { type ReactElement, use } from 'react';
import { folderOf } from '../../core/campaign/paths';
import { lessonsOf } from '../../core/difficulty/attempts';
import { LevelMakers } from '../files/level-makers';
import { Button } from '../ui/button';
import { useStudio } from '../ui/studio-context';
import type { Entry } from './entries';

/** Shown for a spike whose kind can generate levels, after an easier level of that kind. `entries` are the whole campaign's. */
export function FillGapButton({
  spike,
  entries,
}: {
  spike: Entry;
  entries: readonly Entry[];
}): ReactElement | null {
  const studio = useStudio();
  const maker = use(LevelMakers).find(({ kind }) => kind === spike.levelKind);
  const upToSpike = entries
    .slice(0, spike.position)
    .filter(({ levelKind, attempts }) => attempts && levelKind === spike.levelKind);
  const before = upToSpike.at(-2)?.attempts?.expected ?? Infinity;
  if (!maker || !spike.attempts || before >= spike.attempts.expected) return null;
  const fill = (): Promise<void> => {
    const { identity, name, path } = spike;
    const lessons = lessonsOf(
      upToSpike.map(({ checked }) => checked),
      (level) => upToSpike.find(({ checked }) => checked.playable === level)?.rating,
    );
    return maker.fillGap(studio, {
      folder: folderOf(path),
      identity,
      name,
      spike: lessons.at(-1)!,
      earlier: lessons.slice(0, -1),
    });
  };
  return <Button onClick={() => studio.notices.attempt(fill)}>Fill the gap…</Button>;
}
