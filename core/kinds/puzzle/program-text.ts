import type { Block } from '../../level/level';

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
const under = (head: string, body: readonly Block[] = []): string[] => [
  head,
  ...indented(programLines(body)),
];

function blockLines(block: Block): string[] {
  switch (block.action) {
    case 'for':
      return under(`for ${block.count}`, block.children);
    case 'while':
      return under('while', block.children);
    case 'if':
      return [
        ...under(`if ${block.condition}`, block.children),
        ...(block.elseChildren?.length ? under('else', block.elseChildren) : []),
      ];
    case 'switch':
      return [
        'switch',
        ...indented(block.branches.flatMap((branch) => under(branch.condition, branch.children))),
      ];
    default:
      return [block.action];
  }
}

/** A program as indented lines, for reading. */
export function programLines(program: readonly Block[]): string[] {
  return program.flatMap(blockLines);
}

function blockPhrase(block: Block): string {
  const holding = (head: string, body: readonly Block[] = []): string =>
    body.length === 0 ? `${head} {}` : `${head} { ${programPhrase(body)} }`;
  switch (block.action) {
    case 'for':
      return holding(`for ${block.count}`, block.children);
    case 'while':
      return holding('while', block.children);
    case 'if':
      return (
        holding(`if ${block.condition}`, block.children) +
        (block.elseChildren?.length ? holding(' else', block.elseChildren) : '')
      );
    case 'switch':
      return `switch { ${block.branches.map(({ condition, children }) => holding(condition, children)).join(' ')} }`;
    default:
      return block.action;
  }
}

/** A program on one line, for a message: `while { move-forward, turn-left }`. */
export function programPhrase(program: readonly Block[]): string {
  return program.map(blockPhrase).join(', ');
}
