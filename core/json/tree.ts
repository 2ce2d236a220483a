import { findNodeAtLocation, findNodeAtOffset, getNodePath, type Node, parseTree } from 'jsonc-parser';
import { clamp } from '../clamp';
import { memoizeLast } from '../memoize';
import { lazyTree } from './lazy-tree';
import { blankBom, type Span } from './text';
import type { JsonPath } from './value';

/** The syntax tree of a text that `parseJson` accepts. Problems, the cursor and the next edit all ask for the same one. */
export const treeOf = memoizeLast((text: string): Node => lazyTree(blankBom(text)));

/** As `treeOf`, for a text that may have a fault or be cut short. It holds what can be made out, and is slower. */
export function lenientTreeOf(text: string): Node {
  return parseTree(blankBom(text)) ?? { type: 'null', offset: 0, length: 0 };
}

/** The value at `path` or, where that is missing, the nearest one around it. */
function nearestNode(tree: Node, path: JsonPath): Node {
  return findNodeAtLocation(tree, [...path]) ?? nearestNode(tree, path.slice(0, -1));
}

/** Where the value at `path` is written. One more index into a text, such as a shift's row, gives that character. */
export function spanAt(tree: Node, path: JsonPath): Span {
  const node = nearestNode(tree, path);
  const last = path.at(-1);
  const inText =
    node.type === 'string' && typeof last === 'number' && getNodePath(node).length === path.length - 1;
  return inText && last < node.length - 2
    ? { offset: node.offset + 1 + last, length: 1 }
    : { offset: node.offset, length: node.length };
}

/** Where the last key of `path` is written, with its quotes. */
export function keySpanAt(tree: Node, path: JsonPath): Span {
  const node = nearestNode(tree, path);
  const { offset, length } = node.parent?.children?.[0] ?? node;
  return { offset, length };
}

/** The path of the value written at `offset`; inside a text, one more index counts its characters. */
export function pathAt(tree: Node, offset: number): JsonPath {
  const node = findNodeAtOffset(tree, offset, true);
  if (!node) return [];
  const value = node.type === 'property' ? (node.children?.[1] ?? node) : node;
  const path = getNodePath(value);
  if (value.type !== 'string') return path;
  return [...path, clamp(offset - value.offset - 1, 0, value.length - 3)];
}
