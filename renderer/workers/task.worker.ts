import { expose } from 'comlink';
import { runTask } from '../../core/rules/tasks';

expose(runTask);
