// Colours and gradients, and the choices that vary them.
import type { Gradient, Pen } from './pen';

export const INK = '#232030';
export const SHADOW = 'rgba(20, 14, 30, 0.26)';

export const light = (alpha: number): string => `rgba(255, 255, 255, ${alpha})`;

function withStops(gradient: Gradient, colours: readonly string[]): Gradient {
  colours.forEach((colour, i) => gradient.addColorStop(i / (colours.length - 1), colour));
  return gradient;
}

export function fade(pen: Pen, ends: [number, number, number, number], ...colours: string[]): Gradient {
  return withStops(pen.createLinearGradient(...ends), colours);
}

export function glow(pen: Pen, x: number, y: number, radius: number, ...colours: string[]): Gradient {
  return withStops(pen.createRadialGradient(x, y, 0, x, y, radius), colours);
}

/** From 0 to 1, and always the same for the same whole numbers, so that a level always looks the same. */
export function scatter(a: number, b: number): number {
  let bits = Math.imul(a + 17, 0x9e3779b1) ^ Math.imul(b + 71, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}

/** Entry `index` of a list that repeats for ever. */
export function cycled<T>(list: readonly [T, ...T[]], index: number): T {
  return list[index % list.length] ?? list[0];
}
