import {
  ChartGantt,
  Coins,
  ConciergeBell,
  Eye,
  Flag,
  Footprints,
  HeartCrack,
  Lightbulb,
  type LucideIcon,
  Users,
  Wine,
} from 'lucide-react';
import { type KeyboardEvent, memo, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { ShiftEvent } from '../../../../core/kinds/shift/engine/log';
import { momentText } from '../run/hud';

const ICONS: Readonly<Record<ShiftEvent['topic'], LucideIcon>> = {
  guests: Users,
  pacing: ChartGantt,
  service: ConciergeBell,
  lost: HeartCrack,
  tips: Coins,
  boss: Eye,
  player: Footprints,
  chaos: Wine,
  hint: Lightbulb,
  ending: Flag,
};

const LINE_PIXELS = 22;
/** A long shift has thousands of lines, so only this many, near the scroll position, are rendered. They fill any window. */
const LINES_DRAWN = 100;
const LINES_ABOVE = 10;

interface EventLogProps {
  events: readonly ShiftEvent[];
  /** The index of the line that has just happened, or -1. */
  current: number;
  onPick: (index: number) => void;
}

export const EventLog = memo(function EventLog({ events, current, onPick }: EventLogProps): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  const [first, setFirst] = useState(0);
  useLayoutEffect(() => {
    const element = list.current!;
    const top = Math.max(0, current) * LINE_PIXELS;
    if (top < element.scrollTop || top + LINE_PIXELS > element.scrollTop + element.clientHeight)
      element.scrollTop = top - element.clientHeight / 2;
  }, [current]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const index = { ArrowUp: current - 1, ArrowDown: current + 1, Home: 0, End: events.length - 1 }[
      event.key
    ];
    if (index === undefined) return;
    event.preventDefault();
    if (events[index]) onPick(index);
  };

  return (
    <div
      ref={list}
      className="event-log"
      role="listbox"
      aria-label="Event log"
      aria-activedescendant={
        current >= first && current < first + LINES_DRAWN ? `event-${current}` : undefined
      }
      tabIndex={0}
      onKeyDown={onKeyDown}
      onScroll={({ currentTarget }) =>
        setFirst(Math.max(0, Math.floor(currentTarget.scrollTop / LINE_PIXELS) - LINES_ABOVE))
      }
    >
      <div style={{ height: events.length * LINE_PIXELS, paddingTop: first * LINE_PIXELS }}>
        {events.slice(first, first + LINES_DRAWN).map(({ cycle, topic, text }, offset) => {
          const index = first + offset;
          const Icon = ICONS[topic];
          return (
            <div
              key={index}
              id={`event-${index}`}
              role="option"
              aria-selected={index === current}
              aria-posinset={index + 1}
              aria-setsize={events.length}
              className={`row ${topic} ${index > current ? 'muted' : ''}`}
              style={{ height: LINE_PIXELS }}
              title={text}
              onClick={() => onPick(index)}
            >
              <span className="moment">{momentText(cycle)}</span>
              <Icon aria-hidden />
              <span className="ellipsis">{text}</span>
            </div>
          );
        })}
      </div>
    </div>
  );
});
