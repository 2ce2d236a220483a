import type { ReactElement } from 'react';
import { type JsonPath, valueAt } from '../../core/json/value';
import type { Field } from '../../core/level/fields';
import { CanvasState } from '../canvas/state';
import { focusCanvas } from '../ui/canvas-focus';
import { valueEdit } from './field-edits';
import type { Subject } from './subject';
import { ValueField } from './value-field';

/** The fields that the project defines for the level or the object at `at`. */
export function ProjectFields(props: Subject & { at: JsonPath; fields: readonly Field[] }): ReactElement[] {
  const { session, layout, at, fields } = props;
  return fields.map((field) => {
    const name = field.label.toLowerCase();
    return (
      <ValueField
        key={field.key}
        field={field}
        value={valueAt(layout.value, [...at, field.key])}
        layout={layout}
        editAt={(below) => valueEdit(session, `Set ${name}`, at, [field.key, ...below])}
        onPick={(below) => {
          session.part(CanvasState).askForCell({ name, path: [...at, field.key, ...below] });
          focusCanvas();
        }}
      />
    );
  });
}
