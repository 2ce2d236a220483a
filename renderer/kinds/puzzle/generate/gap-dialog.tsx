// Levels for the gap before a spike.
import { observer } from 'mobx-react-lite';
import { useCallback } from 'react';
import { points } from '../../../../core/difficulty/wording';
import { type Gap, gapBefore } from '../../../../core/kinds/puzzle/generate/gap';
import type { Lesson } from '../../../../core/level/difficulty';
import type { Puzzle } from '../../../../core/level/level';
import type { GapInCurve } from '../../../files/level-makers';
import { insertLevel } from '../../../studio/files/add-made-levels';
import type { Studio } from '../../../studio/studio';
import { Dialog, showDialog } from '../../../ui/dialog';
import { useStudio } from '../../../ui/studio-context';
import { useStatus } from '../../../ui/use-status';
import { GalleryView } from './gallery-view';
import { useGallery } from './use-gallery';

type Props = { place: GapInCurve; gap: Gap; close: () => void };

const GapDialog = observer(function GapDialog({ place: { folder, identity, name }, gap, close }: Props) {
  const studio = useStudio();
  const [status, start] = useStatus();
  const [gallery, askForOthers] = useGallery({ source: gap.source }, folder, gap.isFilledBy);
  const detailOf = useCallback((level: Puzzle) => `expect ${points(gap.attemptsOf(level))} attempts`, [gap]);
  const [pick] = gallery.picks;
  const insert = async (level: Puzzle): Promise<void> => {
    studio.notices.notify(`Added ${await insertLevel(studio, folder, level, identity)} before ${name}.`);
    close();
  };
  const [low, high] = gap.ends.map(points);
  return (
    <Dialog
      title={`Fill the gap before ${name}`}
      wide
      onCancel={() => status.busy ?? close()}
      onSubmit={() => pick && !status.busy && start('Writing…', () => insert(pick.level))}
      cancel="Cancel"
      submit="Insert the level"
      canSubmit={pick !== undefined}
      status={status}
    >
      <p>
        These levels should take between {low} and {high} attempts, and use only what the player has met:{' '}
        {gap.source.known.join(', ')}.
      </p>
      <GalleryView gallery={gallery} picksOne detailOf={detailOf} onOthers={askForOthers} />
    </Dialog>
  );
});

export function showGapDialog(studio: Studio, place: GapInCurve): Promise<void> {
  const gap = gapBefore(place.spike as Lesson<Puzzle>, place.earlier as Lesson<Puzzle>[]);
  return showDialog(studio, (close) => <GapDialog place={place} gap={gap} close={close} />);
}
