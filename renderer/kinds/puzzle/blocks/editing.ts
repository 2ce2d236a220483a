import { createContext } from 'react';
import { create } from 'zustand';
import type { Edit, Editor } from '../../../../core/kinds/puzzle/blocks/edits';
import type { Place } from '../../../../core/kinds/puzzle/blocks/places';

/** What the parts of an editable program share. A program that is only watched has none. */
export interface Editing {
  editor: Editor;
  /** The selected block, or the end of a list. */
  cursor: Place;
  setCursor: (place: Place) => void;
  allows: (edit: Edit) => boolean;
  /** Makes the edit, or tells the designer why not. */
  apply: (edit: Edit) => void;
  /** During a drag: what dropping at a place would do. */
  dropAt?: (place: Place) => Edit;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

/** Set by a command that opens an editor, which takes the focus and clears it. */
export const useFocusRequest = create(() => false);
