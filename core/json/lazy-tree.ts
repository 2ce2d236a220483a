// A syntax tree in the shape of jsonc-parser's, whose nodes are made only when they are asked for. An edit, a problem or
// the cursor looks at a few values of a text that may hold 20,000.
import type { Node, NodeType } from 'jsonc-parser';

const [QUOTE, BACKSLASH, COMMA, COLON, SPACE] = [34, 92, 44, 58, 32];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];

/** By a value's first character. Any other begins a number. */
const TYPES: Readonly<Record<string, NodeType>> = {
  '{': 'object',
  '[': 'array',
  '"': 'string',
  t: 'boolean',
  f: 'boolean',
  n: 'null',
};

/** A JSON text, and the end of each list and object by its start. */
interface Source {
  text: string;
  ends: ReadonlyMap<number, number>;
}

function endOfString(text: string, start: number): number {
  for (let at = start + 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) return at + 1;
    if (code === BACKSLASH) at++;
  }
  return text.length;
}

function endsIn(text: string): Source['ends'] {
  const ends = new Map<number, number>();
  const open: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = endOfString(text, at) - 1;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) open.push(at);
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) ends.set(open.pop() ?? 0, at + 1);
  }
  return ends;
}

/** Whether the character stands between keys and values. */
function isGap(code: number): boolean {
  return code <= SPACE || code === COMMA || code === COLON;
}

function endOfValue({ text, ends }: Source, start: number): number {
  if (text.charCodeAt(start) === QUOTE) return endOfString(text, start);
  let end = start + 1;
  if (ends.has(start)) return ends.get(start)!;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (isGap(code) || code === CLOSE_LIST || code === CLOSE_OBJECT) break;
  }
  return end;
}

function afterGap(text: string, start: number): number {
  let at = start;
  while (at < text.length && isGap(text.charCodeAt(at))) at++;
  return at;
}

class LazyNode implements Node {
  readonly type: NodeType;
  readonly length: number;
  #children?: Node[];

  constructor(
    private readonly source: Source,
    readonly offset: number,
    readonly parent?: Node,
  ) {
    this.type = TYPES[source.text.charAt(offset)] ?? 'number';
    this.length = endOfValue(source, offset) - offset;
  }

  get value(): unknown {
    const { source, offset, length } = this;
    return source.ends.has(offset)
      ? undefined
      : (JSON.parse(source.text.slice(offset, offset + length)) as unknown);
  }

  get children(): Node[] | undefined {
    if (this.type === 'array' || this.type === 'object') this.#children ??= this.readChildren();
    return this.#children;
  }

  private readChildren(): Node[] {
    const { source, offset, length } = this;
    const children: Node[] = [];
    for (let at = afterGap(source.text, offset + 1); at < offset + length - 1; ) {
      const child = this.type === 'array' ? new LazyNode(source, at, this) : this.propertyAt(at);
      children.push(child);
      at = afterGap(source.text, at + child.length);
    }
    return children;
  }

  private propertyAt(offset: number): Node {
    const { source } = this;
    const property = { type: 'property' as const, offset, length: 0, parent: this, children: [] as Node[] };
    const key = new LazyNode(source, offset, property);
    const value = new LazyNode(source, afterGap(source.text, offset + key.length), property);
    property.children.push(key, value);
    property.length = value.offset + value.length - offset;
    return property;
  }
}

/** `text` must be valid JSON. */
export function lazyTree(text: string): Node {
  return new LazyNode({ text, ends: endsIn(text) }, afterGap(text, 0));
}
