import { TriangleAlert } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { type Resize, resizeMap } from '../../core/edit/resize-map';
import { CELLS } from '../../core/level/cell-kinds';
import { pointsIn } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import { LIMITS } from '../../core/limits';
import { capitalised } from '../../core/wording';
import { Labelled, Select, TextField } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import type { CanvasState } from './state';
import { Thumbnail } from './thumbnail';

const ANCHORS = pointsIn({ x: 0, y: 0, width: 3, height: 3 }).map(({ x, y }) => ({
  anchor: { x: x / 2, y: y / 2 },
  name: capitalised(`${['top', '', 'bottom'][y]} ${['left', '', 'right'][x]}`.trim() || 'middle'),
}));

function sideFrom(text: string): number | undefined {
  const side = Number(text);
  return Number.isInteger(side) && side >= 1 && side <= LIMITS.mapSide ? side : undefined;
}

function ResizeDialog({ layout, close }: { layout: Layout; close: (resize?: Resize) => void }): ReactElement {
  const [sides, setSides] = useState({ width: String(layout.width), height: String(layout.height) });
  const [anchor, setAnchor] = useState({ x: 0, y: 0 });
  const [fill, setFill] = useState(layout.kind.map.padding);
  const [width, height] = [sideFrom(sides.width), sideFrom(sides.height)];
  const resize = useMemo(
    () => (width && height ? { width, height, anchor, fill } : undefined),
    [width, height, anchor, fill],
  );
  const resized = useMemo(() => resize && resizeMap(layout, resize), [layout, resize]);
  const cuts = resized?.cuts ?? [];
  return (
    <Dialog
      title="Resize map"
      onCancel={close}
      onSubmit={() => resize && close(resize)}
      cancel="Cancel"
      submit={cuts.length > 0 ? 'Resize and cut' : 'Resize'}
      canSubmit={resize !== undefined}
    >
      <div className="resize-fields">
        <div className="column">
          {(['width', 'height'] as const).map((side) => (
            <TextField
              key={side}
              label={capitalised(side)}
              type="number"
              min={1}
              max={LIMITS.mapSide}
              value={sides[side]}
              aria-invalid={!sideFrom(sides[side])}
              onChange={(text) => setSides({ ...sides, [side]: text })}
            />
          ))}
          <Labelled label="New cells">
            <Select value={fill} options={CELLS.map((cell) => [cell, cell] as const)} onChange={setFill} />
          </Labelled>
        </div>
        <fieldset className="resize-anchors">
          <legend>Anchor</legend>
          {ANCHORS.map(({ anchor: each, name }) => (
            <input
              key={name}
              type="radio"
              name="anchor"
              aria-label={name}
              title={name}
              checked={each.x === anchor.x && each.y === anchor.y}
              onChange={() => setAnchor(each)}
            />
          ))}
        </fieldset>
        <Thumbnail layout={resized?.layout ?? layout} width={240} height={160} />
      </div>
      <div role="status">
        {!resize && <p className="bad">Width and height are whole numbers from 1 to {LIMITS.mapSide}.</p>}
        {cuts.length > 0 && (
          <div className="resize-cuts" tabIndex={0}>
            <p className="row">
              <TriangleAlert aria-hidden className="warn" />
              This cuts into the level. Undo brings it all back.
            </p>
            <ul>
              {cuts.map((cut) => (
                <li key={cut}>{capitalised(cut)}</li>
              ))}
            </ul>
          </div>
        )}
      </div>
    </Dialog>
  );
}

export async function showResizeDialog({ layout, session, camera }: CanvasState): Promise<void> {
  if (!layout) return;
  const resize = await showDialog<Resize>(session.studio, (close) => (
    <ResizeDialog layout={layout} close={close} />
  ));
  if (!resize) return;
  session.document.editLayout('Resize map', (now) => resizeMap(now, resize).layout);
  session.selectResult({});
  camera.fit();
}
