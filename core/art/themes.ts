// The nine terrain themes. Each has its own patterns as well as its own colours.
import { STEPS } from '../level/grid';
import type { Terrain } from '../level/level';
import { light, scatter } from './paint';
import { block, disc, line, oval, type Pen, polygon, slab, star } from './pen';
import type { Cut } from './pictures';

/** Decorates the unit square. `variant` is 0 to 3, and odd on every other cell. */
type Pattern = (pen: Pen, variant: number) => void;

export interface Theme {
  title: string;
  ground: string;
  groundPattern: Pattern;
  wall: { top: string; rim: string; front: string; edge: string };
  wallPattern: Pattern;
  ice: string;
  /** A project's pictures, in place of the patterns. */
  groundCut?: Cut;
  wallCuts?: (Cut | undefined)[];
}

const dark = (alpha: number): string => `rgba(10, 8, 24, ${alpha})`;

/** Calls `draw` at `count` scattered spots that keep clear of the cell's edges. */
function sprinkle(variant: number, count: number, draw: (x: number, y: number, index: number) => void): void {
  for (let i = 0; i < count; i++)
    draw(0.14 + (0.72 * (i + scatter(variant, i))) / count, 0.16 + 0.7 * scatter(i + 9, variant), i);
}

/** Rows of blocks, every other row shifted by half a block, so that they run on into the next cell. */
function courses(rows: number, columns: number, gap: number, radius: number): Pattern {
  return (pen, variant) => {
    for (let row = 0; row < rows; row++) {
      const shift = (row % 2) / 2;
      for (let column = -shift; column < columns; column++) {
        const shared = column < 0 || column + 1 > columns;
        const tone = shared ? 0.5 : scatter(variant * 7 + row, column * 2);
        const [x, y] = [column / columns + gap / 2, row / rows + gap / 2];
        slab(pen, [x, y, 1 / columns - gap, 1 / rows - gap], radius, light(0.06 + tone * 0.09));
      }
    }
  };
}

const diamond = (x: number, y: number, radius: number): number[] => star(x, y, radius, radius, 2);

const chequer: Pattern = (pen, variant) => {
  if (variant % 2 === 1) block(pen, [0, 0, 1, 1], 'rgba(150, 115, 70, 0.1)');
  slab(pen, [0.04, 0.04, 0.92, 0.92], 0.05, light(0.2));
  sprinkle(variant, 4, (x, y) => disc(pen, x, y, 0.016, 'rgba(150, 115, 70, 0.2)'));
};

const planks: Pattern = (pen, variant) => {
  for (let row = 0; row < 4; row++) {
    const [y, joint] = [row / 4, 0.1 + 0.8 * scatter(variant, row)];
    block(pen, [0, y, 1, 0.25], light(row % 2 === 0 ? 0.1 : 0.02));
    block(pen, [0, y, 1, 0.018], 'rgba(110, 58, 16, 0.3)');
    if ((row + variant) % 2 === 0) block(pen, [joint, y, 0.018, 0.25], 'rgba(110, 58, 16, 0.3)');
    else line(pen, [joint * 0.6, y + 0.13, joint * 0.6 + 0.3, y + 0.14], 'rgba(110, 58, 16, 0.13)', 0.016);
  }
};

const grass: Pattern = (pen, variant) => {
  if (variant % 2 === 1) block(pen, [0, 0, 1, 1], light(0.08));
  sprinkle(variant, 4, (x, y, i) => {
    const blades = [x - 0.05, y - 0.06, x - 0.02, y, x, y - 0.09, x + 0.02, y, x + 0.06, y - 0.05];
    if (variant !== 2 || i !== 1) return line(pen, blades, '#6ba64c', 0.02);
    polygon(pen, star(x, y, 0.06, 0.035, 5), '#fffdf2');
    disc(pen, x, y, 0.02, '#f2b632');
  });
};

const snow: Pattern = (pen, variant) => {
  sprinkle(variant, 2, (x, y) => {
    oval(pen, x, y + 0.02, 0.14, 0.05, '#d8e1ee');
    oval(pen, x, y - 0.005, 0.14, 0.05, '#fbfdff');
  });
  sprinkle(variant + 5, 4, (x, y) => disc(pen, x, y, 0.014, '#b9c8de'));
};

const lozenges: Pattern = (pen) => {
  polygon(pen, diamond(0.5, 0.5, 0.5), light(0.2), 'rgba(50, 80, 150, 0.2)');
  polygon(pen, diamond(0.5, 0.5, 0.09), 'rgba(50, 80, 150, 0.24)');
};

const inlay: Pattern = (pen, variant) => {
  if (variant % 2 === 1) block(pen, [0, 0, 1, 1], 'rgba(150, 110, 190, 0.1)');
  slab(pen, [0.09, 0.09, 0.82, 0.82], 0.03, light(0.2), 'rgba(196, 148, 40, 0.5)');
  polygon(pen, star(0.5, 0.5, 0.17, 0.06, 8), 'rgba(196, 148, 40, 0.42)');
};

const carpet: Pattern = (pen) => {
  line(pen, diamond(0.5, 0.5, 0.5).concat(0.5, 0), 'rgba(120, 24, 40, 0.22)', 0.02);
  for (const { x, y } of Object.values(STEPS))
    disc(pen, 0.5 + x * 0.08, 0.5 + y * 0.08, 0.045, 'rgba(120, 24, 40, 0.26)');
};

const flagstones: Pattern = (pen, variant) => {
  (variant % 2 === 0 ? [0.6, 0.38] : [0.42, 0.64]).forEach((joint, row) => {
    const tone = (column: number): string => light(0.2 + 0.16 * scatter(variant, row * 2 + column));
    slab(pen, [0.02, row / 2 + 0.02, joint - 0.04, 0.46], 0.09, tone(0));
    slab(pen, [joint + 0.02, row / 2 + 0.02, 1 - joint - 0.04, 0.46], 0.09, tone(1));
  });
};

