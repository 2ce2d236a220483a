import type { Command } from 'commander';
import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { HASH_MISMATCH } from '../../core/formats/bundle';
import { type Imported, NOT_UTF8, readImport, sizeRefusal } from '../../core/formats/import';
import { mergeInto } from '../../core/formats/merge';
import type { StoredFile } from '../../core/host/host';
import { isError } from '../../core/level/problem';
import { commit } from '../../workspace/commit';
import { tryTo } from '../../workspace/failure';
import { finishJournals } from '../../workspace/journal';
import { followMovedFiles } from '../../workspace/moved-files';
import { realPath } from '../../workspace/paths';
import { scanFolder } from '../../workspace/scan';
import { WrongCall } from '../exit';
import { lookUp, projectsOf } from '../load';
import { FORCE_OPTION, JSON_OPTION, outOption } from '../options';
import { inFile, remark, reportProblems } from '../print';
import { projectAndPictures } from '../project';
import { overwriteRefusal, reportWritten, writeNothing, writing } from '../written';

interface Options {
  out: string;
  ignoreHashes?: boolean;
  force?: boolean;
  json?: boolean;
}

function readFile(file: string, options: Options): Imported {
  const stats = statSync(lookUp(file).real);
  if (!stats.isFile()) throw new WrongCall(`${file} is not a file. Name a bundle or a Tiled map.`);
  const tooLarge = sizeRefusal(stats.size);
  if (tooLarge) return tooLarge;
  const bytes = tryTo(`read ${file}`, () => readFileSync(file));
  const catalogue = projectsOf(resolve(options.out)).catalogueAt('');
  return isUtf8(bytes) ? readImport(bytes.toString('utf8'), catalogue, options) : NOT_UTF8;
}

function levelsIn(folder: string, out: string): StoredFile[] {
  if (!existsSync(folder)) return [];
  if (!statSync(folder).isDirectory()) throw new WrongCall(`${out} is a file, but --out must be a folder.`);
  remark([...followMovedFiles(folder), ...finishJournals(folder)]);
  const { files, limit } = scanFolder(folder, { shallow: true });
  if (limit) throw new Error(`Cannot import into ${out}: ${limit}.`);
  return files;
}

function importFile(file: string, options: Options): void {
  const { out, force, json } = options;
  const imported = readFile(file, options);
  reportProblems(inFile(file, imported.problems));
  const errors = imported.problems.filter(isError);
  if (errors.some(({ code }) => code === HASH_MISMATCH))
    remark('--ignore-hashes imports changed levels as drafts.');
  if (errors.length > 0) return writeNothing([], json);
  const folder = tryTo(`write into ${out}`, () => realPath(resolve(out)));
  const { changes, inTheWay, clashes, redefined } = mergeInto(
    '',
    levelsIn(folder, out),
    imported,
    projectAndPictures(folder),
  );
  if (redefined.length > 0)
    remark(`The import defines these in another way than parlour.json: ${redefined.join(', ')}.`);
  const causes = [...clashes, ...(force ? [] : overwriteRefusal(out, inTheWay))];
  if (causes.length > 0) return writeNothing(causes, json);
  const result = commit(folder, changes);
  if (result.status === 'conflict') return writeNothing([`${result.path} in ${out} is in the way`], json);
  reportWritten(
    out,
    changes.map(({ to }) => to),
    json,
  );
}

export function importCommand(program: Command): void {
  program
    .command('import')
    .description('turn a bundle or a Tiled map into level files')
    .argument('<file>', 'a bundle, or a .tmj map')
    .addOption(outOption('--out <folder>', 'the campaign folder to write into'))
    .addOption(FORCE_OPTION)
    .option('--ignore-hashes', "take a bundle's levels, as drafts, even where they do not match their hashes")
    .addOption(JSON_OPTION)
    .action(writing(importFile));
}
