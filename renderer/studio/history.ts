// One undo history for canvas, inspector and typing: a list of whole texts, so undo gives back the very bytes.

import { clamp } from '../../core/clamp';
import type { Selection } from '../../core/edit/things';

interface Step {
  /** The edit that led to this text. */
  label: string;
  text: string;
  /** Edits with the same key, in quick succession, make one step. */
  merge?: string;
  time: number;
  /** What was selected before the edit and, if the edit changed that, after it. */
  before?: Selection;
  after?: Selection;
}

export interface History {
  steps: readonly Step[];
  /** The step whose text is shown. Later ones can be redone. */
  at: number;
}

const MOST_STEPS = 1000;
const MOST_BYTES = 64 * 2 ** 20;
const MERGE_WITHIN_MS = 1000;

export function startHistory(text: string): History {
  return { steps: [{ label: 'Open', text, time: 0 }], at: 0 };
}

/** An estimate: two bytes for each character, and as much again for the parsed maps that a floating selection keeps. */
function bytesOf({ text, after }: Step): number {
  return text.length * (after?.floating ? 4 : 2);
}

/** Drops the oldest steps that are past a limit. The last edit can always be undone. */
function withinLimits(steps: readonly Step[]): readonly Step[] {
  let bytes = 0;
  const newestDropped = steps.findLastIndex((step) => {
    bytes += bytesOf(step);
    return bytes > MOST_BYTES;
  });
  return steps.slice(-clamp(steps.length - 1 - newestDropped, 2, MOST_STEPS));
}

export function record({ steps, at }: History, step: Step): History {
  const last = steps[at];
  const merges =
    step.merge !== undefined &&
    step.merge === last?.merge &&
    at === steps.length - 1 &&
    step.time - last.time < MERGE_WITHIN_MS;
  const kept = steps.slice(0, merges ? at : at + 1);
  // A merged step that has come back to where it began is no step.
  const isNoStep = merges && kept.at(-1)?.text === step.text;
  const next = withinLimits(isNoStep ? kept : [...kept, merges ? { ...step, before: last.before } : step]);
  return { steps: next, at: next.length - 1 };
}

/** Records what the edit that led to the present step has left selected. */
export function withResult({ steps, at }: History, after: Selection): History {
  return { steps: steps.map((step, index) => (index === at ? { ...step, after } : step)), at };
}

/** An undo selects what the undone edit was made on, and a redo what it left. */
export function selectionAtStep({ steps, at }: History, to: number): Selection | undefined {
  if (to === at) return undefined;
  return to < at ? steps[to + 1]?.before : (steps[to]?.after ?? steps[to]?.before);
}
