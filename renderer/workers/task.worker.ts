import { expose } from 'comlink';
import { runTask } from '../../core/tasks';

expose(runTask);
