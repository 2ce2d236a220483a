// What the playable page holds of a project: how its types look, its themes, and the pictures. It imports no kind.
import {
  BUILT_IN_CATALOGUE,
  type BuiltInTypeName,
  builtInType,
  type Catalogue,
  type ObjectType,
} from '../level/catalogue';
import type { ProjectTheme } from '../level/sprite';

/** The paths of the pictures start with one of these, so that a sprite and a backdrop never share one. */
export const PAGE_FOLDERS = { project: 'project', levels: 'levels' };

export interface PageArt {
  types: Pick<ObjectType, 'name' | 'playsAs' | 'size' | 'sprite' | 'color'>[];
  themes: [string, ProjectTheme][];
  /** Each file in base64, by its path. */
  pictures: [string, string][];
}

/** It has all that drawing needs, and no fields. */
export function catalogueOfPage(art: PageArt | undefined): Catalogue {
  if (!art) return BUILT_IN_CATALOGUE;
  const types = new Map(BUILT_IN_CATALOGUE);
  for (const type of art.types)
    types.set(type.name, { ...builtInType(type.playsAs as BuiltInTypeName), ...type });
  const project = { levelFields: [], themes: new Map(art.themes), brokenTypes: new Set<string>() };
  return Object.assign(types, { project, folder: PAGE_FOLDERS.levels });
}