const packedIce: Pattern = (pen, variant) => {
  const crack = 'rgba(60, 130, 135, 0.3)';
  slab(pen, [0.03, 0.03, 0.94, 0.94], 0.07, light(variant % 2 === 0 ? 0.42 : 0.3));
  const [x, y] = [0.3 + 0.4 * scatter(variant, 1), 0.3 + 0.4 * scatter(variant, 2)];
  line(pen, [x - 0.2, y - 0.14, x, y, x + 0.1, y - 0.04, x + 0.22, y + 0.06], crack, 0.016);
  line(pen, [x, y, x - 0.04, y + 0.18], crack, 0.016);
};

const hedge: Pattern = (pen, variant) => {
  for (let i = 0; i < 9; i++) {
    const x = ((i % 3) + 0.5) / 3 + (scatter(variant, i) - 0.5) * 0.08;
    const y = (Math.floor(i / 3) + 0.5) / 3 + (scatter(i, variant) - 0.5) * 0.08;
    disc(pen, x, y + 0.03, 0.15, dark(0.15));
    disc(pen, x, y, 0.14, scatter(variant + 3, i) < 0.5 ? '#397843' : '#33703e');
    disc(pen, x - 0.04, y - 0.04, 0.05, light(0.07));
  }
};

const snowyRock: Pattern = (pen, variant) =>
  sprinkle(variant, 2, (x, y) => {
    polygon(pen, [x - 0.2, y + 0.13, x, y - 0.16, x + 0.2, y + 0.13], dark(0.13));
    polygon(pen, [x - 0.09, y - 0.03, x, y - 0.16, x + 0.09, y - 0.03, x, y - 0.06], light(0.7));
  });

const studs: Pattern = (pen) => {
  polygon(pen, diamond(0.5, 0.5, 0.5), light(0.05));
  polygon(pen, star(0.5, 0.5, 0.11, 0.04, 4), 'rgba(240, 196, 90, 0.6)');
};

const plates: Pattern = (pen) => {
  slab(pen, [0.04, 0.04, 0.92, 0.92], 0.04, light(0.045));
  for (const x of [0.18, 0.82]) for (const y of [0.18, 0.82]) disc(pen, x, y, 0.03, light(0.16));
};

const facets: Pattern = (pen, variant) => {
  const [x, y] = [0.3 + 0.4 * scatter(variant, 4), 0.3 + 0.4 * scatter(variant, 5)];
  polygon(pen, [0, 0, 1, 0, x, y], light(0.15));
  polygon(pen, [0, 0, 0, 1, x, y], light(0.07));
  polygon(pen, [0, 1, 1, 1, x, y], dark(0.08));
};

export const THEMES: Readonly<Record<Terrain, Theme>> = {
  default: {
    title: 'Default',
    ground: '#f1e7d3',
    groundPattern: chequer,
    wall: { top: '#525c76', rim: '#8490ad', front: '#394059', edge: '#252a3c' },
    wallPattern: courses(2, 1, 0.035, 0.03),
    ice: '#93d8f4',
  },
  amber: {
    title: 'Amber',
    ground: '#e3ad66',
    groundPattern: planks,
    wall: { top: '#83402a', rim: '#c47b52', front: '#632d1d', edge: '#3d1b12' },
    wallPattern: courses(4, 2, 0.035, 0.02),
    ice: '#b5e2e2',
  },
  forest: {
    title: 'Forest',
    ground: '#9dcb70',
    groundPattern: grass,
    wall: { top: '#2b6137', rim: '#58a055', front: '#204a2b', edge: '#15321e' },
    wallPattern: hedge,
    ice: '#98e3dc',
  },
  frost: {
    title: 'Frost',
    ground: '#eff4fa',
    groundPattern: snow,
    wall: { top: '#7f8fab', rim: '#e9f0fa', front: '#566480', edge: '#3b465e' },
    wallPattern: snowyRock,
    ice: '#a3d3f7',
  },
  'icy-blue': {
    title: 'Icy blue',
    ground: '#aec1ea',
    groundPattern: lozenges,
    wall: { top: '#25448c', rim: '#6690dd', front: '#1a3069', edge: '#101e45' },
    wallPattern: courses(2, 2, 0.05, 0.06),
    ice: '#78cdf8',
  },
  legend: {
    title: 'Legend',
    ground: '#f4e8cd',
    groundPattern: inlay,
    wall: { top: '#553687', rim: '#dfb653', front: '#3c2463', edge: '#26153f' },
    wallPattern: studs,
    ice: '#b7cdfb',
  },
  boss: {
    title: 'Boss',
    ground: '#c48b88',
    groundPattern: carpet,
    wall: { top: '#2b2731', rim: '#a3343f', front: '#1c1921', edge: '#0e0c12' },
    wallPattern: plates,
    ice: '#a9c6e6',
  },
  stone: {
    title: 'Stone',
    ground: '#aba79e',
    groundPattern: flagstones,
    wall: { top: '#4f4f52', rim: '#8e8d8c', front: '#3a3a3e', edge: '#232326' },
    wallPattern: courses(2, 2, 0.06, 0.14),
    ice: '#a6d6e6',
  },
  ice: {
    title: 'Ice',
    ground: '#b9dedb',
    groundPattern: packedIce,
    wall: { top: '#2f8b9f', rim: '#a5e9ee', front: '#20687d', edge: '#144658' },
    wallPattern: facets,
    ice: '#7fdcf5',
  },
};
