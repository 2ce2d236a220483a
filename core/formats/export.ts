// From a campaign to the files of an export, or to every reason why there can be none.
import type { Campaign, CampaignLevel } from '../campaign/campaign';
import { CAMPAIGN_FILE, inFolder } from '../campaign/paths';
import { clashesIn } from '../campaign/review';
import { problemsOf } from '../check/check-level';
import type { OutputFile } from '../host/host';
import { DEFAULT_KIND } from '../kinds/kind-of';
import type { LevelKind } from '../level/level-kind';
import { error, fileProblem, type Finding, isError, type Problem } from '../level/problem';
import { largerThan, LIMITS } from '../limits';
import { algorithy } from './algorithy';
import { bundle } from './bundle';
import { byteLength } from '../json/hash';
import type { ExportFormat, Output, Picture, ValidLevel } from './format';
import { html } from './html';
import { jack } from './jack';
import { png } from './png';
import { tiled } from './tiled/write';

/** The dialog and the command offer these. The first is the default. */
export const FORMATS: readonly [ExportFormat, ...ExportFormat[]] = [
  bundle,
  algorithy,
  jack,
  tiled,
  png,
  html,
];

/** A problem, and the file that it is in. */
export interface Cause extends Problem {
  file: string;
}

export function holdsKind({ kinds }: ExportFormat, kind: LevelKind): boolean {
  return kinds?.includes(kind) ?? true;
}

function objectionsTo({ checked: { kind, level } }: CampaignLevel, format: ExportFormat): Finding[] {
  if (holdsKind(format, kind)) return (level && format.objections?.(level)) ?? [];
  const held = format.kinds?.map(({ name }) => `${name}s`).join(' and ');
  const message = `this is a ${kind.name}, but the ${format.name} format holds only ${held}`;
  return [error('wrong-kind', message, kind === DEFAULT_KIND ? [] : ['kind'])];
}

function causesIn(campaign: Campaign, format: ExportFormat): Cause[] {
  const clashes = clashesIn(campaign);
  const inFile = (file: string, problems: readonly Problem[]): Cause[] =>
    problems.filter(isError).map((problem) => ({ ...problem, file }));
  return [
    ...inFile(inFolder(campaign.folder, CAMPAIGN_FILE), campaign.settingsProblems),
    ...campaign.levels.flatMap((entry) => {
      const more = [...(clashes.get(entry.path) ?? []), ...objectionsTo(entry, format)];
      return inFile(entry.path, problemsOf(entry.checked, more));
    }),
  ];
}

/** Either the reasons why there can be no export, or its files. */
type ExportPlan = { causes: Cause[]; outputs: Output[] };

function refused(file: string, code: string, message: string): ExportPlan {
  return { causes: [{ ...fileProblem(code, message), file }], outputs: [] };
}

/** Checking a level replays its solution, so a campaign without errors has no stale par. */
export function planExport(campaign: Campaign, folderName: string, format: ExportFormat): ExportPlan {
  const causes = causesIn(campaign, format);
  if (causes.length > 0) return { causes, outputs: [] };
  const levels = campaign.levels.flatMap(({ checked }) => (checked.level ? (checked as ValidLevel) : []));
  if (levels.length === 0)
    return refused(inFolder(campaign.folder, CAMPAIGN_FILE), 'empty', 'the campaign has no levels');
  const outputs = format.outputs({ folderName, settings: campaign.settings, levels });
  const huge = outputs.find(
    ({ content }) => typeof content === 'string' && byteLength(content) > LIMITS.bundleBytes,
  );
  return huge ? refused(huge.path, 'limit', `it would be ${largerThan('bundleBytes')}`) : { causes, outputs };
}

/** What each host does in its own way. */
export interface ExportTools {
  /** Gives a picture's PNG in base64. */
  paint: (picture: Picture) => Promise<string>;
  /** Reads `PAGE_TEMPLATE_FILE`. */
  pageTemplate: () => Promise<string>;
}

/** The outputs as a host writes them. Pictures are painted one at a time, to bound the memory. */
export async function filesOf(
  outputs: readonly Output[],
  { paint, pageTemplate }: ExportTools,
): Promise<OutputFile[]> {
  const files: OutputFile[] = [];
  for (const { path, content } of outputs)
    if (typeof content === 'string') files.push({ path, content, encoding: 'utf8' });
    else if ('fill' in content)
      files.push({ path, content: content.fill(await pageTemplate()), encoding: 'utf8' });
    else files.push({ path, content: await paint(content), encoding: 'base64' });
  return files;
}
