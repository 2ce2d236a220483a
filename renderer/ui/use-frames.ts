import { useEffect, useEffectEvent } from 'react';

/** Calls `onFrame` before each repaint, for as long as `isOn`. */
export function useFrames(onFrame: () => void, isOn = true): void {
  const tick = useEffectEvent(onFrame);
  useEffect(() => {
    if (!isOn) return undefined;
    let request = requestAnimationFrame(function loop() {
      request = requestAnimationFrame(loop);
      tick();
    });
    return () => cancelAnimationFrame(request);
  }, [isOn]);
}
