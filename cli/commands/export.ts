import { type Command, Option } from 'commander';
import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { filesOf, FORMATS, planExport } from '../../core/formats/export';
import type { Output, Picture } from '../../core/formats/format';
import { PAGE_TEMPLATE_FILE } from '../../core/formats/page-data';
import { counted } from '../../core/wording';
import { ifPossible } from '../../workspace/failure';
import { writeOutput } from '../../workspace/output';
import { pathBelow } from '../../workspace/paths';
import { WrongCall } from '../exit';
import { INSTALLATION } from '../installation';
import { type LoadedCampaign, loadLevels, lookUp } from '../load';
import { FORCE_OPTION, JSON_OPTION, outOption } from '../options';
import { inFile, remark, reportProblems, showProgress } from '../print';
import { projectAndPictures } from '../project';
import { overwriteRefusal, reportWritten, writeNothing, writing } from '../written';

interface ExportOptions {
  format: string;
  out: string;
  force?: boolean;
  json?: boolean;
}

/** The campaign that `path` names, and its folder as the user would type it. */
function campaignAt(path: string): (LoadedCampaign & { typed: string }) | undefined {
  const { real, isFolder } = lookUp(path);
  const { campaigns, problems } = loadLevels([path], { neighbours: false });
  const typed = ({ folder }: LoadedCampaign): string =>
    isFolder ? join(path, pathBelow(real, folder) ?? '') : dirname(path);
  if (campaigns.length === 0) {
    if (problems.length === 0) throw new WrongCall(`There are no levels in or below ${path}.`);
    reportProblems(problems);
    return undefined;
  }
  const chosen = campaigns.length === 1 ? campaigns[0] : campaigns.find(({ folder }) => folder === real);
  const others = campaigns.filter((other) => other !== chosen).map(typed);
  if (!chosen)
    throw new WrongCall(
      `${path} holds ${others.length} campaigns. Export one at a time: ${others.join(', ')}.`,
    );
  if (others.length > 0) remark(`The campaigns below it are left out: ${others.join(', ')}.`);
  return { ...chosen, typed: typed(chosen) };
}

/** An export of one file takes `out` as its name, if that is a file or has an extension. */
function destination(outputs: Output[], out: string): { folder: string; outputs: Output[] } {
  const stats = ifPossible(() => statSync(out));
  const namesFile = stats ? !stats.isDirectory() : /[^/\\]\.[a-z]\w*$/i.test(out);
  const [only, second] = outputs;
  if (only && !second && namesFile)
    return { folder: dirname(out), outputs: [{ ...only, path: basename(out) }] };
  if (stats && namesFile)
    throw new WrongCall(
      `${out} is a file, but this export is ${outputs.length} files: --out must be a folder.`,
    );
  return { folder: out, outputs };
}

async function paint({ width, height, draw }: Picture): Promise<string> {
  // A native library, which no other command should wait for or depend on.
  const { createCanvas } = await import('@napi-rs/canvas');
  const canvas = createCanvas(width, height);
  draw(canvas.getContext('2d'));
  return (await canvas.encode('png')).toString('base64');
}

async function decode(data: string): Promise<unknown> {
  const { loadImage } = await import('@napi-rs/canvas');
  return loadImage(Buffer.from(data, 'base64'));
}

async function exportCampaign(path: string, options: ExportOptions): Promise<void> {
  const { format: name, out, force = false, json } = options;
  const format = FORMATS.find((known) => known.name === name) ?? FORMATS[0];
  const loaded = campaignAt(path);
  if (!loaded) return writeNothing([], json);
  const plan = planExport(
    loaded.campaign,
    basename(loaded.folder),
    format,
    projectAndPictures(loaded.folder),
  );
  if (plan.causes.length > 0) {
    reportProblems(plan.causes.flatMap((cause) => inFile(join(loaded.typed, cause.file), [cause])));
    return writeNothing([], json);
  }
  const { folder, outputs } = destination(plan.outputs, out);
  let drawn = 0;
  const files = await filesOf(
    outputs,
    {
      paint(picture) {
        showProgress(`Drawn ${counted(drawn++, 'picture')}`);
        return paint(picture);
      },
      pageTemplate: () => readFile(join(INSTALLATION, 'dist/renderer', PAGE_TEMPLATE_FILE), 'utf8'),
      decode,
    },
    plan.pictures,
  );
  const sources = loaded.levels.map(({ stored }) => join(loaded.folder, stored.path));
  const { inTheWay } = writeOutput(resolve(folder), files, force, sources);
  if (inTheWay.length > 0) return writeNothing(overwriteRefusal(folder, inTheWay), json);
  reportWritten(folder, files, json);
  remark(`The ${format.name} format leaves out ${format.leavesOut}.`);
  const caution = format.caution?.(files);
  if (caution) remark(`warning: ${caution}`);
}

export function exportCommand(program: Command): void {
  const formats = FORMATS.map(({ name, writes }) => `  ${name.padEnd(11)}${writes}`);
  program
    .command('export')
    .description('replay every solution of a campaign, and write it for a game or another tool')
    .argument('<folder>', "the campaign's folder, or one level")
    .addOption(
      new Option('--format <name>', 'what to write')
        .choices(FORMATS.map(({ name }) => name))
        .default(FORMATS[0].name),
    )
    .addOption(outOption('--out <path>', 'the folder to write into or, for an export of one file, its name'))
    .addOption(FORCE_OPTION)
    .addOption(JSON_OPTION)
    .addHelpText('after', ['', 'Formats:', ...formats].join('\n'))
    .action(writing(exportCampaign));
}
