// Swapping a variant in. The variant stays, and so does what the level was, so swapping back and forth makes no more of them.
import { withKey, keyIn } from '../../../core/campaign/slug-text';
import { freeVariantName, type Variant } from '../../../core/campaign/variants';
import { type CheckedLevel, checkLevel, wins } from '../../../core/check/check-level';
import type { FileChange, StoredFile } from '../../../core/host/host';
import { formatMinified } from '../../../core/json/format';
import { isObject, valueAt, without } from '../../../core/json/value';
import { PAR_KEYS } from '../../../core/level/play-key';
import type { Finding } from '../../../core/level/problem';
import type { SearchResult } from '../../../core/level/solution';
import { planSave } from '../../../core/par/save-plan';
import type { LevelDocument } from '../document';
import { resultOf } from '../par-searches';
import { contextAmong } from '../problems';
import type { Studio } from '../studio';
import { commitFiles, conflictError } from './commit';
import { ChangedSince, FileHistory, type Step, type Written } from './file-history';
import { compareWithFile, unseenFile } from './outside-changes';
import { newVariantFile, requireText, rewrittenVariant, withVariants } from './variants';

/** A text with the id and the slug that the level has in its campaign. */
export function inPlaceOf({ base, text: edited }: LevelDocument, text: string): string {
  return (['id', 'slug'] as const).reduce((placed, key) => {
    const value = keyIn(base?.text ?? '', key) ?? keyIn(edited, key);
    return value === undefined ? placed : withKey(placed, key, value);
  }, text);
}

function authoredSolution({ value }: CheckedLevel): string | undefined {
  const solution = valueAt(value, ['optimalSolution']);
  return solution && !valueAt(value, ['optimalSearch']) ? JSON.stringify(solution) : undefined;
}

/** Whether a variant has all that the designer has made of the level. A par that a search found is not their work. */
export function holdsLevel(variant: CheckedLevel, level: CheckedLevel): boolean {
  const designOf = ({ value, text }: CheckedLevel): string =>
    isObject(value) ? formatMinified(without(value, ['id', 'slug', ...PAR_KEYS])) : text;
  const authored = authoredSolution(level);
  return designOf(variant) === designOf(level) && (!authored || authored === authoredSolution(variant));
}

/** A long search may have found the level's par since the variant was kept. */
function lacksParOf(variant: CheckedLevel, { stored, kind }: CheckedLevel): boolean {
  if (authoredSolution(variant) || !wins(stored)) return false;
  return !wins(variant.stored) || kind.compare(stored, variant.stored) < 0;
}

/** What "Wide" replaces is "Before Wide", and what that replaces is "After Wide". */
function nameOfReplaced({ name }: Variant): string {
  return name.startsWith('Before ')
    ? name.replace('Before', 'After')
    : `Before ${name.replace(/^After /, '')}`;
}

/** What must be written so that some variant holds the level as it is now, and that variant's name. */
function keeping(
  document: LevelDocument,
  kept: readonly Variant[],
  wanted: string,
): { name: string; change?: FileChange } {
  const level = document.checked;
  for (const variant of kept) {
    const held = variant.text === undefined ? undefined : checkLevel(variant.text, level.catalogue);
    if (!held || !holdsLevel(held, level)) continue;
    const { name } = variant;
    return {
      name,
      change: lacksParOf(held, level) ? rewrittenVariant(variant, name, level.text) : undefined,
    };
  }
  const name = freeVariantName(wanted, kept);
  return { name, change: { to: newVariantFile(document, name) } };
}

/** The variant with a right par, or else why it cannot be saved. */
function withPar(
  checked: CheckedLevel,
  result: SearchResult | undefined,
  clashes: readonly Finding[],
): { text: string; flaw?: string; remark?: string } {
  const { text, unparsed } = checked;
  const plan = planSave(checked, result, clashes);
  if (plan.row === 'not-json') return { text, flaw: `line ${unparsed?.line}: ${unparsed?.message}` };
  if (plan.row === 'errors' || plan.row === 'no-win') return { text, flaw: plan.reason };
  if (plan.row !== 'authored-fails') return { text: 'keep' in plan ? plan.keep : plan.adopt };
  return {
    text: plan.adopt,
    remark: ' Its authored solution no longer wins, so the level has the one that was found.',
  };
}

/** Writes the changes, and gives the level this text as one undo step. */
async function commitWithEdit(
  studio: Studio,
  document: LevelDocument,
  changes: FileChange[],
  label: string,
  text: string,
): Promise<void> {
  const edit = (files: readonly StoredFile[]): void => {
    document.editText(label, text);
    for (const file of files) if (file.path === document.path) document.setBase(file);
  };
  if (changes.length === 0) return edit([]);
  const conflict = await commitFiles(studio, changes, [], edit);
  if (conflict) throw conflictError(conflict);
}

