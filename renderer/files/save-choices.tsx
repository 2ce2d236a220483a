// The studio's answer to each row of the Save table: the questions that it asks, and what it says afterwards.
import type { Level } from '../../core/level/level';
import type { SearchResult } from '../../core/level/solution';
import { isValid } from '../../core/check/check-level';
import type { SavePlan } from '../../core/par/save-plan';
import { countsText } from '../../core/par/search';
import { documentByKey, type LevelDocument, updateDocument } from '../state/documents';
import { checkedFile } from '../state/project';
import { ask } from '../ui/dialog';
import { SolutionCard } from './solution-card';

/** What to write, and what to tell the designer once it is written. */
interface Choice {
  text: string;
  report: string;
}

const DRAFT_WARNING =
  'A draft keeps all your work and its old solution, but has no par. A game may refuse to load it.';

async function asDraft(
  { path, base }: LevelDocument,
  text: string,
  reason: string,
): Promise<Choice | undefined> {
  const choice = { text, report: `Saved ${path} as a draft: ${reason}.` };
  if (!base || !isValid(checkedFile(base))) return choice;
  const body = (
    <>
      <p>
        {path} is a valid level now, but with your edits {reason}.
      </p>
      <p>{DRAFT_WARNING}</p>
    </>
  );
  return (
    (await ask({ title: 'Replace a valid level with a draft?', body, choices: { draft: 'Save a draft' } })) &&
    choice
  );
}

async function asBrokenText({ path, base, checked }: LevelDocument): Promise<Choice | undefined> {
  const choice = { text: checked.text, report: `Saved ${path}, which is not valid JSON.` };
  if (!base || checkedFile(base).unparsed) return choice;
  const body = (
    <>
      <p>
        Line {checked.unparsed?.line}: {checked.unparsed?.message}.
      </p>
      <p>No game can load such a file. Your text is kept as a recovery draft whichever you choose.</p>
    </>
  );
  const title = `Overwrite ${path} with text that is not JSON?`;
  return (await ask({ title, body, choices: { overwrite: 'Overwrite' }, cancel: 'Keep editing' })) && choice;
}

type SearchedPlan = Exclude<SavePlan, { row: 'not-json' | 'errors' | 'no-win' }>;

async function withWin(
  document: LevelDocument,
  level: Level,
  plan: SearchedPlan,
  result?: SearchResult,
): Promise<Choice | undefined> {
  const { key, path } = document;
  const verdict = result?.status === 'proven' ? 'proven optimal' : 'best found';
  if (plan.row === 'unbeaten')
    return {
      text: plan.keep,
      report: `Saved ${path}. Par is ${countsText(level, plan.stored)} (${verdict}).`,
    };
  const was = plan.row === 'found' ? plan.old : plan.row === 'authored-beaten' ? plan.stored : undefined;
  const change = `${was ? `Par was ${countsText(level, was)}; it is` : 'Par is'} now ${countsText(level, plan.found)} (${verdict})`;
  const adopt = { text: plan.adopt, report: `Saved ${path}. ${change}.` };
  if (plan.row === 'found') return adopt;

  const solution = level.optimalSolution ?? [];
  const both = (
    <div className="solution-pair">
      <SolutionCard
        level={level}
        title="Authored"
        summary={was ? countsText(level, was) : 'does not win'}
        solution={solution}
      />
      <SolutionCard
        level={level}
        title={`Found (${verdict})`}
        summary={countsText(level, plan.found)}
        solution={plan.found.solution}
      />
    </div>
  );
  if (plan.row === 'authored-fails') {
    const answer = await ask({
      title: 'The authored solution no longer wins',
      body: (
        <>
          {both}
          <p>{DRAFT_WARNING}</p>
        </>
      ),
      choices: { draft: 'Save a draft', adopt: 'Adopt the one found' },
    });
    return (
      answer &&
      (answer === 'adopt'
        ? adopt
        : { text: plan.draft, report: `Saved ${path} as a draft, with its authored solution.` })
    );
  }
  const keptSolution = JSON.stringify(solution);
  const answer =
    documentByKey(key)?.keptSolution === keptSolution
      ? 'keep'
      : await ask({
          title: 'The authored solution is beaten',
          body: both,
          choices: { adopt: 'Adopt the better one', keep: 'Keep mine' },
        });
  if (answer !== 'keep') return answer && adopt;
  updateDocument(key, { keptSolution });
  return {
    text: plan.keep,
    report: `Saved ${path} with its authored solution of ${countsText(level, plan.stored)}.`,
  };
}

/** Undefined if the designer cancels. */
export async function choose(
  document: LevelDocument,
  plan: SavePlan,
  result?: SearchResult,
): Promise<Choice | undefined> {
  if (plan.row === 'not-json') return asBrokenText(document);
  if (plan.row === 'errors') return asDraft(document, plan.draft, 'it has errors');
  if (plan.row === 'no-win') return asDraft(document, plan.draft, plan.reason);
  const level = document.checked.playable;
  return level && withWin(document, level, plan, result);
}
