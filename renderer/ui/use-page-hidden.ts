import { useEffect, useEffectEvent } from 'react';

/** Calls `onChange` when the page is hidden, closed or shown again. A phone may end a hidden page without another word. */
export function usePageHidden(onChange: (isHidden: boolean) => void): void {
  const tell = useEffectEvent(onChange);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    document.addEventListener('visibilitychange', () => tell(document.hidden), options);
    window.addEventListener('pagehide', () => tell(true), options);
    return () => listening.abort();
  }, []);
}
