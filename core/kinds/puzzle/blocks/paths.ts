// Paths to the blocks, and to the gaps between them, in a program that is being edited.
import { isList, isWithin, type JsonPath, valueAt } from '../../../json/value';
import type { Block, Starter } from '../../../level/level';
import { bodiesOf } from '../program';

/** A block in the editor, where starters and added blocks mix at any depth. The starters are those that have `movable`. */
export type EditorBlock = Block | Starter;
export type BlockList = readonly EditorBlock[];

/**
 * The path of a list and an index in it, up to its length. It names both the block at that index and the gap before it,
 * so the path of a list's end names no block.
 */
export type BlockPath = JsonPath;

export function listPathOf(path: BlockPath): JsonPath {
  return path.slice(0, -1);
}

export function indexOf(path: BlockPath): number {
  return Number(path.at(-1));
}

export function listAt(program: BlockList, path: JsonPath): BlockList {
  const list = valueAt(program, path);
  return isList(list) ? (list as BlockList) : [];
}

export function blockAt(program: BlockList, path: BlockPath): EditorBlock | undefined {
  return listAt(program, listPathOf(path))[indexOf(path)];
}

/** The path of the end of the list that `path` points into. */
export function endOfList(program: BlockList, path: BlockPath): BlockPath {
  const listPath = listPathOf(path);
  return [...listPath, listAt(program, listPath).length];
}

/** The path of every block and of every list's end, in reading order. */
export function pathsIn(list: BlockList, path: JsonPath = []): BlockPath[] {
  const before = list.flatMap((block, index) => [
    [...path, index],
    ...bodiesOf(block).flatMap((body) => pathsIn(body.blocks, [...path, index, ...body.path])),
  ]);
  return [...before, [...path, list.length]];
}

export function samePath(a: BlockPath, b: BlockPath | undefined): boolean {
  return a.length === b?.length && isWithin(a, b);
}

/** What `path` becomes once the block at `removed` is gone. */
export function afterRemoval(path: BlockPath, removed: BlockPath): BlockPath {
  const depth = removed.length - 1;
  const index = Number(path[depth]);
  const isLater = isWithin(path, listPathOf(removed)) && index > indexOf(removed);
  return isLater ? path.with(depth, index - 1) : path;
}
