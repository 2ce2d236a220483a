import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { drawLevel, drawTerrain } from '../../../core/art/level';
import { drawPerson } from '../../../core/art/people';
import { drawPiece, pieceOf } from '../../../core/art/pieces';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { CELL_KINDS } from '../../../core/level/cell-kinds';
import { DIRECTIONS } from '../../../core/level/grid';
import { TERRAINS } from '../../../core/level/layout';
import { layoutOf } from '../../built-in';

const SCALE = 32;

function picture(width, height, draw) {
  const pen = createCanvas(width * SCALE, height * SCALE).getContext('2d');
  pen.scale(SCALE, SCALE);
  draw(pen);
  const cell = (x, y, across = 1, down = 1) =>
    Buffer.from(pen.getImageData(x * SCALE, y * SCALE, across * SCALE, down * SCALE).data);
  return { cell, all: cell(0, 0, width, height) };
}

function pictureOf(level, draw = drawLevel) {
  const layout = layoutOf(level);
  return picture(layout.width, layout.height, (pen) => draw(pen, layout));
}

const alphas = (pixels) => pixels.filter((_, i) => i % 4 === 3);
const ink = (pixels) => alphas(pixels).reduce((sum, alpha) => sum + alpha / 255, 0);
const distinct = (pictures) => new Set(pictures.map((pixels) => pixels.toString('base64'))).size;

describe('terrain', () => {
  it.each(['ground', 'wall', 'ice'])('draws %s differently in each of the nine themes', (cell) => {
    const pictures = TERRAINS.map(
      (terrain) => pictureOf({ map: [[cell]], looks: { [cell]: { terrain } } }).all,
    );
    expect(distinct(pictures)).toBe(9);
  });

  it('tells the five cells and a misspelt one apart, and leaves no pixel bare', () => {
    const pictures = [...Object.values(CELL_KINDS).map(({ symbol }) => symbol), '?'].map(
      (symbol) => pictureOf({ map: [symbol] }).all,
    );
    expect(distinct(pictures)).toBe(6);
    expect(new Set(alphas(pictureOf({ map: ['#.~~', '#^^o', '.#?.'] }).all))).toEqual(new Set([255]));
  });

  it("draws traps on the ground's look", () => {
    const traps = (looks) => pictureOf({ map: ['o^'], looks }).all;
    expect(traps({ ground: { terrain: 'forest' } }).equals(traps({}))).toBe(false);
    expect(traps({ hole: { terrain: 'forest' }, lava: { terrain: 'boss' } }).equals(traps({}))).toBe(true);
  });

  it('joins a wall to its neighbours', () => {
    const maps = [
      ['...', '.#.', '...'],
      ['...', '.##', '...'],
      ['...', '.#.', '.#.'],
      ['...', '.##', '.#.'],
      ['...', '.##', '.##'],
    ];
    expect(distinct(maps.map((map) => pictureOf({ map }).cell(1, 1)))).toBe(maps.length);
  });

  it("draws floor under a puzzle's furniture, but not under a shift's", () => {
    const objects = [{ id: 't', type: 'table', x: 1, y: 0 }];
    const floor = pictureOf({ map: ['...'] }).all;
    expect(pictureOf({ map: ['.#.'], objects }, drawTerrain).all.equals(floor)).toBe(true);
    expect(pictureOf({ kind: 'shift', map: ['.#.'], objects }, drawTerrain).all.equals(floor)).toBe(false);
  });
});

describe('objects and people', () => {
  it.each([...BUILT_IN_CATALOGUE.values()])(
    'keeps a $name within its cells at any size and facing',
    ({ name, resizable }) => {
      for (const [width, height] of resizable
        ? [
            [1, 1],
            [3, 1],
            [1, 2],
            [2, 2],
            [4, 3],
          ]
        : [[1, 1]])
        for (const facing of DIRECTIONS) {
          const { all, cell } = picture(width + 2, height + 2, (pen) => {
            pen.translate(1, 1);
            drawPiece(pen, { art: name, width, height, facing, style: '' });
          });
          expect(ink(all)).toBeGreaterThan(100);
          expect(ink(all) - ink(cell(1, 1, width, height))).toBeLessThan(1);
        }
    },
  );

  it('gives each role an outline of its own', () => {
    const outlines = ['player', 'boss', 'waiter', 'dancer', 'drunk', 'guest'].map((role) =>
      Array.from(
        alphas(picture(1, 1, (pen) => drawPerson(pen, role, { x: 0, y: 0, angle: 0 })).all),
        (alpha) => alpha > 200,
      ),
    );
    for (const [i, outline] of outlines.entries())
      for (const other of outlines.slice(0, i))
        expect(outline.filter((inked, pixel) => inked !== other[pixel]).length).toBeGreaterThan(
          SCALE * SCALE * 0.05,
        );
  });

  it('shows which way the player faces, in the colour that the level gives', () => {
    const player = (fields) => pictureOf({ map: ['.'], player: { x: 0, y: 0, ...fields } }).all;
    expect(distinct(DIRECTIONS.map((direction) => player({ direction })))).toBe(4);
    expect(player({ color: 'crimson' }).equals(player({}))).toBe(false);
  });

  it.each([
    [['###', '...', '...'], 'down'],
    [['...', '...', '###'], 'up'],
  ])("turns a counter's back to the wall", (map, facing) => {
    const layout = layoutOf({ kind: 'shift', map, objects: [{ type: 'bar', x: 0, y: 1, width: 3 }] });
    expect(pieceOf(layout, layout.objects[0]).facing).toBe(facing);
  });
});
