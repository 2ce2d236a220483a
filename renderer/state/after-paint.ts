const waiting = new Set<() => void>();

/**
 * Runs `work` once the next frame is on screen, so that the canvas never waits for the JSON pane or a recovery draft. Work runs in the
 * order in which it was first asked for, and once however often it was.
 */
export function afterPaint(work: () => void): void {
  if (waiting.size === 0) requestAnimationFrame(() => setTimeout(catchUp));
  waiting.add(work);
}

/** Runs what is waiting now. */
export function catchUp(): void {
  for (const work of waiting) {
    waiting.delete(work);
    work();
  }
}

export function forget(work: () => void): void {
  waiting.delete(work);
}
