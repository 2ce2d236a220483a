// One undo history for canvas, inspector and typing: a list of whole texts, so undo gives back the very bytes.

interface Step {
  /** The edit that led to this text. */
  label: string;
  text: string;
  /** Edits with the same key, in quick succession, make one step. */
  merge?: string;
  time: number;
}

export interface History {
  steps: readonly Step[];
  /** The step whose text is shown. Later ones can be redone. */
  at: number;
}

const MOST_STEPS = 1000;
const MERGE_WITHIN_MS = 1000;

export function startHistory(text: string): History {
  return { steps: [{ label: 'Open', text, time: 0 }], at: 0 };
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
  const next = (merges && kept.at(-1)?.text === step.text ? kept : [...kept, step]).slice(-MOST_STEPS);
  return { steps: next, at: next.length - 1 };
}
