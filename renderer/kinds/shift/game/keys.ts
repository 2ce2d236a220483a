// The game's keys go by position, so that they lie under the same fingers on every layout.
import { useEffect, useState } from 'react';
import type { Control } from '../../../../core/kinds/shift/play';

export const CONTROL_KEYS: Readonly<Record<string, Control>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
  ShiftLeft: 'run',
  ShiftRight: 'run',
  Space: 'fakeWork',
  KeyE: 'risk',
};

interface LayoutReader {
  keyboard?: { getLayoutMap: () => Promise<ReadonlyMap<string, string>> };
}

/** What is printed on the key at a position. Where the browser does not say, what a QWERTY keyboard has there. */
export function useKeyCaps(): (code: string) => string {
  const [caps, setCaps] = useState<ReadonlyMap<string, string>>();
  useEffect(() => {
    (navigator as LayoutReader).keyboard?.getLayoutMap().then(setCaps, () => undefined);
  }, []);
  return (code) => caps?.get(code)?.toUpperCase() ?? code.replace('Key', '').replace('Escape', 'Esc');
}
