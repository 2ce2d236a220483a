import { type Command, InvalidArgumentError, Option } from 'commander';
import { join, resolve } from 'node:path';
import { addedLevels } from '../../core/campaign/add-levels';
import { type Campaign, CAMPAIGN_SCHEMA, campaignsOf } from '../../core/campaign/campaign';
import { CAMPAIGN_FILE } from '../../core/campaign/paths';
import { withTeaches } from '../../core/campaign/teaches';
import { checkFile } from '../../core/check/check-level';
import { textWithoutRenames, versionedEdit } from '../../core/edit/versioned-edit';
import type { FileChange, StoredFile } from '../../core/host/host';
import { Stopped } from '../../core/jobs/task-runner';
import { formatFile } from '../../core/json/format';
import { type Generated, generate } from '../../core/kinds/puzzle/generate/generate';
import { readProgram } from '../../core/kinds/puzzle/generate/read-program';
import { cautionOn } from '../../core/kinds/puzzle/generate/remarks';
import {
  ALL_ACTIONS,
  MOST_LEVELS,
  type Request,
  type Source,
  taughtBy,
} from '../../core/kinds/puzzle/generate/request';
import { asPuzzle } from '../../core/kinds/puzzle/kind';
import { MOST } from '../../core/kinds/puzzle/program';
import { programLines } from '../../core/kinds/puzzle/program-text';
import { parseTeaches, type Teachable } from '../../core/kinds/puzzle/teachable';
import type { Size } from '../../core/level/grid';
import type { Action, Puzzle } from '../../core/level/level';
import { showNamesakes } from '../../core/level/versions';
import { LIMITS } from '../../core/limits';
import { commit } from '../../workspace/commit';
import { tryTo } from '../../workspace/failure';
import { realPath } from '../../workspace/paths';
import { EXIT, WrongCall } from '../exit';
import { loadLevel } from '../load';
import { JOBS_OPTION, JSON_OPTION, outOption, seedOption, wholeNumber } from '../options';
import { filesInOut } from '../out-folder';
import { inFile, printJson, remark, reportProblems } from '../print';
import { projectsOf } from '../project';
import { runEach } from '../run-each';
import { reportWritten, writeNothing, writing } from '../written';

interface Options {
  out: string;
  solution?: string;
  teaches?: Teachable[];
  blocks?: number;
  palette?: Action[];
  ice?: boolean;
  trap?: boolean;
  size?: Size;
  count: number;
  seed: number;
  jobs: number;
  json?: boolean;
}

function concepts(text: string): Teachable[] {
  const parsed = parseTeaches(text);
  if ('error' in parsed) throw new InvalidArgumentError(`Here ${parsed.error}.`);
  return parsed.concepts;
}

function actions(text: string): Action[] {
  const parsed = parseTeaches(text);
  const named = 'error' in parsed ? [] : parsed.concepts;
  const chosen = ALL_ACTIONS.filter((action) => named.includes(action));
  if (chosen.length > 0 && chosen.length === named.length) return chosen;
  throw new InvalidArgumentError(`It must list some of ${ALL_ACTIONS.join(', ')}.`);
}

