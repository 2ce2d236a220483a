// Keeping, renaming and deleting a level's variants. They go by the level's id, so they follow it wherever its file goes.
import { UNIQUE_KEYS } from '../../../core/campaign/campaign';
import { folderOf, partsOfVariant, variantPath } from '../../../core/campaign/paths';
import { keyIn } from '../../../core/campaign/slug-text';
import {
  freeVariantName,
  readVariant,
  type Variant,
  variantFileText,
  variantNameFault,
} from '../../../core/campaign/variants';
import type { FileChange } from '../../../core/host/host';
import { capitalised } from '../../../core/wording';
import type { LevelDocument } from '../document';
import type { Studio } from '../studio';
import { commitOrFail, enqueueFor } from './commit';

export interface DeletedVariant extends Variant {
  /** For `FileChange.restores`. */
  deletion: string;
}

export interface LevelVariants {
  /** In order of their names. */
  kept: Variant[];
  /** Newest first. */
  deleted: DeletedVariant[];
}

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** Even where the text does not parse. It is part of a file's name, so only a UUID will do. */
function idIn(text: string): string | undefined {
  const id = UNIQUE_KEYS.id({ id: keyIn(text, 'id') });
  return id && UUID.test(id) ? id : undefined;
}

function levelIdOf({ lastBase, text }: LevelDocument): string | undefined {
  return idIn(lastBase?.text ?? '') ?? idIn(text);
}

/**
 * The moves that keep variants with the levels that are about to be saved under other ids. A level that shares its old or its
 * new id with another takes none along, since they may be the other's.
 */
export function variantsFollowing(
  { project }: Studio,
  saved: readonly { path: string; text: string }[],
): FileChange[] {
  const textOf = new Map(saved.map(({ path, text }) => [path, text]));
  return saved.flatMap(({ path, text }) => {
    const levels = project.campaignAt(folderOf(path))?.levels ?? [];
    const [level, id] = [levels.find((each) => each.path === path), idIn(text)];
    const old = level && UNIQUE_KEYS.id(level.checked.value);
    if (!level || !id || id === old) return [];
    const idsOfOthers = levels
      .filter((each) => each !== level)
      .map((each) => idIn(textOf.get(each.path) ?? each.checked.text));
    const isSwapped = saved.some((each) => each.path !== path && idIn(each.text) === old);
    if (idsOfOthers.includes(id) || (idsOfOthers.includes(old) && !isSwapped)) return [];
    return project.variantsOf(level).flatMap(({ file }) => {
      const { campaign, key } = partsOfVariant(file.path);
      const to = { path: variantPath(campaign, id, key), text: file.text };
      return file.unreadable ? [] : { from: { path: file.path, version: file.version }, to };
    });
  });
}

/** As they are on disk now. */
export async function variantsOf({ host }: Studio, document: LevelDocument): Promise<LevelVariants> {
  const id = levelIdOf(document);
  const { kept = [], deleted = [] } = id ? await host.variants(folderOf(document.path), id) : {};
  return {
    kept: kept.map(readVariant).sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
    deleted: deleted.map(({ id: deletion, path, text }) => ({
      ...readVariant({ path, text, version: 'deleted' }),
      deletion,
    })),
  };
}

/** The file for a new variant that holds the level as it is now. */
export function newVariantFile(document: LevelDocument, name: string): NonNullable<FileChange['to']> {
  const id = levelIdOf(document);
  if (!id) throw new Error(`Variants go by their level's id, so first mend the id of ${document.path}.`);
  const path = variantPath(folderOf(document.path), id, crypto.randomUUID().slice(0, 8));
  return { path, text: variantFileText(name, document.text) };
}

export function rewrittenVariant({ file }: Variant, name: string, text: string): FileChange {
  const { path, version } = file;
  return { from: { path, version }, to: { path, text: variantFileText(name, text, file) } };
}

/** Runs `work` in the level's turn, with its variants as they are by then. */
export function withVariants<Result>(
  studio: Studio,
  document: LevelDocument,
  work: (kept: Variant[]) => Promise<Result>,
): Promise<Result> {
  const { project, tabs } = studio;
  return enqueueFor(studio, [document], async () => {
    const { kept } = await variantsOf(studio, document);
    if (project.isGone) throw new Error(`Nothing was written: ${project.folder} is gone.`);
    if (!tabs.documents.includes(document))
      throw new Error(`Nothing was written: ${document.path} is no longer open.`);
    return work(kept);
  });
}

function requireFreeName(name: string, others: readonly Variant[]): void {
  const fault = variantNameFault(name, others);
  if (fault) throw new Error(`${capitalised(fault)}.`);
}

export function requireText({ text, fault }: Variant): string {
  if (text === undefined) throw new Error(`This variant cannot be read. ${fault}.`);
  return text;
}

/** Keeps the level with its unsaved edits, which stay unsaved. Resolves with the variant's path. */
export function keepVariant(studio: Studio, document: LevelDocument, name: string): Promise<string> {
  return withVariants(studio, document, async (kept) => {
    requireFreeName(name, kept);
    const to = newVariantFile(document, name);
    await commitOrFail(studio, [{ to }]);
    return to.path;
  });
}

export function renameVariant(
  studio: Studio,
  document: LevelDocument,
  variant: Variant,
  name: string,
): Promise<void> {
  return withVariants(studio, document, (kept) => {
    requireFreeName(
      name,
      kept.filter(({ file }) => file.path !== variant.file.path),
    );
    return commitOrFail(studio, [rewrittenVariant(variant, name, requireText(variant))]);
  });
}

/** The host keeps its text, as it does a deleted level's. */
export function deleteVariant(studio: Studio, document: LevelDocument, { file }: Variant): Promise<void> {
  const { path, version } = file;
  return withVariants(studio, document, () => commitOrFail(studio, [{ from: { path, version } }]));
}

/** It gets a number if another variant has taken its name. */
export function restoreVariant(
  studio: Studio,
  document: LevelDocument,
  variant: DeletedVariant,
): Promise<void> {
  const { file, name, text, deletion } = variant;
  return withVariants(studio, document, (kept) => {
    const renamed = text === undefined ? file.text : variantFileText(freeVariantName(name, kept), text, file);
    return commitOrFail(studio, [{ to: { path: file.path, text: renamed }, restores: deletion }]);
  });
}
