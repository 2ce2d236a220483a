import { useState } from 'react';
import { messageOf } from '../../core/wording';

export interface Status {
  /** What is being done, such as "Writing…". */
  busy?: string;
  /** Why the last work failed. */
  fault?: string;
}

/** The status of a dialog's work, and the function that starts some. */
export function useStatus(): [Status, (busy: string, work: () => Promise<unknown>) => void] {
  const [status, setStatus] = useState<Status>({});
  const start = (busy: string, work: () => Promise<unknown>): void => {
    setStatus({ busy });
    work().then(
      () => setStatus({}),
      (error: unknown) => setStatus({ fault: messageOf(error) }),
    );
  };
  return [status, start];
}
