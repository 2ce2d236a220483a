// A copied object takes its type's definition and sprite along, for a project that lacks them.
import { base64 } from '@scure/base';
import { cutOf } from '../../core/art/pictures';
import { folderOf } from '../../core/campaign/paths';
import type { Clip } from '../../core/edit/clip';
import { parseJson } from '../../core/json/parse';
import { isObject, type JsonObject, valueAt, without } from '../../core/json/value';
import type { ObjectType } from '../../core/level/catalogue';
import { someNames } from '../../core/wording';
import { PictureFiles } from '../studio/picture-files';
import { defineTypes, PastedTypes } from '../studio/project/define-type';
import type { Session } from '../studio/session';
import type { Studio } from '../studio/studio';
import { newPen } from './sprites';

const PNG_URL = 'data:image/png;base64,';
const MOST_PIXELS = 512 * 512;
/** Of all a clip's sprites. The clip must stay well within the size of a level. */
const MOST_CHARACTERS = 2_000_000;

function spriteUrl({ studio }: Session, { sprite }: ObjectType): string {
  const cut = cutOf(sprite, studio.part(PictureFiles).pictures);
  if (!cut || cut.width * cut.height > MOST_PIXELS) return '';
  const pen = newPen(cut.width, cut.height);
  pen.drawImage(cut.image as CanvasImageSource, -cut.x, -cut.y);
  return pen.canvas.toDataURL();
}

/** The clip, with the definitions of the project's types in it as `objectTypes`. */
export function withTypes(session: Session, clip: Clip): Clip {
  const project = session.studio.project.projects.at(folderOf(session.document.path));
  const types = new Set(clip.objects.map(({ objectType }) => objectType).filter(({ isOwn }) => isOwn));
  let room = MOST_CHARACTERS;
  const definitions = [...types].map((type) => {
    const url = room > 0 ? spriteUrl(session, type) : '';
    room -= url.length;
    const written = valueAt(project?.value, ['objectTypes', type.name]) as JsonObject;
    return [type.name, { ...written, sprite: url || undefined }] as const;
  });
  return types.size === 0
    ? clip
    : { ...clip, value: { ...clip.value, objectTypes: Object.fromEntries(definitions) } };
}

/** Offers to define the types of a pasted clip that the level's project lacks. `text` is what was pasted. */
export function offerTypes(studio: Studio, session: Session, clip: Clip, text: string): void {
  const names = [
    ...new Set(clip.objects.filter(({ objectType }) => objectType.isUnknown).map(({ type }) => type)),
  ];
  if (names.length === 0) return;
  const { value } = parseJson(text);
  for (const name of names) {
    const written = valueAt(value, ['objectTypes', name]);
    if (!isObject(written)) continue;
    const { sprite: url } = written;
    const sprite =
      typeof url === 'string' && url.startsWith(PNG_URL)
        ? {
            name: `${name}.png`,
            size: url.length,
            arrayBuffer: async () => base64.decode(url.slice(PNG_URL.length)).buffer as ArrayBuffer,
          }
        : undefined;
    studio.part(PastedTypes).byName.set(name, { definition: without(written, ['sprite']), sprite });
  }
  studio.notices.notify(`This project does not define ${someNames(names)}.`, {
    label: 'Define',
    run: () => defineTypes(studio, session, names),
  });
}
