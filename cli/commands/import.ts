import { type Command, Option } from 'commander';
import { statSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { HASH_MISMATCH } from '../../core/formats/bundle';
import type { Cause } from '../../core/formats/export';
import { GROUPS, readMapping } from '../../core/formats/maps/mapping';
import { causesOf, jsonFile, notesOf } from '../../core/formats/maps/source-file';
import { mergeInto } from '../../core/formats/merge';
import { openImport, textOf } from '../../core/formats/open-import';
import { type Mapped, planImport } from '../../core/formats/plan-import';
import { formatFile } from '../../core/json/format';
import { KINDS } from '../../core/kinds';
import type { Mapping } from '../../core/level/level';
import { isError } from '../../core/level/problem';
import { someNames } from '../../core/wording';
import { commit } from '../../workspace/commit';
import { causeOf, tryTo } from '../../workspace/failure';
import { realPath } from '../../workspace/paths';
import { WrongCall } from '../exit';
import { bundleReader, diskTools } from '../import-tools';
import { lookUp } from '../load';
import { FORCE_OPTION, JSON_OPTION, outOption } from '../options';
import { filesInOut } from '../out-folder';
import { inFile, print, printJson, remark, reportProblems } from '../print';
import { projectAndPictures } from '../project';
import { overwriteRefusal, reportWritten, writeNothing, writing } from '../written';

interface Options {
  out: string;
  kind?: string;
  mapping?: string;
  dryRun?: boolean;
  ignoreHashes?: boolean;
  keepBoth?: boolean;
  force?: boolean;
  json?: boolean;
}

/** With forward slashes, as core/ has paths. A level of LDtk finds its project by the name of its folder, so it keeps that. */
function pathOf(file: string): string {
  if (!statSync(lookUp(file).real).isFile())
    throw new WrongCall(`${file} is not a file. Name a bundle, or maps of Tiled or LDtk.`);
  const path = file.replaceAll(sep, '/');
  return /^(\.\/)?[^/]*\.ldtkl$/i.test(path) ? `../${basename(resolve())}/${basename(path)}` : path;
}

function report(causes: readonly Cause[]): void {
  reportProblems(causes.flatMap((cause) => inFile(cause.file, [cause])));
}

/** Undefined once its faults have been reported. */
async function mappingIn(path: string): Promise<Mapping | undefined> {
  lookUp(path);
  const text = await textOf(path, diskTools()).catch((error) => {
    throw new WrongCall(`Cannot read ${path}: ${causeOf(error)}.`);
  });
  const file = jsonFile(path, text);
  try {
    if (!file.unparsed) return readMapping(file);
    report([{ ...file.unparsed, file: path }]);
  } catch (error) {
    report(causesOf(notesOf(error)));
  }
  return undefined;
}

/** A slip of the finger in a mapping would otherwise change nothing, without a word. */
function remarkOnMapping({ rules, setting }: Mapped, given: Mapping): void {
  const isUsed = (group: string, key: string): boolean =>
    rules.some((rule) => rule.group === group && rule.key === key);
  const unused = GROUPS.flatMap((group) =>
    Object.keys(given[group] ?? {}).flatMap((key) => (isUsed(group, key) ? [] : `${group}.${key}`)),
  );
  if (unused.length > 0)
    remark(`warning: these rules of the mapping apply to nothing in these maps: ${someNames(unused)}.`);
  const others = rules
    .filter(({ group, use }) => group === 'tiles' && use === 'ignore')
    .sort((a, b) => b.count - a.count);
  if (others.length > 0)
    remark(
      `These tiles are only art, unless "tiles" gives them a kind of cell: ${someNames(
        others.map(({ key }) => key),
        5,
      )}.`,
    );
  remark(
    `Each map becomes a ${setting.kind.name} by this mapping. To change it, save it as a file for --mapping.`,
  );
}

async function importFiles(files: string[], options: Options): Promise<void> {
  const { out, force, json, ignoreHashes, keepBoth, dryRun } = options;
  const paths = files.map(pathOf);
  const mapping = options.mapping === undefined ? {} : await mappingIn(options.mapping);
  if (!mapping) return writeNothing([], json);
  const folder = tryTo(`write into ${out}`, () => realPath(resolve(out)));
  const [present, destination] = [filesInOut(folder, out), projectAndPictures(folder)];
  const readBundle = bundleReader({ project: destination.project?.value, ignoreHashes });
  const opened = await openImport(paths, diskTools(), readBundle);
  const kind = KINDS.find(({ name }) => name === options.kind);
  const { imported, causes, mapped } = planImport(opened, '', present, destination.project, {
    kind,
    mapping,
    ignoreHashes,
    keepBoth,
  });
  report(causes);
  const errors = causes.filter(isError);
  if (errors.some(({ code }) => code === HASH_MISMATCH))
    remark('--ignore-hashes imports changed levels as drafts.');
  if (errors.length > 0 && imported.levels.length === 0) return writeNothing([], json);
  if (mapped) remarkOnMapping(mapped, mapping);
  if (mapped && !json) print(formatFile(mapped.mapping).trimEnd().split('\n'));
  const more = mapped && { kind: mapped.setting.kind.name, mapping: mapped.mapping };
  if (dryRun) return json ? printJson({ files: [], ...more }) : remark('Nothing was written.');
  const { changes, inTheWay, clashes, redefined } = mergeInto('', present, imported, destination);
  if (redefined.length > 0)
    remark(`The import defines these in another way than parlour.json: ${redefined.join(', ')}.`);
  const obstacles = [...clashes, ...(force ? [] : overwriteRefusal(out, inTheWay))];
  if (obstacles.length > 0 && mapped?.hasNamesakes && !keepBoth)
    remark('A map of the same name was imported here before. If this is another map, --keep-both adds it.');
  if (obstacles.length > 0) return writeNothing(obstacles, json);
  const result = commit(folder, changes);
  if (result.status === 'conflict') return writeNothing([`${result.path} in ${out} is in the way`], json);
  reportWritten(
    out,
    changes.map(({ to }) => to),
    json,
    more,
  );
}

export function importCommand(program: Command): void {
  program
    .command('import')
    .description('turn a bundle, or maps of Tiled or LDtk, into level files')
    .argument('<files...>', 'a bundle, or .tmx, .tmj, .ldtk and .ldtkl maps')
    .addOption(outOption('--out <folder>', 'the campaign folder to write into'))
    .addOption(
      new Option('--kind <kind>', "what a map becomes (default: the campaign's kind)").choices(
        KINDS.map(({ name }) => name),
      ),
    )
    .option(
      '--mapping <file>',
      'what layers, tiles and classes become, in the form in which the guess is printed',
    )
    .option('--dry-run', 'print the mapping and the notices, and write nothing')
    .option('--keep-both', 'add a map as a new level, even where one of its name was imported before')
    .addOption(FORCE_OPTION)
    .option('--ignore-hashes', "take a bundle's levels, as drafts, even where they do not match their hashes")
    .addOption(JSON_OPTION)
    .action(writing(importFiles));
}
