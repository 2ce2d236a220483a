import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { dequal } from 'dequal';
import { checkLevel, isBlocking } from '../../core/check/check-level';
import { textOfValue } from '../../core/edit/field-text';
import { FIXED_KEYS, fieldNamed, fieldsAmong, namesNear } from '../../core/edit/level-fields';
import {
  BadValue,
  type FieldChange,
  type FieldsSet,
  type Setting,
  setFields,
} from '../../core/edit/set-fields';
import { textWithoutRenames } from '../../core/edit/versioned-edit';
import { type Changed, changedText, judgeChange, noWinFault } from '../../core/par/judge-change';
import { planSave } from '../../core/par/save-plan';
import { searchPar } from '../../core/par/search';
import { clipped, counted, inWords, someOf } from '../../core/wording';
import { causeOf } from '../../workspace/failure';
import { EXIT, WrongCall } from '../exit';
import { type LoadedLevel, loadLevels, problemsIn, rewriteAll } from '../load';
import { JOBS_OPTION, JSON_OPTION } from '../options';
import { print, printJson, remark, reportProblems } from '../print';
import { type ItemRunner, runEach } from '../run-each';
import { decide } from '../solve-write';

interface SetOptions {
  write?: boolean;
  adopt?: boolean;
  force?: boolean;
  jobs: number;
  json?: boolean;
}

/** A level with the text that it is to get. */
interface Planned extends LoadedLevel, Pick<FieldsSet, 'text' | 'changes' | 'skipped'> {
  /** Absent where its text stays. */
  changed?: Changed;
  /** What becomes of its par, if anything does. */
  par?: string;
  /** Why the whole change is refused on account of this level. */
  fault?: string;
}

/** A word with an equals sign is a setting, unless it is the path of something. */
function splitArguments(words: readonly string[]): { paths: string[]; settings: Setting[] } {
  const isSetting = (word: string): boolean => /^[^=/\\]+=/.test(word) && !existsSync(word);
  const paths = words.filter((word) => !isSetting(word));
  const settings = words.filter(isSetting).map((word) => {
    // "goal = 6" is how Find takes it. Without the first space, any after the sign belongs to the value.
    const { index, 0: sign } = / +=\s*|=/.exec(word)!;
    return { name: word.slice(0, index), text: word.slice(index + sign.length) };
  });
  if (paths.length === 0 || settings.length === 0)
    throw new WrongCall('Name the levels and then the values, as in: parlour set levels rules.goal=6');
  const twice = settings.find(({ name }, index) => settings.findIndex((each) => each.name === name) < index);
  if (twice) throw new WrongCall(`${clipped(twice.name)} is given twice.`);
  return { paths, settings };
}

