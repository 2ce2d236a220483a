import { useEffect } from 'react';
import type { Session } from '../studio/session';
import { CanvasState, type Proposal } from './state';

/** Shows the proposal in place of the level, for as long as the calling component is mounted and passes one. */
export function useProposal(session: Session, proposal: Proposal | undefined): void {
  useEffect(() => {
    const canvas = session.part(CanvasState);
    canvas.propose(proposal);
    return () => canvas.propose(undefined);
  }, [session, proposal]);
}
