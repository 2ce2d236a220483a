// `parlour check` as a user runs it, start-up included, on campaigns made by repeating the samples.
import { execFileSync } from 'node:child_process';
import { BIN, makeFolder } from '../folders';
import { repeatedSamples, SAMPLE_SETS } from './campaigns';

const RUNS = 3;

/** Makes the command tell its peak memory as it ends. */
const PEAK = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

function checkCampaign(sets, size) {
  const files = repeatedSamples(sets, size);
  const { folder, data, dispose } = makeFolder({ files });
  const env = { ...process.env, PARLOUR_DATA: data };
  try {
    const runs = Array.from({ length: RUNS }, () => {
      const start = performance.now();
      // This throws if any level has an error.
      const out = execFileSync(process.execPath, ['--import', PEAK, BIN, 'check', folder], {
        env,
        encoding: 'utf8',
      });
      const seconds = (performance.now() - start) / 1000;
      if (!out.includes(`${size} levels checked`)) throw new Error(`Not every level was checked:\n${out}`);
      return { seconds, megabytes: Number(out.trim().split('\n').at(-1)) / 1024 };
    });
    return runs.sort((a, b) => a.seconds - b.seconds)[RUNS >> 1];
  } finally {
    dispose();
  }
}

export default function measure() {
  return Object.entries(SAMPLE_SETS).flatMap(([kind, sets]) => {
    const [small, large] = [100, 1000].map((size) => checkCampaign(sets, size));
    const growth = (key) => `${(large[key] / small[key]).toFixed(1)}x`;
    return [
      {
        work: `\`parlour check\` of 1,000 ${kind}`,
        measured: `${large.seconds.toFixed(2)} s, ${large.megabytes.toFixed(0)} MB`,
        reach: '5 s',
      },
      {
        work: `The same against 100 ${kind} (${small.seconds.toFixed(2)} s)`,
        measured: `${growth('seconds')} the time, ${growth('megabytes')} the memory`,
        reach: '12x',
      },
    ];
  });
}