function requireKnown(levels: readonly LoadedLevel[], { name }: Setting): void {
  if (levels.some(({ checked }) => fieldNamed(checked, name))) return;
  if (FIXED_KEYS.includes(name.split(/[.[]/)[0] ?? ''))
    throw new WrongCall(`${clipped(name)} is not a field that set can change. Change it in the studio.`);
  const names = fieldsAmong(levels.map(({ checked }) => checked)).map((field) => field.name);
  const near = namesNear(name, names);
  const hint =
    near.length > 0
      ? `Did you mean ${inWords(near.slice(0, 8), 'disjunction')}?`
      : `Theirs are ${someOf(names, 8)}.`;
  throw new WrongCall(`None of these levels has a field "${clipped(name)}". ${hint}`);
}

function plan(level: LoadedLevel, settings: readonly Setting[]): Planned {
  const { file, checked } = level;
  const unchanged = { ...level, text: checked.text, changes: [], skipped: [] };
  try {
    const set = setFields(checked, settings);
    if (!set) return { ...unchanged, fault: 'it is not a level' };
    if (set.text === checked.text) return { ...level, ...set };
    const changed = judgeChange(checked, checkLevel(textWithoutRenames(set), checked.catalogue));
    const par = changed.par === 'kept' ? undefined : 'its par is found again';
    return { ...level, ...set, changed, par, fault: changed.error };
  } catch (error) {
    if (error instanceof BadValue) throw new WrongCall(`${file}: ${error.field.name} ${error.message}`);
    return { ...unchanged, fault: causeOf(error) };
  }
}

function requireTaken(all: readonly Planned[], { name }: Setting): void {
  const blanks = all.flatMap(({ skipped }) => skipped.filter((each) => each.name === name));
  if (blanks.length < all.length) return;
  const { why, off } = blanks.find((each) => each.off) ?? blanks[0]!;
  throw new WrongCall(
    `None of these levels takes ${name}: ${why}.${off ? ` Add ${off}=on to turn it on.` : ''}`,
  );
}

async function withPar(level: Planned, { runner }: ItemRunner, options: SetOptions): Promise<Planned> {
  const { changed } = level;
  if (!changed || changed.par === 'kept') return level;
  const { after } = changed;
  if (!after.playable)
    return {
      ...level,
      text: changedText(changed),
      par: 'it stays without a par until its errors are mended',
    };
  const search = await searchPar(after.playable, { runner });
  const savePlan = planSave(after, search);
  const { text = after.text, said } = decide(after.playable, after.text, savePlan, options.adopt ?? false);
  if (savePlan.row !== 'no-win') return { ...level, text, par: said };
  process.exitCode ??= EXIT.levelErrors;
  const fault =
    changed.par === 'lost' && !options.force
      ? `${noWinFault(search)}; --force writes it as a draft`
      : undefined;
  return { ...level, text, par: `${said}: ${savePlan.reason}`, fault };
}

/** Tells why, if anything is wrong with any of them. */
function isRefused(all: readonly Planned[]): boolean {
  const faults = all.flatMap(({ file, fault }) => (fault ? `error: ${file}: ${fault}.` : []));
  remark(faults);
  return faults.length > 0;
}

function linesOf({ file, changes, skipped, par }: Planned): string[] {
  const shown = ({ field }: FieldChange, value: unknown): string =>
    clipped(textOfValue(field, value)) || 'none';
  const said = changes.map((each) =>
    dequal(each.from, each.to)
      ? `${each.field.name} stays ${shown(each, each.to)}, which is the default`
      : `${each.field.name} ${shown(each, each.from)} → ${shown(each, each.to)}`,
  );
  return [
    `${file}: ${said.join(', ') || 'no change'}`,
    ...[...skipped.map(({ name, why }) => `${name} is left out: ${why}`), par ?? []]
      .flat()
      .map((line) => `  ${line}`),
  ];
}

/** Resolves with the levels as planned or written, or with nothing if the change is refused or stopped. */
async function change(words: string[], options: SetOptions): Promise<Planned[] | undefined> {
  for (const flag of ['adopt', 'force'] as const)
    if (options[flag] && !options.write) throw new WrongCall(`--${flag} changes files, so it needs --write.`);
  const { paths, settings } = splitArguments(words);
  const { levels, problems } = loadLevels(paths, { neighbours: false });
  // A level that cannot be read cannot be changed with the others. A campaign.json has no part in it.
  const unread = [
    ...problems.filter(
      ({ code, file }) => code === 'limit' || (code === 'unreadable' && !file.endsWith('.json')),
    ),
    ...levels.flatMap((level) => (level.checked.unparsed ? problemsIn(level, []) : [])),
  ];
  reportProblems(unread);
  if (unread.length > 0) return undefined;
  if (levels.length === 0) throw new WrongCall(`There are no levels in ${paths.join(', ')}.`);
  for (const setting of settings) requireKnown(levels, setting);
  const planned = levels.map((level) => plan(level, settings));
  if (isRefused(planned)) return undefined;
  for (const setting of settings) requireTaken(planned, setting);
  for (const level of planned) {
    const checked = level.changed?.after;
    if (checked) reportProblems(problemsIn({ ...level, checked }, checked.findings.filter(isBlocking)));
  }
  if (!options.write) return planned;

  const searched = await runEach(planned, { jobs: options.jobs, stopped: 'Stopped.' }, (level, itemRunner) =>
    withPar(level, itemRunner, options),
  );
  if (process.exitCode === EXIT.interrupted || isRefused(searched)) return undefined;
  rewriteAll(searched.filter(({ text, checked }) => text !== checked.text));
  return searched;
}

async function set(words: string[], options: SetOptions): Promise<void> {
  const all = await change(words, options).catch((error: unknown) => {
    if (error instanceof WrongCall) throw error;
    remark(`error: ${causeOf(error)}`);
    return undefined;
  });
  if (!all) {
    process.exitCode ??= EXIT.levelErrors;
    remark('Nothing was written.');
    return options.json ? printJson([]) : undefined;
  }
  const count = counted(all.filter(({ changes }) => changes.length > 0).length, 'level');
  const summary = options.write
    ? `${count} written.`
    : `Nothing was written. Add --write to change ${count}.`;
  (options.json ? remark : print)([...all.flatMap(linesOf), summary]);
  if (options.json)
    printJson(
      all.map(({ file, changes }) => ({
        file,
        changes: changes.map(({ field, from = null, to = null }) => ({ field: field.name, from, to })),
      })),
    );
}

export function setCommand(program: Command): void {
  program
    .command('set')
    .description('give many levels the same rule, title or project field, and find their par again')
    .usage('<paths...> <field=value...> [options]')
    .argument(
      '<paths and values...>',
      'level files or folders, then such as rules.movement.walkSpeed=6; no value means the default',
    )
    .option('--write', 'change the files, all or none; without it, the changes are only shown')
    .option('--adopt', 'with --write, replace an authored solution that is beaten')
    .option('--force', 'with --write, write a level in which no win is found any more, as a draft')
    .addOption(JOBS_OPTION)
    .addOption(JSON_OPTION)
    .action(set);
}
