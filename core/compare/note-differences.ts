// The notes of two levels. One on a cell is a difference on the map.
import { dequal } from 'dequal';
import { coordinatesOf, rectOf } from '../level/grid';
import { notesOf, type PlacedNote } from '../level/notes';
import { clipped } from '../wording';
import { shifted } from './cell-differences';
import { type Difference, fromTo } from './difference';
import type { MapPair } from './thing-differences';

const LONGEST_QUOTE = 400;

const quoted = ({ text }: PlacedNote): string => `“${clipped(text, LONGEST_QUOTE)}”`;
const placeOf = ({ cell }: PlacedNote): string => (cell ? coordinatesOf(cell) : 'the level');

function difference(
  change: Difference['change'],
  detail: string,
  old?: PlacedNote,
  now?: PlacedNote,
): Difference {
  const { cell } = (now ?? old)!;
  const subject = cell ? `Note at ${coordinatesOf(cell)}` : 'Note';
  return {
    change,
    subject,
    detail,
    before: old?.cell && rectOf(old.cell),
    after: now?.cell && rectOf(now.cell),
  };
}

export function noteDifferences({ before, after, offset }: MapPair): Difference[] {
  const [gone, come] = [new Set(notesOf(before.value)), new Set(notesOf(after.value))];
  const isInPlace = (old: PlacedNote, now: PlacedNote): boolean =>
    dequal(old.cell && shifted(old.cell, offset), now.cell);
  const takePairs = (isSame: typeof isInPlace): [old: PlacedNote, now: PlacedNote][] =>
    [...come].flatMap((now) => {
      const old = [...gone].find((each) => isSame(each, now));
      return old && gone.delete(old) && come.delete(now) ? [[old, now]] : [];
    });
  takePairs((old, now) => old.text === now.text && isInPlace(old, now));
  const moved = takePairs((old, now) => old.text === now.text);
  const reworded = takePairs(isInPlace);
  return [
    ...moved.map(([old, now]) => difference('moved', `${quoted(now)}, from ${placeOf(old)}`, old, now)),
    ...reworded.map(([old, now]) => difference('changed', fromTo(quoted(old), quoted(now)), old, now)),
    ...[...come].map((now) => difference('added', quoted(now), undefined, now)),
    ...[...gone].map((old) => difference('removed', quoted(old), old)),
  ];
}
