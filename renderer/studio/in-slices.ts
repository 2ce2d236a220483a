/** Half a frame. */
const SLICE_MS = 8;

/**
 * Calls `each` for each item, and lets the window answer the designer in between. `onPause` is told how many are done.
 * Resolves with whether it came to the end, which it does not once `isWanted` is false.
 */
export async function inSlices<Item>(
  items: readonly Item[],
  each: (item: Item) => unknown,
  isWanted: () => boolean,
  onPause?: (done: number) => void,
): Promise<boolean> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const [done, item] of items.entries()) {
    if (performance.now() > sliceEnd) {
      onPause?.(done);
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MS;
    }
    if (!isWanted()) return false;
    each(item);
  }
  return isWanted();
}
