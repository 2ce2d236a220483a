// The studio's answer to each row of the Save table: the questions that it asks, and what it says afterwards.
import { isValid } from '../../../core/check/check-level';
import { kindOf } from '../../../core/kinds/kind-of';
import type { Level } from '../../../core/level/level';
import type { SearchResult } from '../../../core/level/solution';
import type { SavePlan } from '../../../core/par/save-plan';
import { countsText } from '../../../core/par/search';
import type { LevelDocument } from '../document';
import type { Ask } from '../questions';
import type { Services } from '../services';

/** What to write, and what to tell the designer once it is written. */
export interface Choice {
  text: string;
  report: string;
  opensRepairs?: boolean;
}

interface Saving {
  studio: Services;
  document: LevelDocument;
  ask: Ask;
  /** The designer is looking for a repair, and so means to keep the solution. */
  isRepairing: boolean;
}

const DRAFT_WARNING =
  'A draft keeps all your work and its old solution, but has no par. A game may refuse to load it.';

export async function chooseDraft(
  { studio, document: { path, base }, ask }: Saving,
  text: string,
  reason: string,
): Promise<Choice | undefined> {
  const choice = { text, report: `Saved ${path} as a draft: ${reason}.` };
  if (!base || !isValid(studio.project.checked(base))) return choice;
  const answer = await ask({
    title: 'Replace a valid level with a draft?',
    paragraphs: [`${path} is a valid level now, but with your edits ${reason}.`, DRAFT_WARNING],
    choices: { draft: 'Save a draft' },
  });
  return answer && choice;
}

export async function chooseBrokenText({ studio, document, ask }: Saving): Promise<Choice | undefined> {
  const { path, base, checked } = document;
  const choice = { text: checked.text, report: `Saved ${path}, which is not valid JSON.` };
  if (!base || studio.project.checked(base).unparsed) return choice;
  const answer = await ask({
    title: `Overwrite ${path} with text that is not JSON?`,
    paragraphs: [
      `Line ${checked.unparsed?.line}: ${checked.unparsed?.message}.`,
      'No game can load such a file. Your text is kept as a recovery copy whichever you choose.',
    ],
    choices: { overwrite: 'Overwrite' },
    cancel: 'Keep editing',
  });
  return answer && choice;
}

/** For the rows in which the level can be won. */
export async function chooseSolution(
  { document, ask, isRepairing }: Saving,
  level: Level,
  plan: Exclude<SavePlan, { row: 'not-json' | 'errors' | 'no-win' }>,
  status: SearchResult['status'],
): Promise<Choice | undefined> {
  const saved = `Saved ${document.path}`;
  const verdict = status === 'proven' ? 'proven optimal' : 'best found';
  if (plan.row === 'unbeaten')
    return { text: plan.keep, report: `${saved}. Par is ${countsText(level, plan.stored)} (${verdict}).` };

  const old = plan.row === 'found' ? plan.old : plan.row === 'authored-beaten' ? plan.stored : undefined;
  const [was, found] = [old && countsText(level, old), countsText(level, plan.found)];
  const change = `${was ? `Par was ${was}; it is` : 'Par is'} now ${found} (${verdict})`;
  const adopt = { text: plan.adopt, report: `${saved}. ${change}.` };
  if (plan.row === 'found') return adopt;

  const kind = kindOf(level);
  const authored = level.optimalSolution ?? [];
  const solutions = [
    { title: 'Authored', counts: was ?? 'does not win', lines: kind.solutionLines(authored) },
    { title: `Found (${verdict})`, counts: found, lines: kind.solutionLines(plan.found.solution) },
  ];
  if (plan.row === 'authored-fails') {
    const answer = await ask({
      title: 'The authored solution no longer wins',
      paragraphs: [DRAFT_WARNING],
      solutions,
      choices: { draft: 'Save a draft', adopt: 'Adopt the one found' },
    });
    const draft = { text: plan.draft, report: `${saved} as a draft, with its authored solution.` };
    return answer && { draft, adopt }[answer];
  }

  const keptSolution = JSON.stringify(authored);
  const repairChoice: Record<string, string> = kind.design?.repair ? { repair: 'Make mine par…' } : {};
  const answer =
    isRepairing || document.keptSolution === keptSolution
      ? 'keep'
      : await ask<string>({
          title: 'The authored solution is beaten',
          solutions,
          choices: { adopt: 'Adopt the better one', ...repairChoice, keep: 'Keep mine' },
        });
  if (answer === undefined) return undefined;
  if (answer === 'adopt') return adopt;
  document.update({ keptSolution });
  return {
    text: plan.keep,
    report: `${saved} with its authored solution of ${was}.`,
    opensRepairs: answer === 'repair',
  };
}
