import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import { levelName } from '../../core/campaign/campaign';
import { type CheckedLevel, isBlocking } from '../../core/check/check-level';
import { capitalised } from '../../core/wording';
import { followPanelSize } from '../canvas/panel-size';
import { IconButton } from '../ui/button';
import { DiffView } from '../ui/diff-view';
import type { Choice, Comparison } from './comparison';
import { DifferenceList } from './difference-list';
import { FigureTable } from './figure-table';
import { MapFrame, type Side } from './map-frame';
import { MarkedMap } from './marked-map';

const SOURCES = { variant: 'variant', deleted: 'deleted variant', version: 'saved version', level: 'level' };
const ZOOM_STEP = 1.5;

/** The first thing that keeps a level from being played. */
function flawOf({ unparsed, findings }: CheckedLevel): string | undefined {
  if (unparsed) return `It is not valid JSON. Line ${unparsed.line}: ${unparsed.message}.`;
  const [first] = findings.filter(isBlocking);
  return first && `${capitalised(first.message)}.`;
}

function MapOrFlaw({
  frame,
  side,
  checked,
  name,
}: {
  frame: MapFrame;
  side: Side;
  checked: CheckedLevel;
  name: string;
}): ReactElement {
  const flaw = flawOf(checked);
  if (!checked.layout) return <p className="empty">{flaw}</p>;
  return (
    <>
      <MarkedMap frame={frame} side={side} label={`Map of ${name}`} />
      {flaw && (
        <p className="map-flaw bad ellipsis" title={flaw}>
          {flaw}
        </p>
      )}
    </>
  );
}

type Props = { comparison: Comparison; chosen: Choice; other: CheckedLevel };

/** The chosen level on the left, and the open one on the right. */
export const SideBySide = observer(function SideBySide({ comparison, chosen, other }: Props) {
  const { document, result } = comparison;
  const { checked, path, isUnsaved } = document;
  const frame = useMemo(
    () => new MapFrame(document, { before: other.layout, after: checked.layout }, result),
    [document, other, checked, result],
  );
  const panel = useRef<HTMLDivElement>(null!);
  useEffect(() => {
    const stop = followPanelSize(frame.camera, panel.current);
    frame.showAll();
    return stop;
  }, [frame]);
  return (
    <div className="side-by-side">
      <h3 className="row">
        <span className="ellipsis">{chosen.name}</span>
        <span className="badge">{SOURCES[chosen.source]}</span>
      </h3>
      <div className="row">
        <h3 className="row grow">
          <span className="ellipsis">{levelName(document)}</span>
          <span className="badge">{isUnsaved ? 'now, with your edits' : 'now'}</span>
        </h3>
        <IconButton icon={ZoomOut} label="Zoom out" onClick={() => frame.camera.zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => frame.camera.zoomBy(ZOOM_STEP)} />
        <IconButton icon={Maximize} label="Show the whole maps" onClick={() => frame.camera.fit()} />
      </div>
      <div ref={panel} className="compare-map">
        <MapOrFlaw frame={frame} side="before" checked={other} name={chosen.name} />
      </div>
      <div className="compare-map">
        <MapOrFlaw frame={frame} side="after" checked={checked} name={levelName(document)} />
      </div>
      {result ? (
        <DifferenceList key={chosen.key} differences={result.differences} frame={frame} />
      ) : (
        <div className="compare-differences column">
          <p className="muted">Lines with − are only on the left, and lines with + only on the right.</p>
          <DiffView key={chosen.key} before={other.text} after={checked.text} />
        </div>
      )}
      <FigureTable
        before={{ path: chosen.source === 'level' ? chosen.path : path, checked: other }}
        after={{ path, checked }}
      />
    </div>
  );
});
