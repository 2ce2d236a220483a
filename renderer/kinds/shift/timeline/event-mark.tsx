import { dequal } from 'dequal';
import { memo, type PointerEvent, useEffect, useRef } from 'react';
import type { Grip, Timing, WrittenEvent } from '../../../../core/kinds/shift/timeline-edits';
import type { Finding } from '../../../../core/level/problem';
import { capitalised } from '../../../../core/wording';
import { SeverityIcon } from '../../../ui/severity-icon';
import { pressEvent, type Ruler } from './pointer';
import type { Scale, Slot } from './scale';
import type { TimelineState } from './state';
import { detailOf, EVENT_ICONS, eventText, nounOf, timingText } from './words';

/** A caption that has fewer pixels is left out. */
const LEAST_CAPTION_PIXELS = 30;
/** A narrower wave or lull shows only its icon. */
const LEAST_NAMED_PIXELS = 66;

interface EventMarkProps {
  timeline: TimelineState;
  event: WrittenEvent;
  slot: Slot;
  scale: Scale;
  ruler: Ruler;
  isSelected: boolean;
  /** Where a drag has it now. */
  dragged?: Timing;
  fault?: Finding;
}

export function idOf({ index }: WrittenEvent): string {
  return `timeline-event-${index}`;
}

/** One event on the strip. It keeps its row while it is dragged. Every edit parses all events anew, so props are compared by value. */
export const EventMark = memo(function EventMark(props: EventMarkProps) {
  const { timeline, event, slot, scale, ruler, isSelected, dragged, fault } = props;
  const element = useRef<HTMLDivElement>(null);
  const shown = { ...event, ...dragged };
  const box = scale.boxOf(shown);
  const text = eventText(shown) + (fault ? ` (${fault.message})` : '');
  const Icon = EVENT_ICONS[event.type ?? 'unknown'];
  const hasLength = event.length !== undefined;
  useEffect(() => {
    if (isSelected && !timeline.drag)
      element.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [timeline, isSelected, event.at, slot.row]);
  const pressOn = (grip: Grip) => (press: PointerEvent) => {
    if (press.button !== 0) return;
    press.stopPropagation();
    pressEvent(timeline, event, grip, press, ruler);
  };
  return (
    <div
      ref={element}
      id={idOf(event)}
      role="option"
      aria-selected={isSelected}
      aria-label={text}
      title={text}
      className={`timeline-event ${hasLength ? 'lasting' : 'sudden'}`}
      data-type={event.type}
      data-fault={fault?.severity}
      style={{ ...box, top: `calc(${slot.row} * var(--row))` }}
      onPointerDown={pressOn('whole')}
    >
      {fault ? <SeverityIcon severity={fault.severity} /> : <Icon aria-hidden />}
      {hasLength ? (
        <>
          <span className="ellipsis" hidden={box.width < LEAST_NAMED_PIXELS}>
            {capitalised(nounOf(event))} <small>{timingText(shown)}</small>
          </span>
          <span className="timeline-edge start" onPointerDown={pressOn('start')} />
          <span className="timeline-edge end" onPointerDown={pressOn('end')} />
        </>
      ) : (
        slot.room >= LEAST_CAPTION_PIXELS && (
          <span className="ellipsis timeline-caption" style={{ maxWidth: slot.room - 2 }}>
            {detailOf(event) || capitalised(nounOf(event))}
          </span>
        )
      )}
    </div>
  );
}, dequal);
