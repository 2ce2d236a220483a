import './inspector.css';
import type { ReactElement } from 'react';
import { assignReference } from '../../core/edit/references';
import { type Selection, selectedThings, type Thing } from '../../core/edit/things';
import { pathName, valueAt } from '../../core/json/value';
import { counted } from '../../core/wording';
import { useActiveDocument } from '../state/documents';
import { editLayout } from '../state/editing';
import { select, useSelection } from '../state/selection';
import { Button } from '../ui/button';
import { FieldInput } from './field-input';
import { LevelInspector } from './level-inspector';
import type { Subject } from './schema-fields';
import { ThingInspector } from './thing-inspector';

const MIXED = '(several)';

function Several({
  value,
  layout,
  things,
  selection,
}: Subject & { things: Thing[]; selection: Selection }): ReactElement {
  const waiters = layout.objects
    .filter(({ type }) => type === 'waiter')
    .map(({ id }): [string, string] => [id, id]);
  const serving = new Set(
    things.filter(({ type }) => type === 'table').map(({ path }) => valueAt(value, [...path, 'waiter'])),
  );
  return (
    <>
      <p className="muted section-help">
        Move, copy or delete them together on the canvas. Select one to see its fields.
      </p>
      {waiters.length > 0 && serving.size > 0 && (
        <FieldInput
          field={{
            label: 'Waiter',
            required: true,
            schema: { description: 'Who serves the selected tables. With none, the player does.' },
          }}
          value={serving.size > 1 ? MIXED : [...serving][0]}
          choices={Object.fromEntries([['', 'none'], ...waiters]) as Record<string, string>}
          onChange={(waiter) =>
            editLayout('Assign tables', (level) =>
              assignReference(level, selection, 'waiter', typeof waiter === 'string' ? waiter : undefined),
            )
          }
        />
      )}
    </>
  );
}

function Body({
  things,
  selection,
  ...subject
}: Subject & { things: Thing[]; selection: Selection }): ReactElement {
  const [thing] = things;
  if (!thing) return <LevelInspector {...subject} />;
  if (things.length > 1) return <Several {...subject} things={things} selection={selection} />;
  return (
    <>
      <p className="muted section-help">{thing.objectType?.description}</p>
      <ThingInspector key={pathName(thing.path)} {...subject} thing={thing} />
    </>
  );
}

export function Inspector(): ReactElement {
  const { key, checked, layout, editable } = useActiveDocument() ?? {};
  const selection = useSelection((state) => state.selection);
  const things = layout && editable ? selectedThings(layout, selection) : [];
  const [thing] = things;
  const name =
    things.length > 1
      ? counted(things.length, 'thing')
      : thing
        ? (thing.objectType?.title ?? thing.type)
        : 'Level';
  return (
    <section className="panel inspector-panel" aria-label="Inspector">
      <div className="panel-header">
        <h2 className="grow inspected">{name}</h2>
        {thing && (
          <Button look="quiet" onClick={() => select({})}>
            Show the level
          </Button>
        )}
      </div>
      <div key={key} className="panel-body inspector">
        {layout && editable ? (
          <Body value={checked?.value} layout={layout} things={things} selection={selection} />
        ) : (
          <p className="empty">Mend the JSON below to edit here again. Problems lists the cause.</p>
        )}
      </div>
    </section>
  );
}
