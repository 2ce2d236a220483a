import { createContext, use } from 'react';
import type { Notices } from '../studio/notices';
import type { Typing } from '../studio/typing';

/** All that the shared controls need of their surroundings, so that the playable page can use them without a studio. */
export interface Feedback {
  notices: Notices;
  typing: Typing;
}

export const FeedbackContext = createContext<Feedback | undefined>(undefined);

export function useFeedback(): Feedback {
  const feedback = use(FeedbackContext);
  if (!feedback) throw new Error('This component must be inside a FeedbackContext.');
  return feedback;
}
