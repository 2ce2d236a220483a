import { batchTask, expertTask } from './bots/batch';
import { ownSeedTask } from './bots/suggest-stars';
import { beamTask } from './planner/beam';
import { exhaustiveTask } from './planner/exhaustive';
import { botTask, greedyTask } from './planner/first-runs';
import { boundTask, surveyTask } from './planner/survey';

export const shiftTasks = [
  surveyTask,
  boundTask,
  botTask,
  greedyTask,
  beamTask,
  exhaustiveTask,
  batchTask,
  expertTask,
  ownSeedTask,
];
