// npm run bench -- [name ...] [--baseline solver.mjs] [--long] [--checkout folder]
// Each *.bench.ts beside this file exports a function that returns rows of { work, measured, reach }.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  options: { baseline: { type: 'string' }, long: { type: 'boolean' }, checkout: { type: 'string' } },
  allowPositionals: true,
});
const baseline = values.baseline && resolve(values.baseline);
const checkout = values.checkout && resolve(values.checkout);
/** The command of another built checkout, for the benchmarks that can measure it in place of this one. */
const bin = checkout && resolve(checkout, 'dist/cli/parlour.js');
const all = readdirSync(import.meta.dirname).flatMap((file) => /^(.*)\.bench\.ts$/.exec(file)?.[1] ?? []);
const unknown = positionals.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark named ${unknown.join(', ')}. There are: ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`);
console.log('| Work | Measured | Reach |\n| --- | --- | --- |');
for (const name of positionals.length > 0 ? positionals : all) {
  const { default: measure } = await import(`./${name}.bench.ts`);
  for (const { work, measured, reach = '' } of await measure({ baseline, bin, checkout, long: values.long }))
    console.log(`| ${work} | ${measured} | ${reach} |`);
}
