/** The page has one screen, so this queue belongs to the page and not to a studio. */
const waiting = new Set<() => void>();

/** With any delay at all, the messages that come in during the frame are handled first. */
const AFTER_FRAME_MS = 1;

/**
 * Runs `work` once the next frame is on screen, so that the canvas never waits for the JSON pane or a recovery copy.
 * Work runs in the order in which it was first asked for, and once however often it was. Returns the function that cancels it.
 */
export function afterPaint(work: () => void): () => void {
  // A page that is out of sight paints no frame to wait for.
  if (document.hidden) queueMicrotask(runWaitingWork);
  else if (waiting.size === 0) requestAnimationFrame(() => setTimeout(runWaitingWork, AFTER_FRAME_MS));
  waiting.add(work);
  return () => waiting.delete(work);
}

export function runWaitingWork(): void {
  for (const work of waiting) {
    waiting.delete(work);
    work();
  }
}
