import { createContext } from 'react';
import type { BlockEdit, EditRules } from '../../../../core/kinds/puzzle/blocks/edits';
import type { BlockPath } from '../../../../core/kinds/puzzle/blocks/paths';

/** What the parts of an editable program share. A program that is only watched has none. */
export interface Editing {
  rules: EditRules;
  /** The selected block, or the end of a list. */
  cursor: BlockPath;
  setCursor: (path: BlockPath) => void;
  allows: (edit: BlockEdit) => boolean;
  /** Makes the edit, or tells the designer why not. */
  apply: (edit: BlockEdit) => void;
  /** During a drag: what dropping at a path would do. */
  dropAt?: (path: BlockPath) => BlockEdit;
}

export const EditingContext = createContext<Editing | undefined>(undefined);