function size(text: string): Size {
  const [width = 0, height = 0] = /^(\d+) ?[x×] ?(\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  if ([width, height].every((side) => side >= 1 && side <= LIMITS.mapSide)) return { width, height };
  throw new InvalidArgumentError(`It must be a width and a height from 1 to ${LIMITS.mapSide}, such as 9x7.`);
}

/** Undefined once the problems of the solution's file are reported. */
function sourceOf({ solution, teaches, blocks }: Options): Source | undefined {
  if (teaches && blocks !== undefined) return { teaches, blocks };
  if (solution === undefined) throw new WrongCall('Give --solution, or both --teaches and --blocks.');
  const { file, stored } = loadLevel(solution);
  const read = readProgram(stored);
  if ('program' in read) return read;
  reportProblems(inFile(file, read.problems));
  return undefined;
}

interface Destination {
  campaign: Campaign | undefined;
  settingsFile: StoredFile | undefined;
}

function destinationIn(folder: string, out: string): Destination {
  const files = filesInOut(folder, out);
  const catalogue = projectsOf(folder).catalogueAt('');
  const [campaign] = campaignsOf(files, (file) => checkFile(file, catalogue));
  return { campaign, settingsFile: files.find(({ path }) => path === CAMPAIGN_FILE) };
}

/** The change that records what the levels teach. Throws if campaign.json cannot take it. */
function teachesChange(
  { campaign, settingsFile: file }: Destination,
  out: string,
  levels: readonly Pick<Puzzle, 'id' | 'slug'>[],
  teaches: Teachable[],
): FileChange[] {
  if (teaches.length === 0) return [];
  const { settings = {}, settingsProblems: [problem] = [] } = campaign ?? {};
  if (problem) {
    const place = `${join(out, CAMPAIGN_FILE)}:${problem.line}:${problem.column}`;
    throw new Error(`Nothing was written. First mend ${place}: ${problem.message}.`);
  }
  const before = { ...showNamesakes(CAMPAIGN_SCHEMA, settings) };
  const wanted = { ...levels.reduce((all, level) => withTeaches(all, level, teaches), settings) };
  const edit = versionedEdit(CAMPAIGN_SCHEMA, file?.text ?? formatFile({}), before, wanted);
  const to = { path: CAMPAIGN_FILE, text: textWithoutRenames(edit) };
  return [file ? { from: { path: file.path, version: file.version }, to } : { to }];
}

/** On Ctrl+C, the levels so far. */
async function search(request: Request, neighbours: Puzzle[], { out, jobs }: Options): Promise<Generated> {
  const stopped = 'Stopped before all levels were found.';
  const [generated] = await runEach([{ file: out }], { jobs, stopped }, async (_, { runner, progress }) => {
    let found: Generated = { levels: [] };
    const onLevel = (soFar: Generated): void => {
      found = soFar;
      progress(`${found.levels.length} of ${request.count} found`);
    };
    return generate(request, { runner, neighbours, onLevel }).catch((error: unknown) => {
      if (error instanceof Stopped) return found;
      throw error;
    });
  });
  return generated ?? { levels: [] };
}

async function generateInto(out: string, options: Options): Promise<void> {
  const { palette, count, seed, json } = options;
  const source = sourceOf(options);
  if (!source) return writeNothing([], json);
  const hazards = (['ice', 'trap'] as const).filter((hazard) => options[hazard]);
  const request = { source, palette, hazards, size: options.size, count, seed };
  const teaches = taughtBy(request);
  const folder = tryTo(`write into ${out}`, () => realPath(resolve(out)));
  const before = destinationIn(folder, out);
  // A campaign.json that cannot be changed is told of before the search.
  teachesChange(before, out, [{ id: 'new', slug: '' }], teaches);
  const neighbours = before.campaign?.levels.flatMap(({ checked }) => asPuzzle(checked.playable) ?? []) ?? [];

  const caution = cautionOn(request);
  if (caution) remark(caution);
  const { levels, shortfall, remarks = [] } = await search(request, neighbours, options);
  if (shortfall) {
    const { why, example = [] } = shortfall;
    remark([
      `error: ${why}${example.length > 0 ? ':' : '.'}`,
      ...programLines(example).map((line) => `  ${line}`),
    ]);
    process.exitCode = EXIT.levelErrors;
  }
  if (levels.length === 0) {
    remark('Nothing was written.');
    return json ? printJson({ files: [] }) : undefined;
  }
  // Other programs may have added levels during the search.
  const now = destinationIn(folder, out);
  const added = addedLevels('', now.campaign?.levels ?? [], levels);
  const files = added.map(({ path, text }) => ({ to: { path, text } }));
  const result = commit(folder, [...files, ...teachesChange(now, out, added, teaches)]);
  if (result.status === 'conflict') return writeNothing([`${result.path} in ${out} is in the way`], json);
  reportWritten(out, added, json);
  for (const sentence of remarks) remark(sentence);
  if (teaches.length > 0) remark(`What they teach is recorded in ${join(out, CAMPAIGN_FILE)}.`);
}

export function generateCommand(program: Command): void {
  const solution = new Option(
    '--solution <file>',
    'the par: a puzzle, a list of blocks, or a program as Parlour prints it',
  );
  program
    .command('generate')
    .description('make puzzles on which a program is the proven par')
    .addOption(outOption('--out <folder>', 'the campaign folder to add them to'))
    .addOption(solution.conflicts(['teaches', 'blocks']))
    .option(
      '--teaches <list>',
      'in place of a solution, the concepts that par must need, such as while,if',
      concepts,
    )
    .option(
      '--blocks <n>',
      "with --teaches, par's count of blocks, with the start",
      wholeNumber(2, MOST.actions),
    )
    .option('--palette <list>', 'blocks to offer besides those that par uses', actions)
    .option('--ice', 'par must need ice')
    .option('--trap', 'a trap must keep a better program from winning')
    .option('--size <WxH>', 'the size of the maps, where each is otherwise fitted to its route', size)
    .option('--count <n>', 'how many levels to make', wholeNumber(1, MOST_LEVELS), 5)
    .addOption(seedOption('the same seed gives the same levels').default(1))
    .addOption(JOBS_OPTION)
    .addOption(JSON_OPTION)
    .action((options: Options) => writing(generateInto)(options.out, options));
}
