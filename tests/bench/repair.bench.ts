// `parlour repair` as a user runs it, start-up included, on the corpus's beaten levels. The baseline, which knows no
// starters, confirms each repair that has none.
import { readdirSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CORPUS, corpusJson, corpusLevels } from '../corpus';
import { BIN, makeFolder } from '../folders';

const SMALL = ['Level9.json', 'Level12.json', 'Level16.json'];

/** Makes the command tell its CPU time, its workers' included, as it ends. */
const CPU = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error("CPU", process.cpuUsage().user + process.cpuUsage().system))`;

function repair({ name, level }, baseline) {
  const { folder, data, dispose } = makeFolder({ files: { 'Level1.json': level } });
  const start = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', CPU, BIN, 'repair', 'Level1.json', '--json'],
    {
      cwd: folder,
      env: { ...process.env, PARLOUR_DATA: data },
      encoding: 'utf8',
    },
  );
  const seconds = (performance.now() - start) / 1000;
  dispose();
  const repairs = JSON.parse(stdout);
  const confirmed = baseline ? repairs.filter((one) => !one.level.defaultActions?.length) : [];
  for (const { summary, isPar, level: repaired } of confirmed) {
    const { blocks, cycles } = baseline.solve(repaired, { timeMs: Infinity });
    if (blocks !== repaired.optimalActionCount || (cycles === repaired.optimalIterations) !== isPar)
      throw new Error(
        `${name}: after "${summary}" the baseline finds ${blocks} blocks and ${cycles} cycles.`,
      );
  }
  const cpu = Number(/CPU (\d+)/.exec(stderr)[1]) / 1e6;
  const [isPar, isImpossible] = ['par already', 'No repair exists'].map((words) => stderr.includes(words));
  return { name, level, repairs, confirmed: confirmed.length, seconds, cpu, isPar, isImpossible };
}

function smallRow({ name, level, repairs: [first], seconds, cpu }) {
  const cells = first.level.map.flat().filter((cell, index) => cell !== level.map.flat()[index]).length;
  return {
    work: `\`parlour repair\` of Algorithy's ${name}`,
    measured: `${cells} changed${first.isPar ? '' : ' (fewest blocks, not cycles)'}; ${seconds.toFixed(1)} s, ${cpu.toFixed(1)} s of CPU`,
    reach: '2 cells, 5 s',
  };
}

function setRow(set, results) {
  const beaten = results.filter(({ isPar }) => !isPar);
  const count = (test) => beaten.filter(test).length;
  const cpu = beaten.map((one) => one.cpu).sort((a, b) => a - b);
  const confirmed = beaten.reduce((sum, one) => sum + one.confirmed, 0);
  return {
    work: `Beaten levels among ${set}`,
    measured:
      `${count(({ repairs }) => repairs.some(({ isPar }) => isPar))} of ${beaten.length} repaired, ${count(({ isImpossible }) => isImpossible)} proven to have no repair; ` +
      `CPU ${cpu[cpu.length >> 1].toFixed(1)} s median, ${cpu.at(-1).toFixed(1)} s most; ${confirmed} repairs confirmed by the baseline`,
  };
}

function lessons() {
  return readdirSync(join(CORPUS, 'lessons'), { recursive: true, encoding: 'utf8' })
    .filter((path) => /Level\d+\.json$/.test(path))
    .map((name) => ({ name, level: corpusJson(join('lessons', name)) }));
}

export default async function measure({ baseline: path, long }) {
  if (!CORPUS) return [{ work: 'Repair', measured: 'skipped: PARLOUR_CORPUS is not set' }];
  const baseline = path && (await import(pathToFileURL(path).href));
  const all = (entries) => entries.map((entry) => repair(entry, baseline));
  const algorithy = all(corpusLevels('algorithy'));
  return [
    ...SMALL.map((name) => smallRow(algorithy.find((one) => one.name === name))),
    setRow("Algorithy's", algorithy),
    setRow('the lessons', all(lessons())),
    ...(long ? [setRow('the boards', all(corpusLevels('boards')))] : []),
  ];
}
