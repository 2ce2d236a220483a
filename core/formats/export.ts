// From a campaign to the files of an export, or to every reason why there can be none.
import type { LoadedPicture } from '../art/pictures';
import type { Campaign, CampaignLevel } from '../campaign/campaign';
import { CAMPAIGN_FILE, inFolder } from '../campaign/paths';
import { clashesIn } from '../campaign/review';
import { problemsOf } from '../check/check-level';
import type { OutputFile } from '../host/host';
import { valueAt } from '../json/value';
import type { LevelKind } from '../level/level-kind';
import { error, fileProblem, type Finding, isError, type Problem } from '../level/problem';
import { largerThan, LIMITS } from '../limits';
import { algorithy } from './algorithy';
import { bundle } from './bundle';
import { byteLength } from '../json/hash';
import { DAMAGED_PICTURE } from '../project/picture-file';
import { backdropFindings } from '../project/picture-problems';
import { carriedBy, type ExportSource, NO_PROJECT } from './export-project';
import type { Cause, ExportFormat, Output, Picture, PictureData, ValidLevel } from './format';
import { html } from './html';
import { jack } from './jack';
import { png } from './png';
import { tiled, tmx } from './tiled/write';

/** The dialog and the command offer these. The first is the default. */
export const FORMATS: readonly [ExportFormat, ...ExportFormat[]] = [
  bundle,
  algorithy,
  jack,
  tiled,
  tmx,
  png,
  html,
];

export type { Cause };

export function holdsKind({ kinds }: ExportFormat, kind: LevelKind): boolean {
  return kinds?.includes(kind) ?? true;
}

function objectionsTo({ checked: { kind, level, value } }: CampaignLevel, format: ExportFormat): Finding[] {
  if (holdsKind(format, kind)) return (level && format.objections?.(level)) ?? [];
  const held = format.kinds?.map(({ name }) => `${name}s`).join(' and ');
  const message = `this is a ${kind.name}, but the ${format.name} format holds only ${held}`;
  return [error('wrong-kind', message, valueAt(value, ['kind']) === undefined ? [] : ['kind'])];
}

function causesIn(
  campaign: Campaign,
  format: ExportFormat,
  source: ExportSource,
  ofProject: Problem[],
): Cause[] {
  const clashes = clashesIn(campaign);
  const inFile = (file: string, problems: readonly Problem[]): Cause[] =>
    problems.filter(isError).map((problem) => ({ ...problem, file }));
  return [
    ...inFile(source.project?.file.path ?? '', ofProject),
    ...inFile(inFolder(campaign.folder, CAMPAIGN_FILE), campaign.settingsProblems),
    ...campaign.levels.flatMap((entry) => {
      const more = [...(clashes.get(entry.path) ?? []), ...objectionsTo(entry, format)];
      if (format.drawsPictures) more.push(...backdropFindings(entry.checked, source.lookUp));
      return inFile(entry.path, problemsOf(entry.checked, more));
    }),
  ];
}

/** Either the reasons why there can be no export, or its files. */
type ExportPlan = { causes: Cause[]; outputs: Output[]; pictures?: PictureData[] };

function refused(file: string, code: string, message: string): ExportPlan {
  return { causes: [{ ...fileProblem(code, message), file }], outputs: [] };
}

/** Checking a level replays its solution, so a campaign without errors has no stale par. */
export function planExport(
  campaign: Campaign,
  folderName: string,
  format: ExportFormat,
  source = NO_PROJECT,
): ExportPlan {
  const { problems, ...carried } = carriedBy(campaign, format, source);
  const causes = causesIn(campaign, format, source, problems);
  if (causes.length > 0) return { causes, outputs: [] };
  const levels = campaign.levels.flatMap(({ checked }) => (checked.level ? (checked as ValidLevel) : []));
  if (levels.length === 0)
    return refused(inFolder(campaign.folder, CAMPAIGN_FILE), 'empty', 'the campaign has no levels');
  const outputs = format.outputs({ folderName, settings: campaign.settings, levels, ...carried });
  const huge = outputs.find(
    ({ content }) => typeof content === 'string' && byteLength(content) > LIMITS.bundleBytes,
  );
  if (huge) return refused(huge.path, 'limit', `it would be ${largerThan('bundleBytes')}`);
  return { causes, outputs, pictures: [...(carried.pictures ?? []), ...(carried.backdrops ?? [])] };
}

/** What each host does in its own way. */
export interface ExportTools {
  /** Gives a picture's PNG in base64. */
  paint: (picture: Picture) => Promise<string>;
  /** Gives what that canvas can draw of a picture's file in base64. */
  decode?: (data: string) => Promise<unknown>;
  /** Reads `PAGE_TEMPLATE_FILE`. */
  pageTemplate: () => Promise<string>;
}

/** The outputs as a host writes them. Pictures are painted one at a time, to bound the memory. */
export async function filesOf(
  outputs: readonly Output[],
  { paint, decode, pageTemplate }: ExportTools,
  pictures: readonly PictureData[] = [],
): Promise<OutputFile[]> {
  const loaded = new Map<string, LoadedPicture>();
  async function painted(picture: Picture): Promise<string> {
    const needed = pictures.filter(({ path, isBackdrop }) => !isBackdrop || path === picture.backdrop);
    for (const { path, data, ...file } of needed.filter((each) => !loaded.has(each.path))) {
      const image = await decode?.(data).catch(() => {
        throw new Error(`Cannot draw ${file.name}: ${DAMAGED_PICTURE}.`);
      });
      loaded.set(path, { ...file, image });
    }
    const png = await paint({ ...picture, draw: (pen) => picture.draw(pen, (path) => loaded.get(path)) });
    loaded.delete(picture.backdrop ?? '');
    return png;
  }
  const files: OutputFile[] = [];
  for (const { path, content } of outputs)
    if (typeof content === 'string') files.push({ path, content, encoding: 'utf8' });
    else if ('fill' in content)
      files.push({ path, content: content.fill(await pageTemplate()), encoding: 'utf8' });
    else files.push({ path, content: await painted(content), encoding: 'base64' });
  return files;
}
