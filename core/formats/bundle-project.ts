// The definitions and the pictures in a bundle.
import { base64 } from '@scure/base';
import { hashOf } from '../json/hash';
import type { JsonPath } from '../json/value';
import type { Bundle } from '../level/level';
import { nameByPath } from '../level/near-miss';
import { error, type Finding, isError } from '../level/problem';
import { joinPath, picturePathFault } from '../level/sprite';
import { LIMITS } from '../limits';
import { inspectPicture, PICTURE_TOO_LARGE } from '../project/picture-file';
import { readDefinitions } from '../project/read';
import type { PictureData, Reading, ValidCampaign } from './format';

/** A picture's type shows in the first letter of its base64. */
const MEDIA_TYPES: Readonly<Record<string, string>> = { i: 'png', '/': 'jpeg', U: 'webp' };
const DATA_URL = /^data:image\/\w+;base64,/;

function urlsOf(pictures: readonly PictureData[] = []): Record<string, string> | undefined {
  const entries = pictures.map(
    ({ name, data }) => [name, `data:image/${MEDIA_TYPES[data.charAt(0)]};base64,${data}`] as const,
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function projectKeys({ project, pictures, backdrops }: ValidCampaign): Partial<Bundle> {
  return {
    projectHash: project && hashOf(project),
    project: project && { ...project },
    pictures: urlsOf(pictures),
    backdrops: urlsOf(backdrops),
  };
}

function whyNotPicture(url: string): string | undefined {
  if (!DATA_URL.test(url)) return 'it is not a data: URL of a picture';
  if (url.length > LIMITS.pictureBytes * 1.4) return PICTURE_TOO_LARGE;
  try {
    return inspectPicture(base64.decode(url.replace(DATA_URL, ''))).unreadable;
  } catch {
    return 'its base64 is damaged';
  }
}

function readPictures(
  bundle: Bundle,
  key: 'pictures' | 'backdrops',
  findings: Finding[],
): Record<string, string> {
  const pictures: Record<string, string> = {};
  for (const [name, url] of Object.entries(bundle[key] ?? {})) {
    const at: JsonPath = [key, name];
    const fault = picturePathFault(name);
    const why = fault ? `its name ${fault}` : whyNotPicture(url);
    if (why) findings.push(error('picture', `${nameByPath(at)} cannot be imported: ${why}`, at));
    else pictures[joinPath('', name)] = url.replace(DATA_URL, '');
  }
  return pictures;
}

export function readProjectKeys(bundle: Bundle): Omit<Reading, 'levels'> {
  const { objectTypes, levelFields, themes } = (bundle.project ?? {}) as NonNullable<Reading['project']>;
  const project = bundle.project && { objectTypes, levelFields, themes };
  const read = project && readDefinitions(project, '');
  const findings = (read?.findings ?? []).filter(isError).map(
    (finding): Finding => ({
      ...finding,
      message: `project.${finding.message}`,
      path: ['project', ...finding.path],
    }),
  );
  const [pictures, backdrops] = [
    readPictures(bundle, 'pictures', findings),
    readPictures(bundle, 'backdrops', findings),
  ];
  return { project, catalogue: read?.catalogue, pictures, backdrops, findings };
}
