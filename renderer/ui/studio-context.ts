import { createContext, use, useEffect, useEffectEvent } from 'react';
import type { Job } from '../studio/job';
import type { JobCache, JobRequest } from '../studio/job-cache';
import type { Studio } from '../studio/studio';

export const StudioContext = createContext<Studio | undefined>(undefined);

/** A component that reads the studio's state while it renders must be an `observer`, or it will not follow changes. */
export function useStudio(): Studio {
  const studio = use(StudioContext);
  if (!studio) throw new Error('This component must be inside a StudioContext.');
  return studio;
}

/** Has the job run for as long as the component needs it. Only a request with another key starts another. */
export function useJob<Value>(
  cache: JobCache<Value>,
  request: JobRequest<Value> | undefined,
  delayMs?: number,
): Job<Value> | undefined {
  const key = request?.key;
  const need = useEffectEvent(() => request && cache.need(request, delayMs));
  useEffect(() => (key === undefined ? undefined : need()), [key]);
  return key === undefined ? undefined : cache.get(key);
}
