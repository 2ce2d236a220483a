// Points and sizes on the screen. Those of core/level/grid.ts are in cells, and only view.ts converts between the two.

/** No value has the key: it keeps pixels from being passed as cells, and cells as pixels. */
interface InPixels {
  readonly unit?: 'pixel';
}

export interface PixelPoint extends InPixels {
  x: number;
  y: number;
}

export interface PixelSize extends InPixels {
  width: number;
  height: number;
}