function saving({ path, base }: LevelDocument, text: string): FileChange {
  return { from: base ? { path, version: base.version } : undefined, to: { path, text } };
}

/** A level on one side of a swap: its text, that of its file, and the variant that the swap made, on the side that has it. */
interface State {
  text: string;
  saved: string | undefined;
  made?: FileChange['to'];
}

function stateOf({ text, base }: LevelDocument, made?: FileChange['to']): State {
  return { text, saved: base?.text, made };
}

/** The step of the file history that has led `from` one state `to` the other. */
function writtenOf(studio: Studio, swapped: LevelDocument, from: State, to: State): Written {
  const { tabs } = studio;
  const takeBack = async (label: string): Promise<Written> => {
    const document = tabs.documents.includes(swapped) ? swapped : tabs.tabFor(swapped.path)?.document;
    if (!document) throw new ChangedSince(swapped.path);
    await withVariants(studio, document, (kept) => {
      if (document.text !== to.text || document.base?.text !== to.saved || unseenFile(studio, document))
        throw new ChangedSince(document.path);
      // A variant that has been renamed since is the designer's own, and stays.
      const unwanted = kept.find(
        ({ file }) => file.path === to.made?.path && file.text === to.made.text,
      )?.file;
      const isMissing = from.made && !kept.some(({ file }) => file.path === from.made?.path);
      const changes = [
        ...(isMissing ? [{ to: from.made }] : []),
        ...(from.saved === undefined || from.saved === to.saved ? [] : [saving(document, from.saved)]),
        ...(unwanted ? [{ from: { path: unwanted.path, version: unwanted.version } }] : []),
      ];
      return commitWithEdit(studio, document, changes, label, from.text);
    });
    return writtenOf(studio, document, to, { ...from, saved: from.saved ?? to.saved });
  };
  return { takeBack, size: 2 * (from.text.length + to.text.length) };
}

/**
 * Saves the variant as the level, and keeps what the level was as a variant, all or none. A variant that cannot get a par,
 * or would clash with another level, comes in as an unsaved edit, so that the campaign stays valid.
 * Resolves with false if the designer cancels.
 */
export async function swapIn(
  studio: Studio,
  document: LevelDocument,
  variant: Variant,
  signal?: AbortSignal,
): Promise<boolean> {
  const ask = studio.questions.askLater();
  const label = `Swap in “${variant.name}”`;
  const incoming = (): CheckedLevel =>
    checkLevel(inPlaceOf(document, requireText(variant)), document.checked.catalogue);
  const searched = incoming();
  const result = searched.playable && (await resultOf(studio.par.complete(searched.playable, signal)));
  if (signal?.aborted || !(await compareWithFile(studio, document, undefined, ask))) return false;
  let isOutdated = false;

  async function swap(kept: readonly Variant[]): Promise<Step | undefined> {
    const { text: placed, catalogue } = incoming();
    isOutdated =
      placed !== searched.text || catalogue !== searched.catalogue || !!unseenFile(studio, document);
    if (isOutdated || signal?.aborted) return undefined;
    const swapped = { path: document.path, checked: searched };
    const { clashes } = contextAmong(studio.project, swapped, [swapped]);
    const { text, flaw, remark = '' } = withPar(searched, result, clashes);
    if (text === document.text && (flaw || !document.isUnsaved)) {
      studio.notices.notify(`${document.path} is “${variant.name}” already.`);
      return undefined;
    }
    const before = stateOf(document);
    const { name, change } = keeping(document, kept, nameOfReplaced(variant));
    // The variant is written first, so that at no moment is the old level in no file.
    const changes = [...(change ? [change] : []), ...(flaw ? [] : [saving(document, text)])];
    await commitWithEdit(studio, document, changes, label, text);
    const after = stateOf(document, change?.from ? undefined : change?.to);
    const outcome = flaw ? `, but did not save it: ${flaw}` : '';
    const report = `Swapped in “${variant.name}”${outcome}. What was there is the variant “${name}”.${remark}`;
    return {
      ...writtenOf(studio, document, before, after),
      label,
      report,
      isUndoneInLevels: true,
      onlyIn: document.id,
    };
  }
  await studio.part(FileHistory).record(() => withVariants(studio, document, swap));
  return isOutdated ? swapIn(studio, document, variant, signal) : !signal?.aborted;
}
