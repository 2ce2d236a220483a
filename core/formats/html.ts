// The playable page: the built player, with a campaign put into it.
import { nameFault } from '../campaign/paths';
import { byteLength } from '../json/hash';
import { kindOf } from '../kinds/kind-of';
import { type Level, titleText } from '../level/level';
import { joinPath } from '../level/sprite';
import { withoutNamesakes } from '../level/versions';
import { readDefinitions } from '../project/read';
import { escapeHtml } from '../wording';
import type { ExportFormat, PictureData, ValidCampaign, ValidLevel } from './format';
import { PAGE_FOLDERS, type PageArt } from './page-art';
import { PAGE_DATA_ID, PAGE_DATA_MARK, type PageData, type PageLevel, packed } from './page-data';

/** A page up to this size is easy to send. */
const USUAL_BYTES = 1_000_000;

const KEPT_FROM_TESTERS = ['optimalSolution', 'notes'];

/** Only the keys that the kind declares: one of the designer's own may be a note that gives the level away. */
function entryOf({ played: level }: ValidLevel): PageLevel {
  const kind = kindOf(level);
  const isShown = (key: string): boolean =>
    !KEPT_FROM_TESTERS.includes(key) && kind.fields.some((field) => field.key === key);
  const shown = Object.entries(withoutNamesakes(kind.schema, level)).filter(([key]) => isShown(key));
  const entry = {
    kind: kind.name,
    playHash: kind.runs?.playHash(level),
    level: Object.fromEntries(shown) as unknown as Level,
  };
  return kind.map.coding === 'names' ? packed(entry) : entry;
}

function artOf({ project, pictures = [], backdrops = [] }: ValidCampaign): PageArt | undefined {
  if (!project && backdrops.length === 0) return undefined;
  const { catalogue } = readDefinitions(project ?? {}, PAGE_FOLDERS.project);
  const below = (folder: string, files: PictureData[]): PageArt['pictures'] =>
    files.map(({ name, data }) => [joinPath(folder, name), data]);
  return {
    types: Object.keys(project?.objectTypes ?? {})
      .flatMap((name) => catalogue.get(name) ?? [])
      .map(({ name, playsAs, size, sprite, color }) => ({ name, playsAs, size, sprite, color })),
    themes: [...(catalogue.project?.themes ?? [])],
    pictures: [...below(PAGE_FOLDERS.project, pictures), ...below(PAGE_FOLDERS.levels, backdrops)],
  };
}

function dataOf(campaign: ValidCampaign): PageData {
  const { folderName, settings, levels } = campaign;
  return {
    folderName,
    title: settings.title ?? { en: folderName },
    levels: levels.map(entryOf),
    art: artOf(campaign),
  };
}

function fill(template: string, data: PageData): string {
  if (!template.includes(PAGE_DATA_MARK))
    throw new Error("The page's template is damaged. Install Parlour again.");
  // With no "<" in the JSON, no text of the designer's can end its element or open a comment.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  const title = `<title>${escapeHtml(titleText(data.title))}</title>`;
  // The replacement is a function, since "$&" has a meaning in a string.
  return template.replace(
    PAGE_DATA_MARK,
    () => `${title}\n<script type="application/json" id="${PAGE_DATA_ID}">${json}</script>`,
  );
}

export const html: ExportFormat = {
  name: 'html',
  label: 'Playable page',
  writes: 'One web page on which testers play the campaign, with no network, and save their runs for you.',
  leavesOut: 'the solutions, your notes, and the keys of your own at the top of a level',
  drawsPictures: true,
  outputs(campaign) {
    const name = nameFault(campaign.folderName) ? 'campaign' : campaign.folderName;
    return [{ path: `${name}.html`, content: { fill: (template) => fill(template, dataOf(campaign)) } }];
  },
  caution([page]) {
    const bytes = byteLength(page?.content ?? '');
    if (bytes < USUAL_BYTES) return undefined;
    const size = (Math.ceil(bytes / 1e5) / 10).toFixed(1);
    return `The levels and their pictures take the page past 1 MB, to ${size} MB. It plays all the same; for smaller pages, split the campaign.`;
  },
};
