// A labelled field of any type that a project can define, lists too.
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { clamp } from '../../core/clamp';
import { isList, type JsonPath } from '../../core/json/value';
import { isNumberField, type Schema } from '../../core/level/fields';
import type { Layout } from '../../core/level/layout';
import { Button, IconButton } from '../ui/button';
import type { FieldEdit } from './field-edits';
import { helpOf, MIXED } from './field-input';
import { type ControlIds, FieldRow } from './field-row';
import { idsFor, ValueControl, type ValueProps } from './value-controls';

/** The rest of a longer list is edited in the JSON. */
const MOST_ENTRIES = 100;

interface ValueFieldProps extends Pick<ValueProps, 'field' | 'value' | 'layout' | 'isMixed'> {
  /** Whether the file gives a value, where `value` does not tell. */
  isSet?: boolean;
  /** The edit of the value itself, or of the entry of its list at `below`. */
  editAt: (below: JsonPath) => FieldEdit;
  onPick?: (below: JsonPath) => void;
}

/** A valid value for a new entry. Undefined for a reference that has nothing to name. */
function firstValue(schema: Schema, layout?: Layout): unknown {
  const { format, type, minimum = -Infinity, maximum = Infinity } = schema;
  if (format === 'reference') return idsFor(schema, layout)[0];
  if (format) return format === 'cell' ? { x: 0, y: 0 } : '#808080';
  if (isNumberField({ schema })) return clamp(0, Math.ceil(minimum), maximum);
  return type === 'boolean' ? false : (schema.enum?.[0] ?? '');
}

function ListControl({
  field,
  value,
  layout,
  editAt,
  onPick,
  ids,
}: ValueFieldProps & { ids: ControlIds }): ReactElement {
  const { label, schema } = field;
  const { items = {}, maxItems = Infinity } = schema;
  const shown = value ?? schema.default;
  const list = isList(shown) ? shown : [];
  const whole = editAt([]);
  const next = items.default ?? firstValue(items, layout);
  const editOf = (index: number): FieldEdit => {
    // An entry of the default list is not in the file, so the whole list is written.
    const edit =
      value === undefined
        ? { onCommit: (entry: unknown) => whole.onCommit(list.with(index, entry)) }
        : editAt([index]);
    return { ...edit, onCommit: (entry = '') => edit.onCommit(entry) };
  };
  return (
    <div className="grow stack value-list">
      {list.slice(0, MOST_ENTRIES).map((entry, index) => (
        <div key={index} className="row">
          <ValueControl
            field={{
              label: `${label} ${index + 1}`,
              required: items.type !== 'string' || 'format' in items || 'enum' in items,
              schema: items,
            }}
            value={entry}
            layout={layout}
            onPick={onPick && value !== undefined ? () => onPick([index]) : undefined}
            {...editOf(index)}
          />
          <IconButton
            icon={X}
            label={`Remove ${label} ${index + 1}`}
            onClick={() => whole.onCommit(list.toSpliced(index, 1))}
          />
        </div>
      ))}
      {list.length > MOST_ENTRIES && (
        <p className="muted">And {list.length - MOST_ENTRIES} more, in the JSON.</p>
      )}
      <Button
        aria-describedby={ids['aria-describedby']}
        icon={Plus}
        aria-label={`Add to ${label}`}
        disabled={next === undefined || list.length >= maxItems}
        onClickCapture={undefined}
        onClick={() => whole.onCommit([...list, next])}
      >
        Add
      </Button>
    </div>
  );
}

export function ValueField(props: ValueFieldProps): ReactElement {
  const { field, value, layout, editAt, onPick, isMixed, isSet = value !== undefined } = props;
  const edit = editAt([]);
  const isArray = field.schema.type === 'array';
  // Typing one part of a list or a cell would overwrite the other parts of all but one thing.
  const hasMixedParts = isMixed && (isArray || field.schema.format === 'cell');
  return (
    <FieldRow
      label={field.label}
      help={helpOf(field.schema)}
      isSet={isSet}
      onReset={field.required ? undefined : () => edit.onCommit(undefined)}
    >
      {(ids) =>
        hasMixedParts ? (
          <>
            <span className="muted">{MIXED}</span>
            <Button
              aria-describedby={ids['aria-describedby']}
              aria-label={`Unify ${field.label}`}
              title="Gives them all the value of the first, which can then be edited"
              onClick={() => edit.onCommit(value)}
            >
              Unify
            </Button>
          </>
        ) : isArray ? (
          <ListControl {...props} ids={ids} />
        ) : (
          <ValueControl
            {...{ field, value, layout, ids, isMixed }}
            {...edit}
            onPick={onPick && (() => onPick([]))}
          />
        )
      }
    </FieldRow>
  );
}
