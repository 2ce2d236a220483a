import { expect, it } from 'vitest';
import { selectionAt } from '../../../../renderer/json/selection-paths';
import { Scale, slotsOf } from '../../../../renderer/kinds/shift/timeline/scale';
import { TimelineState } from '../../../../renderer/kinds/shift/timeline/state';
import { openCanvasOn } from '../../canvas/driver';
import { quickDiner } from './newcomer';

const WAVE = { type: 'wave', atSeconds: 10, forSeconds: 5 };

async function openTimeline(timeline?: unknown, formatVersion = 2) {
  const user = await openCanvasOn({ ...quickDiner('1', { timeLimitSeconds: 60, timeline }), formatVersion });
  const steps = () =>
    user
      .document()
      .history.steps.map(({ label }) => label)
      .slice(1);
  const { session } = user.canvas;
  return {
    ...user,
    session,
    steps,
    strip: session.part(TimelineState),
    written: () => user.level().rules.timeline,
  };
}

it('stays shut until its first event, which raises the version in the same step', async () => {
  const { strip, level, steps, undo, document, text } = await openTimeline(undefined, 1);
  expect(strip.isOpen).toBe(false);
  strip.setCursor(20);
  strip.add('order');
  expect([strip.isOpen, strip.selected?.at, level().formatVersion, steps()]).toEqual([
    true,
    20,
    2,
    ['Add order'],
  ]);
  undo();
  expect([strip.isOpen, document().text]).toEqual([false, text]);
});

it("shows nothing of a version 1 level's own key called timeline, and keeps it under another name", async () => {
  const { strip, level, answer, question, until } = await openTimeline([WAVE], 1);
  expect(strip.events).toEqual([]);
  strip.add('boss');
  await answer(Object.values((await question())!.choices)[0]);
  await until(() => strip.selected !== undefined);
  expect(strip.events.map(({ type }) => type)).toEqual(['boss']);
  expect(Object.values(level().rules)).toContainEqual([WAVE]);
});

it('makes one step of a drag, and none of one that is cancelled or overtaken by an undo', async () => {
  const { strip, written, steps, undo } = await openTimeline([WAVE]);
  const dragBy = (...seconds) => {
    strip.startDrag(strip.events[0]!, 'end');
    for (const each of seconds) strip.dragBy(each, 1);
  };
  dragBy(1, 2, 3);
  strip.finishDrag();
  dragBy(9);
  strip.stepBack();
  strip.finishDrag();
  expect([written(), steps()]).toEqual([[{ ...WAVE, forSeconds: 8 }], ['Resize wave']]);
  dragBy(9);
  undo();
  strip.finishDrag();
  expect(written()).toEqual([WAVE]);
});

it('drops the list with its last event, and selects that again on undo', async () => {
  const { strip, written, undo } = await openTimeline([WAVE]);
  strip.selectBy(1);
  strip.remove(strip.selected!);
  expect(written()).toBeUndefined();
  undo();
  expect(strip.selected?.fields).toEqual(WAVE);
});

it('marks an event that is past the end, which its problem selects and a key mends', async () => {
  const { strip, session, document } = await openTimeline([{ type: 'mishap', atSeconds: 75 }, WAVE]);
  const fault = strip.faults.get(0)!;
  expect(fault.code).toBe('past-the-end');
  strip.setOpen(false);
  session.select(selectionAt(fault.path, document().checked.layout));
  strip.nudge('whole', -1);
  expect([strip.isOpen, strip.selected?.at, strip.faults.size]).toEqual([true, 59, 0]);
});

it('shows the last good timeline while the text is half typed, and takes no edit', async () => {
  const { strip, type, text, document } = await openTimeline([WAVE]);
  strip.selectBy(1);
  type(text.slice(0, -20));
  strip.nudge('whole', 1);
  strip.add('lull');
  expect([strip.events.length, document().text]).toEqual([1, text.slice(0, -20)]);
});

it('says why it adds nothing to a timeline that is not a list', async () => {
  const { strip, written, notices } = await openTimeline({ mine: true });
  strip.add('wave');
  expect([written(), notices()]).toEqual([{ mine: true }, expect.stringContaining('not a list')]);
});

it('gives events that overlap rows of their own', () => {
  const events = [
    { at: 0, length: 10 },
    { at: 5, length: 10 },
    { at: 5 },
    { at: 5 },
    { at: 10, length: 5 },
    { at: 30 },
  ];
  const slots = slotsOf(events, new Scale(60, 600, 1));
  expect(events.map((event) => slots.get(event)!.row)).toEqual([0, 1, 2, 3, 0, 2]);
});
