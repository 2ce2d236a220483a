// The area that takes the pointer and the keys, and the status bar under it.
import type Konva from 'konva';
import { CircleX, TriangleAlert } from 'lucide-react';
import { computed, reaction } from 'mobx';
import { observer } from 'mobx-react-lite';
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { selectionBounds } from '../../core/edit/things';
import { contains, wholeMap } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import { capitalised } from '../../core/wording';
import { Typing } from '../studio/typing';
import { Button } from '../ui/button';
import { ZOOM } from './camera';
import { describeCell, describeChoice } from './describe';
import { hoverOf } from './hover';
import { goTo, listenForStrayArrows, onCanvasKey } from './keyboard';
import type { KindOnCanvas } from './kind-on-canvas';
import { NoteTip } from './note-marks';
import { followPanelSize } from './panel-size';
import { listenToPointer } from './pointer';
import { LevelStage } from './stage';
import type { CanvasState } from './state';
import { TOOLS } from './tools';
import { ZoomControls } from './zoom-controls';

/** Brings into view the cell of a clicked problem, and what the JSON cursor selects. Returns whether it was last a cell. */
function useReveals(canvas: CanvasState): boolean {
  const [isCellRevealed, setCellRevealed] = useState(false);
  useEffect(() => {
    const { session } = canvas;
    return reaction(
      () => ({ revealed: session.revealed, selection: session.selection }),
      ({ selection }, previous) => {
        const layout = session.document.lastLayout;
        const cell = canvas.takeRevealedCell();
        const isNewInJson = previous && session.isSelectedInJson && selection !== previous.selection;
        const bounds = layout && isNewInJson && selectionBounds(layout, selection);
        setCellRevealed(cell !== undefined);
        if (layout && cell) goTo(canvas, layout, cell);
        else if (bounds) canvas.camera.bringIntoView(bounds);
      },
      // The request may have been made before this tab was on show.
      { fireImmediately: true },
    );
  }, [canvas]);
  return isCellRevealed;
}

interface SurfaceProps {
  canvas: CanvasState;
  /** The last layout that the text had. */
  layout: Layout;
  kind?: KindOnCanvas;
}

export const Surface = observer(function Surface({ canvas, layout, kind }: SurfaceProps) {
  const { session, toolbox, camera, cursor, cursorBy, preview, announcement } = canvas;
  const { view } = camera;
  const { unparsed } = session.document.checked;
  const surface = useRef<HTMLDivElement>(null);
  const markLayer = useRef<Konva.Layer>(null);
  const [isFocused, setFocused] = useState(false);
  const cachedHover = useMemo(() => computed(() => hoverOf(canvas)), [canvas]);
  const help = useId();
  useLayoutEffect(() => followPanelSize(camera, surface.current!), [camera]);
  useEffect(() => listenToPointer(canvas, surface.current!, markLayer), [canvas]);
  useEffect(() => listenForStrayArrows(canvas), [canvas]);
  useEffect(() => () => canvas.leave(), [canvas]);
  const isCellRevealed = useReveals(canvas);

  const byKeys = cursorBy === 'keys' && (isFocused || isCellRevealed);
  const hasCursor = (byKeys || cursorBy === 'pointer') && contains(wholeMap(layout), cursor);
  const hover = hasCursor && !preview && !canvas.isHoverHidden ? cachedHover.get() : undefined;
  // The text would cover what is about to be placed.
  const showsNote =
    hasCursor && !preview && toolbox.tool !== 'place' && !canvas.layers.hidden.includes('notes');
  const misfit = announcement?.isRefusal ? announcement.text : (preview ?? hover)?.misfit;
  const [choice, tool] = [describeChoice(layout, toolbox), TOOLS[toolbox.tool]];
  const asking = canvas.wantedCell ? `Click the cell for ${canvas.wantedCell.name}. ` : '';
  const usage = toolbox.stampBeingPlaced ? 'Click to place. Z rotates, and Escape ends.' : tool.hint;
  const hint = asking ? 'Escape cancels.' : `${choice}${usage}`;

  return (
    <div className="stack canvas-main">
      <div
        ref={surface}
        className="grow canvas-surface"
        role="application"
        aria-label={`Map, ${layout.width} by ${layout.height} cells`}
        aria-describedby={help}
        tabIndex={0}
        data-cell-size={view.cellSize / view.ratio}
        data-origin-x={view.x / view.ratio}
        data-origin-y={view.y / view.ratio}
        data-editable={canvas.layout !== undefined}
        onKeyDown={(event) => onCanvasKey(canvas, layout, event.nativeEvent)}
        onFocus={({ currentTarget }) => {
          setFocused(true);
          // A command may choose a tool and move the focus here before the next render, so the tool is read afresh.
          const preface = `${TOOLS[toolbox.tool].label}. ${describeChoice(layout, toolbox)}`;
          if (currentTarget.matches(':focus-visible') && cursorBy !== 'pointer')
            goTo(canvas, layout, cursor, preface);
        }}
        onBlur={() => setFocused(false)}
      >
        {view.width > 0 && view.height > 0 && (
          <LevelStage
            key={session.document.id}
            canvas={canvas}
            layout={preview?.layout ?? session.studio.part(Typing).entry?.layout ?? layout}
            view={view}
            kind={kind}
            hover={hover}
            showsCursor={byKeys && hasCursor}
            markLayer={markLayer}
          />
        )}
        {showsNote && <NoteTip layout={layout} view={view} cell={cursor} />}
      </div>
      {canvas.proposal && (
        <p className="canvas-proposal row">
          <span className="grow ellipsis">A preview. Your level is not changed yet.</span>
          <Button onClick={canvas.proposal.leave}>Show my level</Button>
        </p>
      )}
      {!canvas.layout && !canvas.proposal && (
        <p className="canvas-banner row" role="alert">
          <TriangleAlert aria-hidden />
          {unparsed
            ? `The JSON does not parse (line ${unparsed.line}).`
            : 'The JSON has no map that can be drawn.'}{' '}
          This is the last good level, and it takes no edits until that is mended.
        </p>
      )}
      <div className="canvas-status row">
        {misfit && <CircleX aria-hidden className="bad" />}
        <span className={`grow ellipsis ${misfit ? 'bad' : ''}`}>
          {misfit ? capitalised(misfit) : `${asking}${hasCursor ? describeCell(layout, cursor) : hint}`}
        </span>
        {kind?.StatusControl && <kind.StatusControl canvas={canvas} />}
        <span className="canvas-size">
          {layout.width} × {layout.height}
        </span>
        <ZoomControls percent={Math.round((100 * view.cellSize) / view.ratio / ZOOM.usual)} />
      </div>
      <p id={help} hidden>
        Arrows move the cursor, or nudge the selection. Enter clicks. Shift with the arrows drags, until
        Enter. Escape cancels.
      </p>
      <p className="visually-hidden" role="status" aria-label="Canvas">
        {announcement?.text}
      </p>
    </div>
  );
});
