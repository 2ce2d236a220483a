import type { Task } from '../../../jobs/task-runner';
import type { Program } from '../../../level/level';
import { actionsIn, countActions } from '../program';
import { followsEverywhere } from '../repair/everywhere';
import { shortcutsTask } from '../repair/shortcuts';
import type { Brief } from './judge';

/** A shorter program of the palette that wins wherever the brief's does: one of `rivals`, or else one that its form suggests. */
export const outdoneTask: Task<{ brief: Brief; rivals?: readonly Program[] }, Program | undefined> = {
  name: 'puzzle-outdone',
  run: ({ brief: { program, palette }, rivals = shortcutsTask.run(program) }) =>
    rivals.find(
      (other) =>
        countActions(other) < countActions(program) &&
        [...actionsIn(other)].every((action) => palette.includes(action)) &&
        followsEverywhere(program, other),
    ),
};
