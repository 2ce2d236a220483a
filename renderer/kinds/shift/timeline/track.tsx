// The open strip: a ruler, the events in their rows, and the lines of par and of the replay.
import { observer } from 'mobx-react-lite';
import {
  type KeyboardEvent,
  type PointerEvent,
  useCallback,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
} from 'react';
import { useResizeObserver } from 'use-resize-observer';
import { CYCLES_PER_SECOND } from '../../../../core/kinds/shift/engine/time';
import { Replays } from '../playtest/replays';
import { EventMark, idOf } from './event-mark';
import type { Ruler } from './pointer';
import { Scale, slotsOf } from './scale';
import type { TimelineState } from './state';

const LEAST_ROWS = 2;
const NUDGES: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
const PLACES: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
};
/** With Shift, an arrow goes this many seconds. */
const LONG_NUDGE = 5;
const ZOOM_PER_WHEEL_PIXEL = 1.004;

type Props = { timeline: TimelineState; scale: Scale };

/** How far the label of par's line reaches to each side, and a number of the ruler to the right, in pixels. */
const PAR_LABEL_REACH = 14;
const NUMBER_REACH = 28;

/** A number gives way to the label of par's line. */
const RulerMarks = observer(function RulerMarks({ timeline, scale }: Props) {
  const win = timeline.session.bestWin;
  const parX = win ? scale.xOf(win.cycles / CYCLES_PER_SECOND) : -Infinity;
  return scale.marks.map((seconds) => {
    const left = scale.xOf(seconds);
    const isCovered = parX + PAR_LABEL_REACH > left && parX - PAR_LABEL_REACH < left + NUMBER_REACH;
    const unit = seconds === 0 || seconds === timeline.limit ? ' s' : '';
    return (
      <span key={seconds} style={{ left }}>
        {!isCovered && `${seconds}${unit}`}
      </span>
    );
  });
});

const ParLine = observer(function ParLine({ timeline, scale }: Props) {
  const win = timeline.session.bestWin;
  if (!win) return null;
  const seconds = win.cycles / CYCLES_PER_SECOND;
  return (
    <div className="timeline-line par" style={{ left: scale.xOf(seconds) }}>
      <span title={`Par meets the goal after ${seconds.toFixed(1)} s.`}>par</span>
    </div>
  );
});

const Playhead = observer(function Playhead({ timeline, scale }: Props) {
  const cycle = timeline.session.part(Replays).shown?.replay.view.cycle;
  if (cycle === undefined) return null;
  return <div className="timeline-line playhead" style={{ left: scale.xOf(cycle / CYCLES_PER_SECOND) }} />;
});

function onKey(timeline: TimelineState, event: KeyboardEvent): void {
  const [nudge, places] = [NUDGES[event.key], PLACES[event.key]];
  if (!nudge && !places) return;
  event.preventDefault();
  if (timeline.drag) return;
  if (!nudge || !timeline.selected) timeline.selectBy(nudge ?? places ?? 0);
  else timeline.nudge(event.altKey ? 'end' : 'whole', nudge * (event.shiftKey ? LONG_NUDGE : 1));
}

