// `parlour check` as a user runs it, start-up included, on campaigns made by repeating the samples.
import { makeFolder } from '../folders';
import { repeatedSamples, SAMPLE_SETS } from './campaigns';
import { measureCommand } from './command';

const RUNS = 3;

function checkCampaign(sets, size) {
  const disk = makeFolder({ files: repeatedSamples(sets, size) });
  try {
    const runs = Array.from({ length: RUNS }, () => measureCommand(disk, 'check', '.'));
    if (!runs[0].out.includes(`${size} levels checked`))
      throw new Error(`Not every level was checked:\n${runs[0].out}`);
    return runs.sort((a, b) => a.seconds - b.seconds)[RUNS >> 1];
  } finally {
    disk.dispose();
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
