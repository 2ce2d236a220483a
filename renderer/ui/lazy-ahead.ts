import { type ComponentType, lazy, type LazyExoticComponent } from 'react';

/** By then the window has been drawn, and the JSON pane loaded. */
const QUIET_MS = 2000;

type Module<Props> = { default: ComponentType<Props> };

/**
 * React's `lazy`, with an effect that loads the component before it is asked for. A view that has once waited for its code is
 * held back for 300 ms, so one that is loaded already must be handed over at once, which a promise cannot do.
 */
export function lazyAhead<Props extends object>(
  load: () => Promise<Module<Props>>,
): [LazyExoticComponent<ComponentType<Props>>, loadSoon: () => () => void] {
  let loaded: Module<Props> | undefined;
  // oxlint-disable-next-line unicorn/no-thenable
  const atOnce = { then: (take: (module?: Module<Props>) => void) => take(loaded) };
  const loadSoon = (): (() => void) => {
    // A failure shows when the view is asked for.
    const keep = (module: Module<Props>): unknown => (loaded = module);
    const timer = setTimeout(() => void load().then(keep, () => {}), QUIET_MS);
    return () => clearTimeout(timer);
  };
  return [lazy(() => (loaded ? (atOnce as Promise<Module<Props>>) : load())), loadSoon];
}
