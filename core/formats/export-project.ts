// What an export takes from the campaign's project, and from its levels' backdrops.
import type { Campaign } from '../campaign/campaign';
import { backdropPath, type LookUpPicture, pictureProblems } from '../project/picture-problems';
import type { Problem } from '../level/problem';
import type { Project } from '../project/read';
import { usedPart, type UsedPart } from '../project/used';
import type { ExportFormat, PictureData, ValidCampaign } from './format';

/** `lookUp` gives each picture with its data. */
export interface ExportSource {
  project?: Project;
  lookUp: LookUpPicture;
}

export const NO_PROJECT: ExportSource = { lookUp: () => undefined };

function usedBy({ levels }: Campaign, project: Project | undefined): UsedPart {
  const read = levels.flatMap(({ checked }) => checked.level ?? []);
  return project ? usedPart(project, read) : { sprites: [], problems: [] };
}

function backdropsOf({ levels }: Campaign): string[] {
  return levels.flatMap(({ checked }) => backdropPath(checked) ?? []);
}

/** The files that `planExport` will look up. */
export function picturesNeeded(campaign: Campaign, format: ExportFormat, project?: Project): string[] {
  if (!format.drawsPictures) return [];
  return [
    ...new Set([
      ...usedBy(campaign, project).sprites.map(({ sprite }) => sprite.path),
      ...backdropsOf(campaign),
    ]),
  ];
}

interface Carried extends Pick<ValidCampaign, 'project' | 'pictures' | 'backdrops'> {
  /** Of parlour.json. Those of definitions and pictures that the export does not need are left out. */
  problems: Problem[];
}

export function carriedBy(
  campaign: Campaign,
  format: ExportFormat,
  { project, lookUp }: ExportSource,
): Carried {
  const { definitions, sprites, problems } = usedBy(campaign, project);
  if (!format.drawsPictures)
    return { project: definitions, problems: problems.filter(({ code }) => code !== 'picture') };
  const dataOf = (paths: readonly string[], folder: string): PictureData[] =>
    [...new Set(paths)].flatMap((path) => {
      const picture = lookUp(path);
      if (!picture || picture.unreadable !== undefined) return [];
      return { ...picture, data: picture.data ?? '', name: folder ? path.slice(folder.length + 1) : path };
    });
  return {
    project: definitions,
    pictures: dataOf(
      sprites.map(({ sprite }) => sprite.path),
      project?.folder ?? '',
    ),
    backdrops: dataOf(backdropsOf(campaign), campaign.folder).map((picture) => ({
      ...picture,
      isBackdrop: true,
    })),
    problems: [...problems, ...(project ? pictureProblems(project, lookUp, sprites) : [])],
  };
}
