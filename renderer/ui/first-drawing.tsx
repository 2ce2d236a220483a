// The studio's first frame holds the level and what decides its size. All else follows once that frame is on screen.
import { createContext, type PropsWithChildren, type ReactNode, use, useEffect, useState } from 'react';
import { afterPaint } from './after-paint';

const IsDrawn = createContext(true);

export function FirstDrawing({ children }: PropsWithChildren): ReactNode {
  const [isDrawn, setDrawn] = useState(false);
  useEffect(() => afterPaint(() => setDrawn(true)), []);
  return <IsDrawn value={isDrawn}>{children}</IsDrawn>;
}

/** False only in the studio's first frame. */
export function useIsDrawn(): boolean {
  return use(IsDrawn);
}

/** In the first frame a button only keeps its room, so that the canvas has its size at once. */
export function ButtonAfterDrawing({ children }: PropsWithChildren): ReactNode {
  return useIsDrawn() ? children : <span className="button quiet icon" />;
}
