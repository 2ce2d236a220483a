// The page asks for its folder before it has the studio's code, so this file imports none of it.
import type { Host, HostEvent, Project } from '../../core/host/host';

export interface Opening {
  answers: Promise<[Project, preferences: Record<string, unknown>]>;
  /** Ends the listening, and gives the events that have come since the host was asked. */
  takeEvents: () => HostEvent[];
}

/** Asks the host for all that a studio starts from. */
export function askToOpen(host: Host): Opening {
  const events: HostEvent[] = [];
  const stopListening = host.listen((event) => events.push(event));
  const answers = Promise.all([host.project(), host.preferences()]);
  // A refusal may come before the studio awaits it, and must not count as unhandled meanwhile.
  answers.catch(() => {});
  return {
    answers,
    takeEvents() {
      stopListening();
      return events;
    },
  };
}
