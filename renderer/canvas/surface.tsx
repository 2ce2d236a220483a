// The area that takes the pointer and the keys, and the status bar under it.
import { CircleX, TriangleAlert } from 'lucide-react';
import {
  type ReactElement,
  type RefObject,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { useShallow } from 'zustand/react/shallow';
import { selectionBounds } from '../../core/edit/things';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { fitsOnMap, rectOf } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import { capitalised } from '../../core/wording';
import { activeDocument, type LevelDocument } from '../state/documents';
import { useSelection } from '../state/selection';
import { PAINTING_TOOLS } from './actions';
import { describeCell } from './describe';
import { previewOf } from './dragging';
import { hoverOf } from './hover';
import { goTo, onCanvasKey } from './keyboard';
import { usePointer } from './pointer';
import { ServedBy } from './served-by';
import { LevelStage } from './stage';
import { editableLevel, useCanvas } from './state';
import { TOOLS } from './tools';
import { bringIntoView, useView, viewOf, ZOOM } from './view';

function usePanelSize(surface: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return undefined;
    let scale: MediaQueryList | undefined;
    const measure = (): void => {
      useView.setState({
        panel: { width: element.clientWidth, height: element.clientHeight, ratio: devicePixelRatio },
      });
      // The window may move to a display of another scale without changing its size.
      scale?.removeEventListener('change', measure);
      scale = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      scale.addEventListener('change', measure);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => {
      observer.disconnect();
      scale?.removeEventListener('change', measure);
    };
  }, [surface]);
}

/** Shows the cell of a problem that was clicked, and what the JSON cursor has selected. Returns whether a cell is being pointed out. */
function useReveals(): boolean {
  const [pointedOut, setPointedOut] = useState(false);
  useEffect(
    () =>
      useSelection.subscribe(({ revealed, selection, madeByCursor }, previous) => {
        const layout = activeDocument()?.layout;
        const cell = revealed === previous.revealed ? undefined : revealed?.cell;
        const bounds =
          layout && madeByCursor && selection !== previous.selection && selectionBounds(layout, selection);
        setPointedOut(cell !== undefined);
        if (layout && cell) goTo(layout, cell);
        else if (bounds) bringIntoView(bounds);
      }),
    [],
  );
  return pointedOut;
}

function inHand(): string {
  const { tool, hand, ink } = useCanvas.getState();
  const name =
    tool === 'place'
      ? (BUILT_IN_CATALOGUE.get(hand.type ?? '')?.title ?? hand.type ?? 'pasted')
      : PAINTING_TOOLS.includes(tool) && ink;
  return name ? `${capitalised(name)}. ` : '';
}

function Banner({ document }: { document: LevelDocument }): ReactElement | null {
  const fault = document.checked.unparsed;
  if (document.editable) return null;
  return (
    <p className="canvas-banner row" role="alert">
      <TriangleAlert aria-hidden />
      {fault ? `The JSON does not parse (line ${fault.line}).` : 'The JSON has no map that can be drawn.'}{' '}
      This is the last good level, and it takes no edits until that is mended.
    </p>
  );
}

export function Surface({
  document,
  layout: lastGood,
}: {
  document: LevelDocument;
  layout: Layout;
}): ReactElement {
  const surface = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(false);
  const help = useId();
  usePanelSize(surface);
  usePointer(surface);
  const pointedOut = useReveals();
  const { tool, ink, hand, cursor, cursorBy, spent, drag, said } = useCanvas();
  const level = editableLevel();
  const layout = level ?? lastGood;
  const { width, height } = layout;
  const view = useView(useShallow(({ panel, cameras }) => viewOf(panel, cameras[document.key], layout)));

  const byKeys = cursorBy === 'keys' && (focused || pointedOut);
  const hasCursor = (byKeys || cursorBy === 'pointer') && fitsOnMap(rectOf(cursor), layout);
  const preview = level && drag && previewOf(level, drag);
  const hovers = hasCursor && !drag && !spent;
  const hover = useMemo(
    () => (level && hovers ? hoverOf(level, { tool, ink, hand, cursor }) : undefined),
    [level, hovers, tool, ink, hand, cursor],
  );
  const misfit = said?.refusal ? said.text : (preview ?? hover)?.misfit;

  return (
    <div className="canvas-main">
      <div
        ref={surface}
        className="canvas-surface"
        role="application"
        aria-label={`Map, ${width} by ${height} cells`}
        aria-describedby={help}
        tabIndex={0}
        data-cell-size={view.cell / view.ratio}
        data-origin-x={view.x / view.ratio}
        data-origin-y={view.y / view.ratio}
        data-editable={level !== undefined}
        onKeyDown={(event) => onCanvasKey(event, layout)}
        onFocus={({ currentTarget }) => {
          setFocused(true);
          if (currentTarget.matches(':focus-visible') && cursorBy !== 'pointer')
            goTo(layout, cursor, `${TOOLS[useCanvas.getState().tool].label}. ${inHand()}`);
        }}
        onBlur={() => setFocused(false)}
      >
        {view.width > 0 && view.height > 0 && (
          <LevelStage
            key={document.key}
            checked={document.checked}
            layout={layout}
            view={view}
            preview={preview}
            hover={hover}
            showsCursor={byKeys && hasCursor}
          />
        )}
      </div>
      <Banner document={document} />
      <div className="canvas-status row">
        {misfit && <CircleX aria-hidden className="bad" />}
        <span className={`grow ellipsis ${misfit ? 'bad' : ''}`}>
          {misfit
            ? capitalised(misfit)
            : hasCursor
              ? describeCell(layout, cursor)
              : `${inHand()}${TOOLS[tool].hint}`}
        </span>
        {level && <ServedBy level={level} />}
        <span>
          {width} × {height}
        </span>
        <span className="canvas-zoom">{Math.round((100 * view.cell) / view.ratio / ZOOM.usual)}%</span>
      </div>
      <p id={help} hidden>
        Arrows move the cursor, or nudge the selection. Enter clicks. Shift with the arrows drags, until
        Enter. Escape cancels.
      </p>
      <p className="visually-hidden" role="status" aria-label="Canvas">
        {said?.text}
      </p>
    </div>
  );
}
