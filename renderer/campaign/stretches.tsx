// A long list that shares its scrolling with others. Every row in the page costs each frame some time, also far out of
// sight, so only the stretches in view and those beside them are drawn.
import { type ReactElement, type ReactNode, useState } from 'react';
import { InView } from 'react-intersection-observer';

const ROWS_A_STRETCH = 30;
/** In pixels: the room for a row that is not drawn. */
const ROW_HEIGHT = 44;

interface StretchesProps<Item> {
  items: readonly Item[];
  /** The index of a row that is drawn wherever it is, or -1. */
  kept: number;
  /** Gives an `li`. */
  children: (item: Item) => ReactNode;
}

export function Stretches<Item>({ items, kept, children }: StretchesProps<Item>): ReactElement[] {
  const [inView, setInView] = useState<readonly number[]>([]);
  const keptStretch = Math.floor(kept / ROWS_A_STRETCH);
  return Array.from({ length: Math.ceil(items.length / ROWS_A_STRETCH) }, (_, stretch) => {
    const rows = items.slice(stretch * ROWS_A_STRETCH, (stretch + 1) * ROWS_A_STRETCH);
    const isDrawn =
      stretch === 0 || stretch === keptStretch || inView.some((other) => Math.abs(other - stretch) <= 1);
    const note = (isIn: boolean): void =>
      setInView((now) => [...now.filter((other) => other !== stretch), ...(isIn ? [stretch] : [])]);
    return (
      <InView
        key={stretch}
        as="ul"
        className="plain-list"
        style={isDrawn ? undefined : { height: rows.length * ROW_HEIGHT }}
        onChange={note}
      >
        {isDrawn && rows.map(children)}
      </InView>
    );
  });
}
