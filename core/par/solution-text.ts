import type { Block, Solution } from '../level/level';

function blockLines(block: Block | string): string[] {
  if (typeof block === 'string') return [block];
  const under = (head: string, body: readonly Block[] = []): string[] => [
    head,
    ...solutionLines(body).map((line) => `  ${line}`),
  ];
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
        ...block.branches
          .flatMap(({ condition, children }) => under(condition, children))
          .map((line) => `  ${line}`),
      ];
    default:
      return [block.action];
  }
}

/** A solution for reading: a program as indented lines, a shift's inputs as they are stored. */
export function solutionLines(solution: Readonly<Solution>): string[] {
  return solution.flatMap(blockLines);
}
