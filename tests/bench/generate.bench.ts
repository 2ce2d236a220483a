// Generation for the optimum of each level, on this thread. With --baseline, that solver confirms every level.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inlineRunner as runner } from '../../core/jobs/task-runner';
import { generate } from '../../core/kinds/puzzle/generate/generate';
import { isSlippery } from '../../core/level/cell-kinds';
import { countActions } from '../../core/kinds/puzzle/program';
import { programPhrase } from '../../core/kinds/puzzle/program-text';
import { solve } from '../../core/kinds/puzzle/solve';
import { program } from '../core/kinds/puzzle/puzzles';
import { CORPUS, corpusLevels } from '../corpus';
import { ROOT } from '../folders';
import { cpuSeconds } from './cpu-seconds';

const COUNT = 5;
const MOST_BLOCKS = 8;

function levelsBelow(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /Level\d+\.json$/.test(path))
    .map((path) => JSON.parse(readFileSync(join(folder, path), 'utf8')));
}

async function optimaBelow(folder) {
  const optima = [];
  for (const level of levelsBelow(folder)) {
    const { win } = await solve({ ...level, defaultActions: [], optimalSolution: [] }, { runner });
    optima.push(win.solution);
  }
  return optima;
}

async function row(what, optima, seeds, confirm) {
  const distinct = new Map(optima.map((blocks) => [programPhrase(blocks), blocks]));
  const programs = [...distinct.values()].filter((blocks) => countActions(blocks) <= MOST_BLOCKS);
  const runs = [];
  for (const blocks of programs) {
    for (const seed of seeds) {
      const { seconds, result } = await cpuSeconds(() =>
        generate({ source: { program: blocks }, count: COUNT, seed }, { runner }),
      );
      result.levels.forEach(confirm);
      runs.push({ seconds, levels: result.levels, name: programPhrase(blocks) });
    }
  }
  runs.sort((a, b) => a.seconds - b.seconds);
  const full = runs.filter(({ levels }) => levels.length === COUNT).length;
  const levels = runs.flatMap((run) => run.levels);
  const icy = levels.filter(({ map }) => map.flat().some(isSlippery)).length;
  const [median, slowest] = [runs[runs.length >> 1], runs.at(-1)];
  return {
    work: `Generating ${COUNT} levels for each of ${programs.length} optima of ${what}, ${seeds.length} seeds`,
    measured: `${full} of ${runs.length} runs complete; CPU median ${median.seconds.toFixed(2)} s, slowest ${slowest.seconds.toFixed(1)} s (${slowest.name}); ${icy} of ${levels.length} levels have ice`,
    reach: '10 s',
  };
}

export default async function measure({ baseline, long }) {
  const other = baseline && (await import(pathToFileURL(baseline).href));
  const confirm = (level) => {
    const found = other?.solve(level);
    if (found && (found.blocks !== level.optimalActionCount || found.cycles !== level.optimalIterations))
      throw new Error(
        `The baseline finds ${found.blocks} blocks and ${found.cycles} cycles on ${JSON.stringify(level)}.`,
      );
  };
  const witnesses = (set) => corpusLevels(set).map(({ optimum }) => program(optimum.witness));
  const sets = [['the samples', await optimaBelow(join(ROOT, 'sample-levels/puzzles'))]];
  if (CORPUS)
    sets.push(
      ['Algorithy', witnesses('algorithy')],
      ['the lessons', await optimaBelow(join(CORPUS, 'lessons'))],
    );
  if (CORPUS && long) sets.push(['the boards', witnesses('boards')]);
  const rows = [];
  for (const [what, optima] of sets) rows.push(await row(what, optima, [1, 2], confirm));
  return rows;
}
