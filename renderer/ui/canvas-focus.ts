/** The canvas with its toolbar and palette. Keys that change the selection work only while `keyTarget` is in it. */
export const PANEL = '.canvas-panel';

export function focusCanvas(): void {
  document.querySelector<HTMLElement>('.canvas-surface')?.focus();
}
