import { withField } from '../../core/edit/things';
import { type JsonPath, pathName, valueAt } from '../../core/json/value';
import { editLevel } from '../state/editing';

/** Writes one value of the level on show. A run of changes to one field is one undo step. */
export function setField(label: string, path: JsonPath, value: unknown): void {
  editLevel(
    `Set ${label.toLowerCase()}`,
    (level) => (valueAt(level, path) === value ? level : withField(level, path, value)),
    pathName(path),
  );
}
