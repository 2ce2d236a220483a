// The fields of the event that is selected on the timeline.
import { CopyPlus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { isList, isObject, type JsonPath, valueAt } from '../../../../core/json/value';
import { AT_A_TABLE } from '../../../../core/kinds/shift/check-timeline';
import { EVENT_SCHEMAS } from '../../../../core/kinds/shift/defaults';
import { orderableIn } from '../../../../core/kinds/shift/menu-edits';
import { MENU, TIMELINE } from '../../../../core/kinds/shift/rule-lists';
import {
  EVENT_TYPES,
  eventsIn,
  playersTables,
  timeLimitIn,
  type WrittenEvent,
} from '../../../../core/kinds/shift/timeline-edits';
import { type Field, fieldsAt } from '../../../../core/level/fields';
import type { Layout } from '../../../../core/level/layout';
import { useCommands } from '../../../commands/registry';
import { setField } from '../../../inspector/field-edits';
import type { EntryInspector, Subject } from '../../../inspector/subject';
import type { Verdict } from '../../../studio/typing';
import { Button } from '../../../ui/button';
import { Checkbox } from '../../../ui/choices';
import { iconOfItem } from '../art/icons';
import { ItemPicture } from '../art/item-picture';
import { nounOf } from '../timeline/words';
import { EntryField, Faults } from './entry-fields';

type Props = Subject & { field: Field; at: JsonPath; event: WrittenEvent };

/** All that an entry of no known type can be given. */
const UNKNOWN = { required: ['type'], properties: { type: { enum: EVENT_TYPES } } };

function tableChoices(layout: Layout, { type, fields }: WrittenEvent): Record<string, string> {
  const all = layout.objects.filter((object) => object.playsAs === 'table');
  const offered = type === 'order' ? playersTables(layout) : all;
  const choices = new Map(type === 'order' ? [] : [['', 'any, by the seed']]);
  if (typeof fields.table === 'string' && fields.table !== '') {
    const isWaiters = all.some(({ id }) => id === fields.table);
    if (!offered.some(({ id }) => id === fields.table))
      choices.set(fields.table, `${fields.table} (${isWaiters ? "a waiter's" : 'gone'})`);
  }
  for (const { id, x, y } of offered) choices.set(id, `${id} (at ${x}, ${y})`);
  return Object.fromEntries(choices);
}

function OrderedItems({ session, layout, field, at, event }: Props): ReactElement {
  const chosen = isList(event.fields.items) ? event.fields.items : [];
  const offered: unknown[] = orderableIn(layout.value);
  const menu = MENU.entriesIn(layout.value);
  const isFull = chosen.length >= (field.schema.maxItems ?? Infinity);
  const toggle = (item: unknown, isOn: boolean): void => {
    const items = isOn ? [...chosen, item] : chosen.filter((other) => other !== item);
    setField(session, 'Set items', [...at, field.key], items, false);
  };
  return (
    <fieldset className="checklist ordered-items" title={field.schema.description}>
      <legend>
        {field.label} <span className="muted">1 to {field.schema.maxItems}</span>
      </legend>
      {[...new Set([...offered, ...chosen])].map((item, index) => {
        const name = typeof item === 'string' ? item : JSON.stringify(item);
        const isOn = chosen.includes(item);
        return (
          <Checkbox key={index} checked={isOn} disabled={!isOn && isFull} onChange={(on) => toggle(item, on)}>
            {offered.includes(item) ? (
              <>
                <ItemPicture icon={iconOfItem(menu, name)} size={20} /> {name}
              </>
            ) : (
              <span className="bad">{name} (not served)</span>
            )}
          </Checkbox>
        );
      })}
    </fieldset>
  );
}

function EventField(props: Props): ReactElement | null {
  const { field, event, layout } = props;
  if (field.key === 'items') return <OrderedItems {...props} />;
  if (field.key === 'type' && event.type) return null;
  if (field.key === 'table') {
    const kind = event.fields.kind ?? EVENT_SCHEMAS.mishap.properties.kind.default;
    const isUsed = event.type === 'order' || AT_A_TABLE.some((each) => each === kind) || event.fields.table;
    return isUsed ? <EntryField {...props} choices={tableChoices(layout, event)} /> : null;
  }
  const limit = timeLimitIn(layout.value);
  const checkTime = (seconds: unknown): Verdict =>
    Number(seconds) >= limit ? { fault: `This must be before the shift ends, at ${limit} seconds.` } : {};
  return <EntryField {...props} check={field.key === 'atSeconds' ? checkTime : undefined} />;
}

function EventFields({ at, ...subject }: Subject & { at: JsonPath }): ReactElement {
  const { session, layout } = subject;
  const commands = useCommands();
  const event = eventsIn(layout.value)[TIMELINE.indexAt(at)!]!;
  const schema = event.type && EVENT_SCHEMAS[event.type];
  const hasFields = isObject(valueAt(layout.value, at));
  return (
    <>
      {hasFields &&
        fieldsAt(schema ?? UNKNOWN, layout.kind.schema).map((field) => (
          <EventField {...subject} key={field.key} field={field} at={at} event={event} />
        ))}
      <div className="row entry-actions">
        <Button icon={CopyPlus} onClick={() => commands.run('timeline.duplicate')}>
          Duplicate
        </Button>
        <Button icon={Trash2} onClick={() => commands.run('timeline.delete')}>
          Delete
        </Button>
      </div>
      <Faults session={session} at={at} />
      <p className="muted section-help">{schema?.description}</p>
    </>
  );
}

export function eventInspector({ value }: Layout, path: JsonPath): EntryInspector | undefined {
  const event = eventsIn(value)[TIMELINE.indexAt(path) ?? -1];
  return event && { title: nounOf(event), Fields: EventFields };
}
