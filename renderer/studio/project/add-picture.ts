import { inFolder, nameFault } from '../../../core/campaign/paths';
import { base64 } from '@scure/base';
import { joinPath } from '../../../core/level/sprite';
import { LIMITS } from '../../../core/limits';
import { endingOf, inspectPicture, PICTURE_TOO_LARGE } from '../../../core/project/picture-file';
import type { Services } from '../services';

/** What is needed of a browser's `File`. */
export interface GivenFile {
  name: string;
  size: number;
  arrayBuffer: () => Promise<ArrayBuffer>;
}

export interface AddedPicture {
  /** Below the folder that it was added to. */
  image: string;
  width: number;
  height: number;
}

const ART_FOLDER = 'art';
const MOST_TRIES = 200;

/** A file's name without its ending, in the letters that every system and every game's loader takes. */
export function plainName(fileName: string): string {
  const name = fileName
    .replace(/\.[^.]*$/, '')
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll(/[^a-z\d_]+/g, '-')
    .slice(0, 40)
    .replaceAll(/^-|-$/g, '');
  return nameFault(name) ? 'picture' : name;
}

/** Copies a picture into `art/` below `folder`. It takes a name that is free, or that has this very picture already. */
export async function addPicture({ host }: Services, folder: string, file: GivenFile): Promise<AddedPicture> {
  const refuse = (cause: string): Error => new Error(`${file.name} was not added: ${cause}.`);
  if (file.size > LIMITS.pictureBytes) throw refuse(PICTURE_TOO_LARGE);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const picture = inspectPicture(bytes);
  if (picture.unreadable !== undefined) throw refuse(picture.unreadable);
  const { width, height } = picture;
  const text = base64.encode(bytes);
  for (let number = 1; number <= MOST_TRIES; number++) {
    const image = inFolder(
      ART_FOLDER,
      `${plainName(file.name)}${number > 1 ? `-${number}` : ''}.${endingOf(bytes)}`,
    );
    const { status } = await host.commit([
      { to: { path: joinPath(folder, image), text, encoding: 'base64' } },
    ]);
    if (status === 'done') return { image, width, height };
  }
  throw refuse(`${MOST_TRIES} other pictures have its name`);
}
