// Why a request can have no levels, where that shows without a search for them.
import type { Task, TaskRunner } from '../../../jobs/task-runner';
import type { Program } from '../../../level/level';
import { counted } from '../../../wording';
import { actionsIn, blocksIn, countActions, MOST } from '../program';
import { followsEverywhere } from '../shortcuts/everywhere';
import { shortcutsTask } from '../shortcuts/rewrite';
import { isFaultySwitch } from '../starters';
import type { Teachable } from '../teachable';
import { briefFor } from './choose-program';
import { isTooSmall } from './fit';
import { formFault } from './form-fault';
import { fewestBlocksFor, holdersFor } from './invent';
import type { Brief } from './judge';
import { paletteOf, type Request, STAND_INS, taughtBy } from './request';

/** Why nothing can be generated, and the program that shows it, if one does. */
export interface Refusal {
  why: string;
  example?: Program;
}

function programRefusal(program: Program, request: Request): Refusal | undefined {
  const blocks = countActions(program);
  if (program.length === 0) return { why: 'the program has no blocks' };
  if (blocks > MOST.actions)
    return {
      why: `the program has ${blocks} blocks, with the start, but a level can store at most ${MOST.actions}`,
    };
  if (!actionsIn(program).has('move-forward')) return { why: 'the program never moves, so it wins no level' };
  if (blocksIn(program).some(({ block }) => isFaultySwitch(block)))
    return {
      why: "no player can build the program: a switch's conditions must be distinct, with default last",
    };
  const palette = paletteOf(program, request);
  if (taughtBy(request).includes('trap') && !palette.includes('turn-left') && !palette.includes('turn-right'))
    return { why: 'no trap can matter: without a turn in the palette, every program walks the same line' };
  const fault = formFault(program, palette);
  return fault === undefined ? undefined : { why: `the program can never be par: ${fault}` };
}

function conceptsRefusal(
  teaches: readonly Teachable[],
  blocks: number,
  request: Request,
): Refusal | undefined {
  const offered = [...holdersFor(teaches), ...(request.palette ?? [])];
  const bypassed = teaches.find((concept) => offered.some((action) => action === STAND_INS[concept]));
  if (bypassed) {
    const other = STAND_INS[bypassed];
    return {
      why: `a level that offers "${other}" does not need "${bypassed}": "${other}" does the same in as many blocks`,
    };
  }
  const fewest = fewestBlocksFor(teaches);
  if (blocks >= fewest) return undefined;
  return { why: `a par with ${teaches.join(', ')} has at least ${counted(fewest, 'block')}, with the start` };
}

/** A shorter program of the palette that wins wherever the brief's does: one of `rivals`, or else one that its form suggests. */
export const outdoneTask: Task<{ brief: Brief; rivals?: readonly Program[] }, Program | undefined> = {
  name: 'puzzle-outdone',
  run: ({ brief: { program, palette }, rivals = shortcutsTask.run(program) }) =>
    rivals.find(
      (other) =>
        countActions(other) < countActions(program) &&
        [...actionsIn(other)].every((action) => palette.includes(action)) &&
        followsEverywhere(program, other),
    ),
};

/** Why a given program can never be par, if a shorter one shows that. */
export async function outdoneRefusal(
  request: Request,
  runner: TaskRunner,
  rivals?: Program[],
): Promise<Refusal | undefined> {
  if (!('program' in request.source)) return undefined;
  const example = await runner.run(outdoneTask, { brief: briefFor(request.source.program, request), rivals });
  return (
    example && { why: 'the program can never be par, since this shorter one wins wherever it does', example }
  );
}

async function roomRefusal(
  program: Program,
  request: Request,
  runner: TaskRunner,
): Promise<Refusal | undefined> {
  const { size } = request;
  const brief = briefFor(program, request);
  if (!(await runner.run(isTooSmall, { brief, size }))) return undefined;
  const cause = 'some of it never runs, or plain moves and turns win in fewer blocks';
  return size && !(await runner.run(isTooSmall, { brief }))
    ? { why: `a map of ${size.width}x${size.height} is too small for the program: on each, ${cause}` }
    : { why: `the program can never be par: on every map, ${cause}` };
}

/** The cheapest reasons are looked for first. */
export async function refusalOf(request: Request, runner: TaskRunner): Promise<Refusal | undefined> {
  const { source } = request;
  if ('teaches' in source) return conceptsRefusal(taughtBy(request), source.blocks, request);
  if (!('program' in source)) return undefined;
  return (
    programRefusal(source.program, request) ??
    (await outdoneRefusal(request, runner)) ??
    (await roomRefusal(source.program, request, runner))
  );
}
