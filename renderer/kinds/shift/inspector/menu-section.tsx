// The level's own menu: a row for each item, and the fields of the selected one.
import { Plus, Trash2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactElement, useEffect, useId, useRef } from 'react';
import shiftSchema from '../../../../schemas/shift.schema.json';
import { isObject, isWithin, type JsonObject, type JsonPath, valueAt } from '../../../../core/json/value';
import {
  countersOf,
  nameFault,
  newItem,
  ordersOf,
  renameItem,
  usualItems,
} from '../../../../core/kinds/shift/menu-edits';
import { MENU } from '../../../../core/kinds/shift/rule-lists';
import { type Field, fieldsAt, wordsOf } from '../../../../core/level/fields';
import type { Layout } from '../../../../core/level/layout';
import type { MenuItem } from '../../../../core/level/level';
import { worstFirst } from '../../../../core/level/problem';
import { clipped, counted } from '../../../../core/wording';
import { setField } from '../../../inspector/field-edits';
import { Section } from '../../../inspector/section';
import type { FieldProps, Subject } from '../../../inspector/subject';
import type { Session } from '../../../studio/session';
import { Button } from '../../../ui/button';
import { SeverityIcon } from '../../../ui/severity-icon';
import { MENU_ICONS, menuIconOf } from '../art/icons';
import { ItemPicture } from '../art/item-picture';
import { EntryField, Faults } from './entry-fields';

const ITEM_FIELDS = fieldsAt(shiftSchema.definitions.menuItem, shiftSchema);

type ItemProps = Subject & { index: number };

function addItems(session: Session, label: string, items: readonly MenuItem[], selected?: JsonPath): void {
  const change = (level: JsonObject): JsonObject =>
    items.reduce((more, item) => MENU.withAdded(more, item), level);
  session.document.edit(label, change, undefined, () =>
    session.selectResult(selected ? { entry: selected } : {}),
  );
}

function removeItem({ session, layout, index }: ItemProps, name: string): void {
  const orders = ordersOf(layout.value, index).length;
  const onMade = (): void => {
    session.selectResult({});
    if (orders > 0)
      session.studio.notices.notify(
        `The timeline still asks for "${clipped(name)}" in ${counted(orders, 'order')}.`,
      );
  };
  session.document.edit('Remove menu item', (level) => MENU.without(level, index), undefined, onMade);
}

function sourceChoices(layout: Layout): Record<string, string> {
  const counters = countersOf(layout).map(({ id, type, x, y }) => [id, `${id} (${type} at ${x}, ${y})`]);
  const any = { kitchen: 'any kitchen', bar: 'any bar' };
  return { ...any, ...(Object.fromEntries(counters) as Record<string, string>), ...any };
}

function IconPicker({ session, layout, index, field }: ItemProps & { field: Field }): ReactElement {
  const group = useId();
  const path = [...MENU.pathOf(index), field.key];
  const chosen = valueAt(layout.value, path) ?? field.schema.default;
  return (
    <div className="field" role="radiogroup" aria-label={field.label}>
      <span>{field.label}</span>
      <div className="wrap icon-picker">
        {MENU_ICONS.map((icon) => (
          <label key={icon} title={wordsOf(icon)}>
            <input
              type="radio"
              name={group}
              aria-label={wordsOf(icon)}
              checked={icon === chosen}
              onChange={() => setField(session, 'Set icon', path, icon)}
            />
            <ItemPicture icon={icon} size={24} />
          </label>
        ))}
      </div>
    </div>
  );
}

function ItemField(props: ItemProps & { field: Field }): ReactElement {
  const { session, layout, index, field } = props;
  const at = MENU.pathOf(index);
  if (field.key === 'icon') return <IconPicker {...props} />;
  if (field.key === 'source') return <EntryField {...props} at={at} choices={sourceChoices(layout)} />;
  if (field.key !== 'name') return <EntryField {...props} at={at} />;
  return (
    <EntryField
      {...props}
      at={at}
      check={(name) => ({ fault: nameFault(layout.value, index, String(name)) })}
      onCommit={(name) =>
        session.document.edit('Rename menu item', (level) => renameItem(level, index, String(name)))
      }
    />
  );
}

const Item = observer(function Item(props: ItemProps) {
  const { session, layout, index } = props;
  const element = useRef<HTMLLIElement>(null);
  const at = MENU.pathOf(index);
  const item = valueAt(layout.value, at);
  const written = valueAt(item, ['name']);
  const name = typeof written === 'string' && written.trim() !== '' ? written : 'Unnamed item';
  const isOpen = MENU.indexAt(session.selection.entry) === index;
  const [fault] = worstFirst(session.problems.findings.filter(({ path }) => isWithin(path, at)));
  useEffect(() => {
    if (isOpen) element.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);
  return (
    <li ref={element} className="menu-entry">
      <div className="row">
        <button
          type="button"
          className="list-row grow"
          aria-expanded={isOpen}
          onClick={() => session.select(isOpen ? {} : { entry: at })}
        >
          <ItemPicture icon={menuIconOf(item)} size={20} />
          <span className="grow ellipsis">{name}</span>
          {fault && <SeverityIcon severity={fault.severity} />}
        </button>
        <Button
          look="quiet"
          className="icon"
          icon={Trash2}
          aria-label={`Remove ${name}`}
          title={`Remove ${name}`}
          onClick={() => removeItem(props, name)}
        />
      </div>
      {isOpen &&
        isObject(item) &&
        ITEM_FIELDS.map((field) => <ItemField {...props} key={field.key} field={field} />)}
      {isOpen && <Faults session={session} at={at} />}
    </li>
  );
});

export const MenuSection = observer(function MenuSection({ field, at: _, ...subject }: FieldProps) {
  const { session, layout } = subject;
  const items = MENU.entriesIn(layout.value);
  const refusal = MENU.whyClosed(layout.value);
  const { entry } = session.selection;
  return (
    <Section
      title={field.label}
      note={items.length > 0 ? counted(items.length, 'item') : 'usual items'}
      opensFor={MENU.indexAt(entry) === undefined ? undefined : entry}
    >
      <p className="muted section-help">{refusal ?? field.schema.description}</p>
      <ul className="plain-list" aria-label="Menu items">
        {items.slice(0, MENU.most).map((_item, index) => (
          <Item {...subject} key={index} index={index} />
        ))}
      </ul>
      <div className="wrap entry-actions">
        <Button
          icon={Plus}
          disabled={refusal !== undefined}
          onClick={() =>
            addItems(session, 'Add menu item', [newItem(layout.value)], MENU.pathOf(items.length))
          }
        >
          Add an item
        </Button>
        {items.length === 0 && !refusal && (
          <Button onClick={() => addItems(session, 'Add the usual items', usualItems(layout))}>
            Start from the usual items
          </Button>
        )}
      </div>
    </Section>
  );
});
