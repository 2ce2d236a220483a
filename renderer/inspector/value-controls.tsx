// The control for one value of each type that a project's field can have.
import { Crosshair } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import type { Schema } from '../../core/level/fields';
import { isPoint, type Layout } from '../../core/level/layout';
import { LIMITS } from '../../core/limits';
import { IconButton } from '../ui/button';
import { NumberField } from '../ui/checked-input';
import type { FieldEdit } from './field-edits';
import { PlainControl } from './field-input';
import type { ControlIds } from './field-row';

export interface ValueProps extends FieldEdit {
  field: { label: string; required: boolean; schema: Schema };
  value: unknown;
  ids?: ControlIds;
  /** The level whose cells and objects the value may name. A definition's default has none. */
  layout?: Layout;
  /** Lets the next click on the map choose the cell. */
  onPick?: () => void;
  /** The field stands for several things, whose values differ. */
  isMixed?: boolean;
}

const COLOUR = {
  type: 'string',
  pattern: '^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$',
  patternErrorMessage: 'must be a colour, such as #c83737',
};

/** The system's picker knows only `#rrggbb`. */
function sixDigits(colour: string): string {
  if (!new RegExp(COLOUR.pattern).test(colour)) return '#808080';
  return colour.length === 4 ? colour.replaceAll(/\w/g, '$&$&') : colour.slice(0, 7);
}

function ColourControl({ field, value, ids, check, onCommit, isMixed }: ValueProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null!);
  const shown = value ?? field.schema.default;
  const colour = typeof shown === 'string' && !isMixed ? shown : '';
  const store = useEffectEvent(() => onCommit(picker.current.value + colour.slice(7, 9)));
  // React's onChange comes for each colour that the pointer passes, and the browser's own only for the one chosen.
  useEffect(() => {
    const listening = new AbortController();
    picker.current.addEventListener('change', () => store(), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  useEffect(() => {
    picker.current.value = sixDigits(colour);
  }, [colour]);
  const schema = { ...COLOUR, default: field.schema.default };
  return (
    <>
      <input ref={picker} type="color" className="colour-well" aria-label={`Pick ${field.label}`} />
      <PlainControl {...{ value, ids, check, onCommit, isMixed }} field={{ ...field, schema }} />
    </>
  );
}

function CellControl({ field, value, ids, layout, check, onCommit, onPick }: ValueProps): ReactElement {
  const shown = value ?? field.schema.default;
  const cell = isPoint(shown) ? shown : undefined;
  const sides = { x: layout?.width, y: layout?.height };
  return (
    <>
      {(['x', 'y'] as const).map((axis) => {
        const moved = (to?: number): object => ({ x: 0, y: 0, ...cell, [axis]: to });
        return (
          <NumberField
            key={axis}
            {...(axis === 'x' && ids)}
            className="coordinate"
            label={`${field.label} ${axis}`}
            placeholder={axis}
            required
            schema={{ type: 'integer', minimum: 0, maximum: (sides[axis] ?? LIMITS.mapSide) - 1 }}
            value={cell?.[axis]}
            check={(to) => check?.(moved(to)) ?? {}}
            onCommit={(to) => onCommit(moved(to))}
          />
        );
      })}
      {onPick && <IconButton icon={Crosshair} label={`Pick ${field.label} on the map`} onClick={onPick} />}
    </>
  );
}

/** The ids that a reference may hold. One to a built-in type also takes the types that are like it. */
export function idsFor(schema: Schema, layout?: Layout): string[] {
  const to = schema['x-to'];
  return (layout?.objects ?? [])
    .filter(
      ({ type, objectType, fields, id }) =>
        fields.id === id && (!to || [type, objectType.playsAs].includes(to)),
    )
    .map(({ id }) => id);
}

export function ValueControl(props: ValueProps): ReactElement {
  const { field, value, ids, layout, check, onCommit, isMixed = false } = props;
  const { schema, required } = field;
  if (schema.format === 'color') return <ColourControl {...props} />;
  if (schema.format === 'cell') return <CellControl {...props} />;
  if (schema.type === 'boolean')
    return (
      <input
        {...(ids ?? { 'aria-label': field.label })}
        type="checkbox"
        ref={(box) => {
          if (box) box.indeterminate = isMixed;
        }}
        checked={!isMixed && (value ?? schema.default) === true}
        onChange={({ target }) => onCommit(target.checked)}
      />
    );
  const names = schema.format === 'reference' ? idsFor(schema, layout) : schema.enum;
  const mayBeNone = !required && (schema.default ?? '') === '';
  const choices =
    names &&
    Object.fromEntries([
      ...(mayBeNone ? [['', 'none'] as const] : []),
      ...names.map((name) => [name, name] as const),
    ]);
  return <PlainControl {...{ field, value, ids, choices, check, onCommit, isMixed }} />;
}
