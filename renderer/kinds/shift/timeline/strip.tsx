// The timeline under the canvas. It is one slim row until it has events.
import './timeline.css';
import { ChevronDown, ChevronRight, Plus, ZoomIn, ZoomOut } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { EVENT_SCHEMAS } from '../../../../core/kinds/shift/defaults';
import { TIMELINE } from '../../../../core/kinds/shift/rule-lists';
import { EVENT_TYPES } from '../../../../core/kinds/shift/timeline-edits';
import { worstFirst } from '../../../../core/level/problem';
import { capitalised, counted } from '../../../../core/wording';
import { useCommands } from '../../../commands/registry';
import type { Session } from '../../../studio/session';
import { Button, IconButton } from '../../../ui/button';
import { SeverityIcon } from '../../../ui/severity-icon';
import { TimelineState } from './state';
import { Track } from './track';
import { EVENT_ICONS, eventText, nounOf } from './words';

const ZOOM_STEP = 2;

function statusOf({ selected, drag, cursor, events, isOpen }: TimelineState): string {
  if (isOpen && selected) return eventText({ ...selected, ...drag?.timing });
  if (isOpen && cursor !== undefined) return `The next event goes at ${cursor} s`;
  return events.length > 0 ? counted(events.length, 'event') : '';
}

const Status = observer(function Status({ timeline }: { timeline: TimelineState }) {
  const { selected, events, faults, isOpen, level } = timeline;
  const [worst] = isOpen && selected ? [] : worstFirst([...faults.values()]);
  const refusal = events.length === 0 && TIMELINE.whyClosed(level);
  const text = refusal || statusOf(timeline);
  return (
    <span className={`grow row ${refusal ? 'bad' : 'muted'}`} title={text}>
      {worst && <SeverityIcon severity={worst.severity} />}
      <span className="ellipsis" aria-live="polite">
        {text}
      </span>
    </span>
  );
});

export const TimelineStrip = observer(function TimelineStrip({ session }: { session: Session }) {
  const timeline = session.part(TimelineState);
  const commands = useCommands();
  const { isOpen, zoom, mostZoom, isEditable } = timeline;
  return (
    <section className="timeline" aria-label="Timeline" data-editable={isEditable}>
      <div className="row timeline-bar">
        <Button
          look="quiet"
          icon={isOpen ? ChevronDown : ChevronRight}
          aria-expanded={isOpen}
          onClickCapture={undefined}
          onClick={() => commands.run('timeline.show')}
        >
          Timeline
        </Button>
        <Status timeline={timeline} />
        <Plus aria-hidden className="muted" />
        {EVENT_TYPES.map((type) => (
          <Button
            key={type}
            look="quiet"
            icon={EVENT_ICONS[type]}
            data-type={type}
            aria-label={`Add ${nounOf({ type })}`}
            title={`Add ${nounOf({ type })}. ${EVENT_SCHEMAS[type].description}`}
            disabled={!isEditable}
            onClickCapture={undefined}
            onClick={() => commands.run(`timeline.add-${type}`)}
          >
            <span className="timeline-noun">{capitalised(type)}</span>
          </Button>
        ))}
        {/* Disabled and not absent while the strip is shut, so that adding the first event moves no button. */}
        <IconButton
          icon={ZoomOut}
          label="Show more of the timeline"
          disabled={!isOpen || zoom === 1}
          onClick={() => timeline.zoomBy(1 / ZOOM_STEP)}
        />
        <IconButton
          icon={ZoomIn}
          label="Enlarge the timeline"
          disabled={!isOpen || zoom === mostZoom}
          onClick={() => timeline.zoomBy(ZOOM_STEP)}
        />
      </div>
      {isOpen && <Track key={session.document.id} timeline={timeline} />}
    </section>
  );
});