export const Track = observer(function Track({ timeline }: Pick<Props, 'timeline'>) {
  const { events, selected, limit, zoom, cursor, wantsFocus, session } = timeline;
  const scroller = useRef<HTMLDivElement>(null!);
  const help = useId();
  const { width = 0 } = useResizeObserver({ ref: scroller, round: Math.floor });
  const scale = useMemo(() => new Scale(limit, width, zoom), [limit, width, zoom]);
  const slots = useMemo(() => slotsOf(events, scale), [events, scale]);
  const rows = Math.max(LEAST_ROWS, ...Array.from(slots.values(), ({ row }) => row + 1));

  useLayoutEffect(() => {
    if (wantsFocus) scroller.current.focus();
    timeline.setWantsFocus(false);
  }, [timeline, wantsFocus]);

  const drawn = useRef(scale);
  const ruler = useCallback<Ruler>(() => {
    const left = scroller.current.getBoundingClientRect().left - scroller.current.scrollLeft;
    return { secondsAt: (clientX) => drawn.current.secondsAt(clientX - left), snap: drawn.current.snap };
  }, []);
  /** The time that stays where it is on the screen through the next zoom, if that is by the wheel. */
  const anchor = useRef<{ seconds: number; x: number }>(undefined);
  useLayoutEffect(() => {
    const element = scroller.current;
    const middle = element.clientWidth / 2;
    const { seconds, x } = anchor.current ?? {
      seconds:
        timeline.selected?.at ?? timeline.cursor ?? drawn.current.secondsAt(element.scrollLeft + middle),
      x: middle,
    };
    element.scrollLeft = scale.xOf(seconds) - x;
    [drawn.current, anchor.current] = [scale, undefined];
  }, [timeline, scale]);
  useEffect(() => {
    const element = scroller.current;
    // React's own wheel listeners are passive, and could not keep the browser from zooming the page.
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const before = timeline.zoom;
      const x = event.clientX - element.getBoundingClientRect().left;
      timeline.zoomBy(ZOOM_PER_WHEEL_PIXEL ** -event.deltaY);
      if (timeline.zoom !== before) anchor.current = { seconds: ruler().secondsAt(event.clientX), x };
    };
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => {
      element.removeEventListener('wheel', onWheel);
      timeline.cancelDrag();
    };
  }, [timeline, ruler]);

  const placeCursor = ({ clientX, button }: PointerEvent): void => {
    if (button !== 0) return;
    timeline.stepBack();
    timeline.setCursor(Math.round(ruler().secondsAt(clientX)));
  };
  const pressRuler = (press: PointerEvent): void => {
    if (!session.part(Replays).shown) return placeCursor(press);
    press.currentTarget.setPointerCapture(press.pointerId);
    timeline.setCursor(undefined);
    seek(press);
  };
  const seek = ({ clientX, currentTarget, pointerId }: PointerEvent): void => {
    const cycle = Math.round(ruler().secondsAt(clientX) * CYCLES_PER_SECOND);
    if (currentTarget.hasPointerCapture(pointerId)) session.part(Replays).shown?.replay.goTo(cycle);
  };
  return (
    <>
      <div
        ref={scroller}
        className="timeline-track"
        role="listbox"
        aria-label="Events"
        aria-describedby={help}
        aria-activedescendant={selected && idOf(selected)}
        tabIndex={0}
        onKeyDown={(event) => onKey(timeline, event)}
      >
        <div className="timeline-sheet" style={{ width: scale.width }}>
          <div className="timeline-ruler" aria-hidden onPointerDown={pressRuler} onPointerMove={seek}>
            <RulerMarks timeline={timeline} scale={scale} />
          </div>
          <div
            className="timeline-rows"
            style={{ height: `calc(${rows} * var(--row))` }}
            onPointerDown={placeCursor}
          >
            <div aria-hidden>
              <div className="timeline-after" style={{ left: scale.xOf(limit) }} />
              <ParLine timeline={timeline} scale={scale} />
              {cursor !== undefined && (
                <div className="timeline-line cursor" style={{ left: scale.xOf(cursor) }} />
              )}
              <Playhead timeline={timeline} scale={scale} />
            </div>
            {events.map((event) => (
              <EventMark
                key={event.index}
                {...{ timeline, event, scale, ruler }}
                slot={slots.get(event)!}
                isSelected={event === selected}
                dragged={event === selected ? timeline.drag?.timing : undefined}
                fault={timeline.faults.get(event.index)}
              />
            ))}
          </div>
        </div>
      </div>
      <p id={help} hidden>
        Up and Down select an event. Left and Right move it by a second, with Shift by five, and with Alt they
        change its length.
      </p>
    </>
  );
});
