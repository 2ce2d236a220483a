/**
 * Gives the focus back to what had it before a dialog. Focusing a tab chooses it, which would hide a panel that the
 * dialog has brought forward, so the tab that is chosen now takes the focus instead.
 */
export function returnFocus(opener: Element | null): void {
  const chosenTab = opener?.closest('[role=tablist]')?.querySelector('[aria-selected=true]');
  const target = chosenTab ?? opener;
  if (target instanceof HTMLElement) target.focus();
}
