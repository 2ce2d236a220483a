import './inspector.css';
import { observer } from 'mobx-react-lite';
import type { ReactElement } from 'react';
import { selectedThings, type Thing } from '../../core/edit/things';
import { pathName } from '../../core/json/value';
import { counted } from '../../core/wording';
import { Button } from '../ui/button';
import { LevelInspector } from './level-inspector';
import { SeveralInspector } from './several-inspector';
import type { Subject } from './subject';
import { ThingInspector } from './thing-inspector';
import { TypeButton } from './type-button';

type Props = Subject & { things: Thing[] };

function Body({ things, ...subject }: Props): ReactElement {
  const [thing] = things;
  if (!thing) return <LevelInspector {...subject} />;
  if (things.length > 1)
    return (
      <SeveralInspector key={things.map(({ id, type }) => id ?? type).join()} {...subject} things={things} />
    );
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
