import { makeAutoObservable, reaction } from 'mobx';

/**
 * Makes an object's fields observable, its getters cached and its methods one change each. Call it last in a constructor.
 * Values are not observed inside, so replace a field's value and never change it in place.
 */
export function makeState(target: object): void {
  makeAutoObservable(target, {}, { deep: false });
}

/**
 * Calls `start` with each value that `read` comes to have, after ending what it began for the last one, as a React effect
 * would. Returns the function that ends it for good.
 */
export function keepFor<Value>(
  read: () => Value | undefined,
  start: (value: Value) => () => void,
): () => void {
  let stop: (() => void) | undefined;
  const change = (value: Value | undefined): void => {
    stop?.();
    stop = value === undefined ? undefined : start(value);
  };
  const stopReading = reaction(read, change, { fireImmediately: true });
  return () => {
    stopReading();
    change(undefined);
  };
}
