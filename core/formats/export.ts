// From a campaign to the files of an export, or to every reason why there can be none.
import type { Campaign, CampaignLevel } from '../campaign/campaign';
import { CAMPAIGN_FILE, inFolder } from '../campaign/paths';
import { campaignContexts } from '../campaign/review';
import type { OutputFile } from '../host/host';
import { DEFAULT_KIND } from '../kinds/kind-of';
import type { LevelKind } from '../level/level-kind';
import { error, type Finding, fileProblem, isError, type Problem } from '../level/problem';
import { largerThan, LIMITS } from '../limits';
import { problemsOf } from '../check/check-level';
import { algorithy } from './algorithy';
import { bundle } from './bundle';
import { byteLength } from './exact';
import type { ExportFormat, Output, Picture } from './format';
import { jack } from './jack';
import { png } from './png';
import { tiled } from './tiled/write';

/** The dialog and the command offer these. The first is the default. */
export const FORMATS: readonly [ExportFormat, ...ExportFormat[]] = [bundle, algorithy, jack, tiled, png];

/** A problem, and the file that it is in. */
export interface Cause extends Problem {
  file: string;
}

/** Either the reasons why there can be no export, or its files. */
interface ExportPlan {
  causes: Cause[];
  outputs: Output[];
}

export function holdsKind({ kinds }: ExportFormat, kind: LevelKind): boolean {
  return kinds?.includes(kind) ?? true;
}

function objectionsTo({ checked: { kind, level, text } }: CampaignLevel, format: ExportFormat): Finding[] {
  if (holdsKind(format, kind)) return (level && format.objections?.(level, text)) ?? [];
  const held = format.kinds?.map(({ name }) => `${name}s`).join(' and ');
  const message = `this is a ${kind.name}, but the ${format.name} format holds only ${held}`;
  return [error('wrong-kind', message, kind === DEFAULT_KIND ? [] : ['kind'])];
}

function causesIn(campaign: Campaign, format: ExportFormat): Cause[] {
  const contexts = campaignContexts(campaign);
  const inFile = (file: string, problems: readonly Problem[]): Cause[] =>
    problems.filter(isError).map((problem) => ({ ...problem, file }));
  return [
    ...inFile(inFolder(campaign.folder, CAMPAIGN_FILE), campaign.settingsProblems),
    ...campaign.levels.flatMap((entry) => {
      const more = [...(contexts.get(entry.path)?.clashes ?? []), ...objectionsTo(entry, format)];
      return inFile(entry.path, problemsOf(entry.checked, more));
    }),
  ];
}

/** Checking a level replays its solution, so a campaign without errors has no stale par. */
export function planExport(campaign: Campaign, folderName: string, format: ExportFormat): ExportPlan {
  const causes = causesIn(campaign, format);
  if (causes.length > 0) return { causes, outputs: [] };
  const refused = (file: string, code: string, message: string): ExportPlan => ({
    causes: [{ ...fileProblem(code, message), file }],
    outputs: [],
  });
  const levels = campaign.levels.flatMap(({ checked }) => {
    const { level, text } = checked;
    // A valid level always has a layout. It is read only by the formats that draw.
    return level
      ? {
          level,
          text,
          get layout() {
            return checked.layout!;
          },
        }
      : [];
  });
  if (levels.length === 0)
    return refused(inFolder(campaign.folder, CAMPAIGN_FILE), 'empty', 'the campaign has no levels');
  const outputs = format.outputs({ folderName, settings: campaign.settings, levels });
  const huge = outputs.find(
    ({ content }) => typeof content === 'string' && byteLength(content) > LIMITS.bundleBytes,
  );
  if (!huge) return { causes, outputs };
  return refused(huge.path, 'limit', `it would be ${largerThan('bundleBytes')}`);
}

/** The outputs as a host writes them. `paint` gives a picture's PNG in base64; they are made one at a time. */
export async function filesOf(
  outputs: readonly Output[],
  paint: (picture: Picture) => Promise<string>,
): Promise<OutputFile[]> {
  const files: OutputFile[] = [];
  for (const { path, content } of outputs)
    files.push(
      typeof content === 'string'
        ? { path, content, encoding: 'utf8' }
        : { path, content: await paint(content), encoding: 'base64' },
    );
  return files;
}
