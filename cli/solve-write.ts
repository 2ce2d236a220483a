// How `solve --write` answers the questions of the Save table (docs/guide/saving.md), where the studio would ask.
import type { Level } from '../core/level/level';
import type { Counts } from '../core/level/solution';
import type { SavePlan } from '../core/par/save-plan';
import { countsText } from '../core/par/search';

interface Decision {
  /** Absent where nothing is to be written. */
  text?: string;
  /** What is said of the file once it holds the text. */
  said: string;
}

export function decide(level: Level, before: string, plan: SavePlan, adopt: boolean): Decision {
  const par = (counts: Counts): string => countsText(level, counts);
  const keeping = (text: string): string =>
    text === before ? 'the file is unchanged' : 'its par is brought up to date';
  switch (plan.row) {
    case 'not-json':
      return { said: 'nothing is written' };
    case 'errors':
      return { said: `nothing is written: ${plan.reason}` };
    case 'no-win':
      return {
        text: plan.draft,
        said: plan.draft === before ? 'it stays a draft' : 'saved as a draft, without its counts',
      };
    case 'unbeaten':
      return {
        text: plan.keep,
        said: `kept the stored solution, which nothing beats; ${keeping(plan.keep)}`,
      };
    case 'authored-beaten':
      return adopt
        ? { text: plan.adopt, said: `replaced the authored solution (${par(plan.stored)}), which is beaten` }
        : {
            text: plan.keep,
            said: `kept the authored solution (${par(plan.stored)}), which is beaten; ${keeping(plan.keep)}; --adopt replaces it`,
          };
    case 'authored-fails':
      return { text: plan.adopt, said: 'replaced the authored solution, which no longer wins' };
    case 'found':
      return {
        text: plan.adopt,
        said: `stored the solution; par ${plan.old ? `was ${par(plan.old)}, and ` : ''}is now ${par(plan.found)}`,
      };
  }
}
