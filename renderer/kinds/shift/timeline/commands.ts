import { CYCLES_PER_SECOND } from '../../../../core/kinds/shift/engine/time';
import { shiftKind } from '../../../../core/kinds/shift/kind';
import { EVENT_TYPES, type EventType, type WrittenEvent } from '../../../../core/kinds/shift/timeline-edits';
import { type Command, inGroup, onLevel } from '../../../commands/registry';
import { PANEL } from '../../../ui/canvas-focus';
import { Replays } from '../playtest/replays';
import { TimelineState } from './state';
import { nounOf } from './words';

const STRIP = '.timeline';

type Action = Pick<Command, 'enabled' | 'run'>;

function onTimeline(
  run: (timeline: TimelineState) => unknown,
  applies: (timeline: TimelineState) => boolean = () => true,
): Action {
  return onLevel(
    (session) => run(session.part(TimelineState)),
    (session) => session.document.lastLayout?.kind === shiftKind && applies(session.part(TimelineState)),
  );
}

function onSelected(run: (timeline: TimelineState, event: WrittenEvent) => void): Action {
  return onTimeline(
    (timeline) => run(timeline, timeline.selected!),
    ({ selected, isEditable }) => isEditable && selected !== undefined,
  );
}

function add(timeline: TimelineState, type: EventType): void {
  const view = timeline.session.part(Replays).shown?.replay.view;
  const at = view && view.started && !view.ending ? Math.round(view.cycle / CYCLES_PER_SECOND) : undefined;
  timeline.add(type, at);
}

export const timelineCommands: Command[] = [
  ...inGroup('View', 'zoom', [
    {
      id: 'timeline.show',
      label: 'Timeline',
      checked: ({ tabs }) => tabs.active?.part(TimelineState).isOpen ?? false,
      ...onTimeline((timeline) => timeline.setOpen(!timeline.isOpen)),
    },
  ]),
  ...inGroup('Level', 'timeline', [
    ...EVENT_TYPES.map((type) => ({
      id: `timeline.add-${type}`,
      label: `Add ${nounOf({ type })}`,
      ...onTimeline(
        (timeline) => add(timeline, type),
        ({ isEditable }) => isEditable,
      ),
    })),
    {
      id: 'timeline.duplicate',
      label: 'Duplicate the event',
      keys: ['Mod+D'],
      within: `${STRIP}, ${PANEL}`,
      ...onSelected((timeline, event) => timeline.duplicate(event)),
    },
    {
      id: 'timeline.delete',
      label: 'Delete the event',
      keys: ['Delete', 'Backspace'],
      within: `${STRIP}, ${PANEL}`,
      ...onSelected((timeline, event) => timeline.remove(event)),
    },
    {
      id: 'timeline.step-back',
      label: 'Cancel the drag or deselect the event',
      keys: ['Escape'],
      within: STRIP,
      ...onTimeline(
        (timeline) => timeline.stepBack(),
        ({ selected, cursor }) => (selected ?? cursor) !== undefined,
      ),
    },
  ]),
];
