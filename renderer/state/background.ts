import { type Crew, Stopped } from '../../core/work/crew';
import { PRIORITY, pool } from '../workers/pool';
import { reportError } from './notices';

/** Starts work for what is on show, and reports its failure. Returns the function that ends it, for an effect to return. */
export function inBackground(work: (crew: Crew) => Promise<unknown>): () => void {
  const crew = pool.crew(PRIORITY.shown);
  work(crew).catch((error: unknown) => error instanceof Stopped || reportError(error));
  return crew.stop;
}
