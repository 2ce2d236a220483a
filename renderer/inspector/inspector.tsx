import './inspector.css';
import { observer } from 'mobx-react-lite';
import type { ReactElement } from 'react';
import { assignReference } from '../../core/edit/references';
import { selectedThings, type Thing } from '../../core/edit/things';
import { pathName, valueAt } from '../../core/json/value';
import { BUILT_IN_CATALOGUE, type Reference } from '../../core/level/catalogue';
import { counted } from '../../core/wording';
import { Button } from '../ui/button';
import { FieldInput } from './field-input';
import { LevelInspector } from './level-inspector';
import { choicesFor } from './schema-fields';
import type { Subject } from './subject';
import { ThingInspector } from './thing-inspector';
import { TypeButton } from './type-button';

const MIXED = '(several)';

type Props = Subject & { things: Thing[] };

/** Sets a reference, such as a table's waiter, in all of the selected objects that have it. */
function SharedReference(props: Props & { reference: Reference }): ReactElement | null {
  const { session, layout, things, reference } = props;
  const holders = things.filter(({ objectType }) => objectType?.references?.includes(reference));
  const field = holders[0]?.objectType?.fields.find(({ key }) => key === reference.key);
  const values = new Set(holders.map(({ path }) => valueAt(layout.value, [...path, reference.key])));
  if (!field || !layout.objects.some(({ objectType }) => objectType.playsAs === reference.type)) return null;
  return (
    <FieldInput
      field={{ ...field, required: true }}
      value={values.size > 1 ? MIXED : [...values][0]}
      choices={choicesFor(layout, reference)}
      onCommit={(id) =>
        session.document.editLayout(`Assign ${holders[0]?.type}s`, (now) =>
          assignReference(now, session.selection, reference.key, typeof id === 'string' ? id : undefined),
        )
      }
    />
  );
}

function Several(props: Props): ReactElement {
  const references = new Set(
    props.things.flatMap(
      ({ objectType }) => BUILT_IN_CATALOGUE.get(objectType?.playsAs ?? '')?.references ?? [],
    ),
  );
  return (
    <>
      <p className="muted section-help">
        Move, copy or delete them together on the canvas. Select one to see its fields.
      </p>
      {[...references].map((reference) => (
        <SharedReference {...props} key={reference.key} reference={reference} />
      ))}
    </>
  );
}

function Body({ things, ...subject }: Props): ReactElement {
  const [thing] = things;
  if (!thing) return <LevelInspector {...subject} />;
  if (things.length > 1) return <Several {...subject} things={things} />;
  return (
    <>
      <div className="row wrap section-help type-help">
        <p className="grow muted">{thing.objectType?.description}</p>
        {thing.objectType && <TypeButton session={subject.session} name={thing.type} />}
      </div>
      <ThingInspector key={pathName(thing.path)} {...subject} thing={thing} />
    </>
  );
}

export const Inspector = observer(function Inspector({ session, kind }: Omit<Subject, 'layout'>) {
  const { layout } = session.document.checked;
  const things = layout ? selectedThings(layout, session.selection) : [];
  const [thing] = things;
  const { entry: at } = session.selection;
  const entry = layout && at && !thing ? kind?.entryInspector?.(layout, at) : undefined;
  const title = entry?.title ?? thing?.objectType?.title ?? thing?.type ?? 'Level';
  const name = things.length > 1 ? counted(things.length, 'thing') : title;
  return (
    <section className="panel inspector-panel" aria-label="Inspector">
      <div className="panel-header">
        <h2 className="grow inspected">{name}</h2>
        {(thing ?? entry) && (
          <Button look="quiet" onClick={() => session.select({})}>
            Show the level
          </Button>
        )}
      </div>
      <div key={session.document.id} className="panel-body inspector">
        {!layout && (
          <p className="empty">Mend the JSON below to edit here again. Problems lists the cause.</p>
        )}
        {layout && at && entry && <entry.Fields key={pathName(at)} {...{ session, layout, at }} />}
        {layout && !entry && <Body {...{ session, layout, kind, things }} />}
      </div>
    </section>
  );
});
