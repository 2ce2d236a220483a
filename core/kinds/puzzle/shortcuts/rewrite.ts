// Shorter programs that win every map that a solution wins, found from its form alone.
import { dequal } from 'dequal';
import type { Task } from '../../../jobs/task-runner';
import { withValue } from '../../../json/value';
import type { Block, Program } from '../../../level/level';
import { blocksIn, bodiesOf, countActions, MOST } from '../program';
import { emptyBodies } from '../starters';
import { followsEverywhere } from './everywhere';

const MOST_SHORTCUTS = 30;

/** The list with its block at `index` left out, unwrapped, or folded together with the blocks around it. */
function* rewritings(list: readonly Block[], index: number): Generator<Block[]> {
  const block = list[index]!;
  yield list.toSpliced(index, 1);
  yield list.toSpliced(index, 2);
  for (const { blocks } of bodiesOf(block)) yield list.toSpliced(index, 1, ...blocks);
  for (let size = 1; index + 2 * size <= list.length; size++) {
    const part = (nth: number): Block[] => list.slice(index + nth * size, index + (nth + 1) * size);
    let count = 1;
    while (count < MOST.count && dequal(part(count), part(0))) count++;
    if (count > 1) yield list.toSpliced(index, count * size, { action: 'for', count, children: part(0) });
  }
  if (block.action === 'while' && index > 0)
    yield list.toSpliced(index - 1, 2, {
      ...block,
      children: [list[index - 1]!, ...block.children.slice(0, -1)],
    });
  if (block.action !== 'for' || block.count === MOST.count) return;
  const [longer, size] = [{ ...block, count: block.count + 1 }, block.children.length];
  yield list.toSpliced(index, size + 1, longer);
  if (index >= size) yield list.toSpliced(index - size, size + 1, longer);
}

function shortcutsOf(solution: Program): Program[] {
  const inner = blocksIn(solution).flatMap(({ block, path }) =>
    bodiesOf(block).map((body) => ({ ...body, path: [...path, ...body.path] })),
  );
  return [{ blocks: solution, path: [] }, ...inner]
    .flatMap(({ blocks, path }) =>
      blocks.flatMap((_, index) =>
        [...rewritings(blocks, index)].map((list) => withValue(solution, path, list) as Program),
      ),
    )
    .filter(
      (one) => one.length > 0 && emptyBodies(one).length === 0 && countActions(one) < countActions(solution),
    )
    .filter((one) => followsEverywhere(solution, one))
    .slice(-MOST_SHORTCUTS);
}

export const shortcutsTask: Task<Program, Program[]> = { name: 'puzzle-shortcuts', run: shortcutsOf };
