// Parsing XML takes a second for each few megabytes, so a map that is past a limit is known by a glance at its text.
import { LIMITS } from '../../limits';

const MAP_TAG = /<map\s[^<>]*[^/<>]>/;

/** The text up to its first tag, closed there, if that tag is enough to refuse the map. */
export function refusedHead(text: string): string | undefined {
  const found = MAP_TAG.exec(text);
  if (!found || text.lastIndexOf('<!--', found.index) > text.lastIndexOf('-->', found.index))
    return undefined;
  const [tag] = found;
  const side = Math.max(
    ...Array.from(tag.matchAll(/\s(?:width|height)=["'](\d+)/g), ([, cells]) => Number(cells)),
  );
  const isTooLarge = side > LIMITS.mapSide && !/\sinfinite=["'](1|true)/.test(tag);
  return isTooLarge || /\sorientation=["'](?!orthogonal)/.test(tag)
    ? `${text.slice(0, found.index)}${tag}</map>`
    : undefined;
}

/** Those of a map's layers. The shapes in its tilesets, which come first, are objects too. */
export function objectsIn(text: string): number {
  return text.slice(text.lastIndexOf('</tileset>') + 1).match(/<object[\s/>]/g)?.length ?? 0;
}
