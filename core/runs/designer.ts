// The designer's own runs are kept as those of one more tester.
import type { RunsFile } from '../level/level';

export const DESIGNER: RunsFile = {
  kind: 'runs',
  formatVersion: 1,
  tester: 'Designer',
  testerId: 'designer',
  runs: [],
};

/** By the name, so that a designer who plays the testers' page can say so too. */
export function isDesigner({ name }: { name: string }): boolean {
  return name === DESIGNER.tester;
}
