import type { Block } from '../../level/level';

function blockLines(block: Block): string[] {
  const under = (head: string, body: readonly Block[] = []): string[] => [
    head,
    ...programLines(body).map((line) => `  ${line}`),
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

/** A program as indented lines, for reading. */
export function programLines(program: readonly Block[]): string[] {
  return program.flatMap(blockLines);
}
