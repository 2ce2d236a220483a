import { useEffect, useState } from 'react';
import type { Setting } from '../../../../core/kinds/puzzle/generate/generate';
import type { Request } from '../../../../core/kinds/puzzle/generate/request';
import { useStudio } from '../../../ui/studio-context';
import { GALLERY_SIZE, Gallery } from './gallery';

/** What a dialog asks for. */
export type Wish = Omit<Request, 'count' | 'seed'>;

/** A gallery that searches anew whenever the wish changes, and a function that asks it for other levels. */
export function useGallery(
  wish: Wish | undefined,
  folder: string,
  accepts?: Setting['accepts'],
): [Gallery, () => void] {
  const studio = useStudio();
  const [gallery] = useState(() => new Gallery(studio));
  const [seed, setSeed] = useState(1);
  const text = wish && JSON.stringify(wish);
  useEffect(() => {
    if (text)
      void gallery.search({ ...(JSON.parse(text) as Wish), count: GALLERY_SIZE, seed }, folder, accepts);
    return () => gallery.clear();
  }, [gallery, text, seed, folder, accepts]);
  return [gallery, () => setSeed(seed + 1)];
}
