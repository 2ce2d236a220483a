import { withField, withLevel } from '../../../core/edit/rewrite';
import { isObject, type JsonPath, valueAt } from '../../../core/json/value';
import { fitsOnMap, rectOf } from '../../../core/level/grid';
import type { Selection } from '../../../core/edit/things';
import type { Gesture } from '../drag';

/** A field of the inspector that waits for a click on the map. */
export interface WantedCell {
  /** In lower case, such as "basket". */
  name: string;
  path: JsonPath;
}

export function pickCellGesture({ name, path }: WantedCell, selection: Selection): Gesture {
  return {
    label: `Set ${name}`,
    edit(layout, { to }) {
      if (!fitsOnMap(rectOf(to), layout)) return { layout, selection, misfit: 'that is off the map' };
      const old = valueAt(layout.value, path);
      const value = withField(layout.value, path, { ...(isObject(old) && old), ...to });
      return { layout: withLevel(layout, value), selection };
    },
  };
}
