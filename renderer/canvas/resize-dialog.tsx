import { TriangleAlert } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { type Resize, resizeMap } from '../../core/edit/resize-map';
import { CELLS } from '../../core/level/cell-kinds';
import { pointsIn } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import { LIMITS } from '../../core/limits';
import { capitalised } from '../../core/wording';
import { NumberField } from '../ui/checked-input';
import { Labelled, Select } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import type { CanvasState } from './state';
import { Thumbnail } from './thumbnail';

const ANCHORS = pointsIn({ x: 0, y: 0, width: 3, height: 3 }).map(({ x, y }) => ({
  anchor: { x: x / 2, y: y / 2 },
  name: capitalised(`${['top', '', 'bottom'][y]} ${['left', '', 'right'][x]}`.trim() || 'middle'),
}));

const SIDE = { type: 'integer', minimum: 1, maximum: LIMITS.mapSide };

function ResizeDialog({ layout, close }: { layout: Layout; close: (resize?: Resize) => void }): ReactElement {
  const [sides, setSides] = useState({ width: layout.width, height: layout.height });
  const [anchor, setAnchor] = useState({ x: 0, y: 0 });
  const [fill, setFill] = useState(layout.kind.map.padding);
  const resize = useMemo(() => ({ ...sides, anchor, fill }), [sides, anchor, fill]);
  const resized = useMemo(() => resizeMap(layout, resize), [layout, resize]);
  const { cuts } = resized;
  return (
    <Dialog
      title="Resize map"
      onCancel={close}
      onSubmit={() => close(resize)}
      cancel="Cancel"
      submit={cuts.length > 0 ? 'Resize and cut' : 'Resize'}
    >
      <div className="resize-fields">
        <div className="column">
          {(['width', 'height'] as const).map((side) => (
            <Labelled key={side} label={capitalised(side)}>
              <NumberField
                label={capitalised(side)}
                value={sides[side]}
                schema={SIDE}
                required
                isLive
                onCommit={(cells) => setSides((now) => ({ ...now, [side]: cells }))}
              />
            </Labelled>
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
        <Thumbnail layout={resized.layout} width={240} height={160} />
      </div>
      <div role="status">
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
