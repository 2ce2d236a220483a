import { ArrowDown, ArrowUp, ChevronDown, Plus } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { DropdownMenu } from 'radix-ui';
import { type ComponentProps, type ReactElement, type ReactNode, useRef } from 'react';
import { fieldValueOf, type LevelField } from '../../../core/edit/level-fields';
import { isNumberField } from '../../../core/level/fields';
import { showPalette } from '../../commands/palette';
import { helpOf } from '../../inspector/field-input';
import { Button, IconButton } from '../../ui/button';
import { showRamp } from './ramp-dialog';
import { type Sheet, type SortValue, valueOfField } from './sheet';

interface HeadProps extends ComponentProps<'th'> {
  sheet: Sheet;
  label: string;
  /** Tells it from the other columns, where its label may not. */
  column?: string;
  /** Without one, a click brings back the campaign's own order. */
  sortValue?: SortValue;
  children?: ReactNode;
}

/** A click on a column's name sorts the rows on show. */
export const Head = observer(function Head(props: HeadProps) {
  const { sheet, label, column = label, sortValue, children, ...rest } = props;
  const sort = sheet.sort?.column === column ? sheet.sort : undefined;
  const Arrow = sort?.isDescending ? ArrowDown : ArrowUp;
  return (
    <th scope="col" aria-sort={sort && (sort.isDescending ? 'descending' : 'ascending')} {...rest}>
      <div className="row">
        <button type="button" className="sort-button" onClick={() => sheet.sortBy(column, sortValue)}>
          <span>{label}</span>
          {sort && <Arrow aria-hidden />}
        </button>
        {children}
      </div>
    </th>
  );
});

export function FieldHead({
  sheet,
  field,
  index,
}: {
  sheet: Sheet;
  field: LevelField;
  index: number;
}): ReactElement {
  const { name, label, schema } = field;
  // An action runs once its menu has given the focus back, so that it may move it.
  const chosen = useRef<() => unknown>(undefined);
  const select = (): void => sheet.selectColumns(index);
  const rampAll = (): Promise<void> => {
    select();
    return showRamp(sheet);
  };
  const actions = {
    'Select the column': select,
    ...(isNumberField(field) && { 'Ramp from first to last…': rampAll }),
    'Hide the column': () => sheet.removeColumn(name),
  };
  const afterClose = (): void => {
    const action = chosen.current;
    if (action) setTimeout(() => sheet.studio.notices.attempt(action));
    chosen.current = undefined;
  };
  return (
    <Head
      {...{ sheet, label }}
      column={name}
      sortValue={valueOfField(name)}
      className="field-head"
      style={{ width: widthOf(field) }}
      title={`${name}\n${helpOf(schema)}`}
    >
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger asChild>
          <IconButton icon={ChevronDown} label={`Column ${label}`} />
        </DropdownMenu.Trigger>
        <DropdownMenu.Portal>
          <DropdownMenu.Content className="menu" align="end" onCloseAutoFocus={afterClose}>
            {Object.entries(actions).map(([text, action]) => (
              <DropdownMenu.Item key={text} className="menu-item" onSelect={() => (chosen.current = action)}>
                {text}
              </DropdownMenu.Item>
            ))}
          </DropdownMenu.Content>
        </DropdownMenu.Portal>
      </DropdownMenu.Root>
    </Head>
  );
}

/** In pixels. */
function widthOf({ schema }: LevelField): number {
  return schema.type === 'string' || schema.type === 'array' ? 176 : 112;
}

/** The fields that some level has now come first, and then those of other services and of sections that are off. */
function chooseColumn(sheet: Sheet): Promise<void> {
  const free = sheet.fields.filter((field) => !sheet.columns.includes(field));
  const isUnused = ({ name }: LevelField): number =>
    Number(!sheet.rows.some(({ checked }) => fieldValueOf(checked, name)));
  const entries = free
    .map((field) => ({ field, rank: isUnused(field) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ field: { name, label } }) => ({ label, detail: name, run: () => sheet.addColumn(name) }));
  return showPalette(sheet.studio, 'Add a column', entries);
}

export function AddColumn({ sheet }: { sheet: Sheet }): ReactElement {
  return (
    <Button
      look="quiet"
      icon={Plus}
      className="add-column"
      title="Show a rule or a field of every level, and edit it here"
      onClick={() => sheet.studio.notices.attempt(() => chooseColumn(sheet))}
    >
      Add a column
    </Button>
  );
}
