// The selection's frames and resize handles.
// Konva's core leaves out the ready-made shapes, each of which is imported where it is used.
import 'konva/lib/shapes/Rect';
import { observer } from 'mobx-react-lite';
import { type ReactElement, useMemo } from 'react';
import { Rect as RectNode } from 'react-konva/lib/ReactKonvaCore';
import { selectedThings } from '../../core/edit/things';
import { type Rect, STEPS } from '../../core/level/grid';
import type { Handle, Mark } from './drag';
import { type Draw, Drawing } from './drawing';
import { resizableIn } from './gestures/select';
import type { GuideProps } from './kind-on-canvas';
import { COLOURS, drawFrames, hitBox } from './marks';
import { pixelInCells } from './view';

/** The corners are last, so that they are on top where handles overlap. */
const HANDLES = [...Object.values(STEPS), ...[-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })))];

function ResizeHandle({ rect, handle, pixel }: { rect: Rect; handle: Handle; pixel: number }): ReactElement {
  const half = 3 * pixel;
  // Even on a small cell, the handles leave the object's middle free for moving it.
  const reach = Math.min(0.3, 7 * pixel);
  // A short side has no room to show its middle handle, though it can still be dragged there.
  const isShown = handle.x * handle.y !== 0 || (handle.x === 0 ? rect.width : rect.height) >= 40 * pixel;
  return (
    <RectNode
      mark={{ type: 'handle', handle } satisfies Mark}
      x={rect.x + (rect.width * (handle.x + 1)) / 2 - half}
      y={rect.y + (rect.height * (handle.y + 1)) / 2 - half}
      width={half * 2}
      height={half * 2}
      fill={isShown ? '#ffffff' : undefined}
      stroke={isShown ? COLOURS.selection : undefined}
      strokeWidth={2 * pixel}
      hitFunc={hitBox(half - reach, reach * 2)}
    />
  );
}

export const SelectionMarks = observer(function SelectionMarks(props: GuideProps) {
  const { canvas, layout, view } = props;
  const { toolbox, layers } = canvas;
  const selection = canvas.preview?.selection ?? canvas.session.selection;
  const { cells } = selection;
  const things = useMemo(() => selectedThings(layout, selection), [layout, selection]);
  const resizable = toolbox.tool === 'select' && canvas.layout && resizableIn(layout, selection, layers);
  // All the frames are one node, so that a thousand of them can follow a drag.
  const drawSelected: Draw = (pen) => {
    if (cells) drawFrames(pen, view, [cells], COLOURS.selection, 'dashed');
    drawFrames(pen, view, things, COLOURS.selection);
  };
  return (
    <>
      {cells && (
        <RectNode
          {...cells}
          mark={{ type: 'selected-cells' } satisfies Mark}
          fill="rgba(139, 69, 230, 0.16)"
          listening={toolbox.isSelecting && !layers.whyReadOnly('terrain')}
        />
      )}
      <Drawing view={view} draw={drawSelected} />
      {resizable &&
        HANDLES.map((handle, index) => (
          <ResizeHandle key={index} rect={resizable} handle={handle} pixel={pixelInCells(view)} />
        ))}
    </>
  );
});
