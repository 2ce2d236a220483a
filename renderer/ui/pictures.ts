import { base64 } from '@scure/base';
import { createContext, use } from 'react';
import { NO_PICTURES, type Pictures } from '../../core/art/pictures';

/** The studio and the playable page each provide their own. */
export const PicturesContext = createContext<Pictures>(NO_PICTURES);

/** The component is drawn again whenever a picture has been loaded or has changed. */
export function usePictures(): Pictures {
  return use(PicturesContext);
}

/** `data` is a picture's file in base64. */
export function decodePicture(data: string): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([base64.decode(data) as Uint8Array<ArrayBuffer>]));
}
