import './generate.css';
import { Dices } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactElement, useMemo } from 'react';
import { layoutOf } from '../../../../core/kinds/kind-of';
import { programLines, programPhrase } from '../../../../core/kinds/puzzle/program-text';
import { BUILT_IN_CATALOGUE } from '../../../../core/level/catalogue';
import { type Puzzle, titleText } from '../../../../core/level/level';
import { capitalised, counted } from '../../../../core/wording';
import { Thumbnail } from '../../../canvas/thumbnail';
import { Button } from '../../../ui/button';
import { BlockList } from '../blocks/program-view';
import { GALLERY_SIZE, type Gallery } from './gallery';

interface GalleryProps {
  gallery: Gallery;
  /** Whether only one level can be picked. */
  picksOne?: boolean;
  /** What a card says of its level, after its count of blocks. */
  detailOf: (level: Puzzle) => string;
  onOthers: () => void;
}

const Card = observer(function Card({
  level,
  gallery,
  picksOne,
  detailOf,
}: GalleryProps & { level: Puzzle }) {
  const layout = useMemo(() => layoutOf(level, BUILT_IN_CATALOGUE), [level]);
  const detail = useMemo(() => detailOf(level), [detailOf, level]);
  return (
    <label className="box" title={programLines(level.optimalSolution ?? []).join('\n')}>
      {layout && <Thumbnail layout={layout} width={168} height={126} />}
      <span className="row">
        <input
          type={picksOne ? 'radio' : 'checkbox'}
          name="level"
          checked={gallery.isPicked(level)}
          onChange={() => gallery.toggle(level, picksOne)}
        />
        <span className="ellipsis">{titleText(level.title)}</span>
      </span>
      <small className="muted">
        {counted(level.optimalActionCount ?? 0, 'block')}, {detail}
      </small>
    </label>
  );
});

function statusOf({ job, picks }: Gallery): string | undefined {
  if (!job) return undefined;
  const { levels = [], shortfall } = job.value ?? {};
  if (job.failure) return `The search failed: ${job.failure}`;
  if (shortfall) return `${capitalised(shortfall.why)}${shortfall.example ? ':' : '.'}`;
  if (!job.isOver) return `Searching: ${levels.length} of ${GALLERY_SIZE} found…`;
  const picked = picks.at(-1)?.level;
  if (picked) return `${titleText(picked.title)}: ${programPhrase(picked.optimalSolution ?? [])}`;
  return job.state === 'stopped'
    ? `Stopped with ${counted(levels.length, 'level')}.`
    : 'Par is proven on each.';
}

export function ProgramBox({
  label,
  program,
}: {
  label: string;
  program: Puzzle['optimalSolution'];
}): ReactElement {
  return (
    <div className="stack program generate-program" role="group" aria-label={label} tabIndex={0}>
      <BlockList items={program ?? []} />
    </div>
  );
}

export const GalleryView = observer(function GalleryView(props: GalleryProps) {
  const { gallery, onOthers } = props;
  const { job, levels, isSearching, remarks } = gallery;
  const { shortfall, levels: found = [] } = job?.value ?? {};
  const isBad = job?.failure !== undefined || (shortfall !== undefined && found.length === 0);
  const awaited = isSearching ? GALLERY_SIZE - found.length : 0;
  return (
    <>
      <div className="row">
        <p className={isBad ? 'grow bad' : 'grow muted ellipsis'} role="status">
          {statusOf(gallery)}
        </p>
        {isSearching && <Button onClick={() => gallery.stop()}>Stop</Button>}
        <Button icon={Dices} disabled={!job} onClick={onOthers}>
          Other levels
        </Button>
      </div>
      <div className="gallery" role="group" aria-label="Levels to pick from" aria-busy={isSearching}>
        {shortfall?.example && <ProgramBox label="The better program" program={shortfall.example} />}
        <div className="choice-cards">
          {levels.map((level, index) => (
            <Card key={`${index} ${titleText(level.title)}`} level={level} {...props} />
          ))}
          {Array.from({ length: awaited }, (_, index) => (
            <div key={index} className="awaited" />
          ))}
        </div>
      </div>
      <p className="muted gallery-remarks">{remarks}</p>
    </>
  );
});
