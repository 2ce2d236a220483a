// The program in a file: a level's stored solution, a list of blocks, or text as program-text.ts prints it.
import { isList, isObject, valueAt } from '../../../json/value';
import type { Block, Program } from '../../../level/level';
import { type FileText, parseFile } from '../../../level/parse';
import { error, fileProblem, locate, type Problem } from '../../../level/problem';
import { LIMITS } from '../../../limits';
import { clipped } from '../../../wording';
import { CONDITIONS, MOST, STEP_ACTIONS } from '../program';
import { programFindings } from '../program-findings';

type Read = { program: Program } | { problems: Problem[] };

interface Line {
  number: number;
  column: number;
  indent: number;
  words: string[];
}

class LineFault extends Error {
  constructor(
    readonly line: Line,
    message: string,
  ) {
    super(message);
  }
}

class LineReader {
  private next = 0;

  constructor(private readonly lines: readonly Line[]) {}

  /** What `read` makes of each line that is indented further than `outer`. */
  under<Item>(outer: number, read: (line: Line) => Item): Item[] {
    const items: Item[] = [];
    const indent = this.lines[this.next]?.indent;
    for (let line = this.lines[this.next]; line && line.indent > outer; line = this.lines[this.next]) {
      if (line.indent !== indent)
        throw new LineFault(line, 'this line is not in line with the blocks of its list');
      this.next++;
      items.push(read(line));
    }
    return items;
  }

  blocks(outer: number): Block[] {
    return this.under(outer, (line) => this.block(line));
  }

  private block(line: Line): Block {
    const { indent, words } = line;
    const [name, setting = ''] = words;
    const step = STEP_ACTIONS.find((action) => action === name);
    const condition = CONDITIONS.find((one) => one === setting);
    const count = /^\d+$/.test(setting) ? Number(setting) : 0;
    if (words.length === 1 && step) return { action: step };
    if (words.length === 1 && name === 'while') return { action: name, children: this.body(line) };
    if (words.length === 1 && name === 'switch')
      return { action: name, branches: this.under(indent, (branch) => this.branch(branch)) };
    if (words.length === 2 && name === 'for' && count >= 1 && count <= MOST.count)
      return { action: name, count, children: this.body(line) };
    if (words.length === 2 && name === 'if' && condition) {
      const children = this.blocks(indent);
      const after = this.lines[this.next];
      const hasElse = after?.indent === indent && after.words.join() === 'else';
      if (hasElse) this.next++;
      return { action: name, condition, children, elseChildren: hasElse ? this.blocks(indent) : [] };
    }
    const forms = `${STEP_ACTIONS.join(', ')}, for 1 to ${MOST.count}, while, if ${CONDITIONS.join('/')}, or switch`;
    throw new LineFault(line, `"${clipped(words.join(' '))}" is not a block; write ${forms}`);
  }

  private body(line: Line): Block[] {
    const blocks = this.blocks(line.indent);
    if (blocks.length === 0) throw new LineFault(line, 'this loop is empty; indent its blocks below it');
    return blocks;
  }

  private branch(line: Line): Extract<Block, { action: 'switch' }>['branches'][number] {
    const all = [...CONDITIONS, 'default' as const];
    const condition = all.find((one) => one === line.words.join(' '));
    if (!condition) throw new LineFault(line, `a branch of a switch is one of ${all.join(', ')}`);
    return { condition, children: this.blocks(line.indent) };
  }
}

/** Each block or branch as a line. In the form of `programPhrase`, braces stand for indenting and commas for line ends. */
function linesOf(text: string): Line[] {
  const hasBraces = /[{,]/.test(text);
  let depth = 0;
  return text.split(/\r\n?|\n/).flatMap((line, index) =>
    [...line.matchAll(/[{}]|[^{},\s][^{},]*/g)].flatMap(({ 0: part, index: at }) => {
      if (part === '{' || part === '}') depth = Math.max(0, depth + (part === '{' ? 1 : -1));
      else
        return [
          {
            number: index + 1,
            column: at + 1,
            indent: hasBraces ? depth : at,
            words: part.trim().split(/\s+/),
          },
        ];
      return [];
    }),
  );
}

function readLines(text: string): Read {
  if (text.split('{').length !== text.split('}').length)
    return { problems: [fileProblem('syntax', 'the braces of the program do not pair up')] };
  const lines = linesOf(text);
  if (lines.length > 5 * MOST.actions)
    return { problems: [fileProblem('limit', `a program has at most ${MOST.actions} blocks`)] };
  try {
    return { program: new LineReader(lines).blocks(-1) };
  } catch (fault) {
    if (!(fault instanceof LineFault)) throw fault;
    const { number, column } = fault.line;
    return { problems: [{ ...fileProblem('syntax', fault.message), line: number, column }] };
  }
}

/** The blocks with no keys but their own, since a game may refuse others. */
export function plainBlocks(blocks: readonly Block[] = []): Block[] {
  return blocks.map((block) => {
    switch (block.action) {
      case 'for':
        return { action: block.action, count: block.count, children: plainBlocks(block.children) };
      case 'while':
        return { action: block.action, children: plainBlocks(block.children) };
      case 'if': {
        const { action, condition, children, elseChildren } = block;
        return {
          action,
          condition,
          children: plainBlocks(children),
          elseChildren: plainBlocks(elseChildren),
        };
      }
      case 'switch': {
        const branches = block.branches.map(({ condition, children }) => ({
          condition,
          children: plainBlocks(children),
        }));
        return { action: block.action, branches };
      }
      default:
        return { action: block.action };
    }
  });
}

export function readProgram(file: FileText): Read {
  const { text, unreadable } = file;
  // A byte order mark counts as white space.
  if (!unreadable && text.length <= LIMITS.levelBytes && /^\s*[a-z]/i.test(text))
    return readLines(text.replace(/^\uFEFF/, ''));
  const { value, problem } = parseFile(file);
  if (problem) return { problems: [problem] };
  const at = isObject(value) ? ['optimalSolution'] : [];
  const blocks = valueAt(value, at);
  const fail = (message: string): Read => ({ problems: locate(text, [error('no-program', message, [])]) });
  if (isObject(value) && (value.kind ?? 'puzzle') !== 'puzzle')
    return fail('this is no puzzle, so it has no program of blocks');
  if (isObject(value) && 'map' in value && !(isList(blocks) && blocks.length > 0))
    return fail('the level stores no solution; find one with parlour solve --write');
  if (!isList(blocks)) return fail('the file holds neither a puzzle nor a list of blocks');
  const findings = programFindings(blocks).map((finding) => ({ ...finding, path: [...at, ...finding.path] }));
  return findings.length > 0
    ? { problems: locate(text, findings) }
    : { program: plainBlocks(blocks as Program) };
}
