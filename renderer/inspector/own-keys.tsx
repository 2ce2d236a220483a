// The keys of the level or of an object that no definition covers.
import { X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactElement, useState } from 'react';
import { ownKeyFault, ownKeysAt, readOwnValue, shownOwnValue } from '../../core/edit/own-keys';
import { formatMinified } from '../../core/json/format';
import { numberText } from '../../core/json/number-texts';
import { patchText } from '../../core/json/patch';
import { withKeysRenamed, withWritten, writtenAt } from '../../core/json/text-edits';
import { isObject, type JsonPath, pathName, valueAt, withValue } from '../../core/json/value';
import type { Field } from '../../core/level/fields';
import { versionOf } from '../../core/level/versions';
import type { LevelDocument } from '../studio/document';
import type { Session } from '../studio/session';
import type { Verdict } from '../studio/typing';
import { IconButton } from '../ui/button';
import { CheckedInput } from '../ui/checked-input';
import { AddByName } from './add-by-name';
import { whileOwnerStays } from './field-edits';
import { Section } from './section';

/** A file may hold thousands, which the JSON pane is the place for. */
const MOST_SHOWN = 100;
const ANY_TEXT = { type: 'string' };

interface OwnKeysProps {
  session: Session;
  /** The path of the level or the object, and the fields that are defined for it. */
  at: JsonPath;
  fields: readonly Field[];
}

/** Finding how a value is written parses the whole text, so that is done only when the value has changed. */
function useShownValue({ text, checked }: LevelDocument, path: JsonPath): string {
  const value = valueAt(checked.value, path);
  const holder = valueAt(checked.value, path.slice(0, -1));
  const digits = isObject(holder) ? numberText(holder, String(path.at(-1))) : undefined;
  const json = digits ?? formatMinified(value);
  const read = (): { json: string; shown: string } => ({
    json,
    shown: shownOwnValue(value, writtenAt(text, path)),
  });
  const [last, setLast] = useState(read);
  if (last.json !== json) setLast(read());
  return last.shown;
}

const OwnKey = observer(function OwnKey({ session, at, fields, path }: OwnKeysProps & { path: JsonPath }) {
  const { document } = session;
  const [key, name] = [String(path.at(-1)), pathName(path.slice(at.length))];
  const section = pathName(path.slice(at.length, -1));
  const valueNow = (): unknown => valueAt(document.checked.value, path);
  const shown = useShownValue(document, path);
  const ifStillThere = whileOwnerStays(session, at, () => valueNow() !== undefined);
  const checkName = (to = ''): Verdict => ({
    fault: ownKeyFault(document.checked.value, at, fields, path.with(-1, to)),
  });
  const setValue = (typed = ''): void => {
    const { text, value } = document.checked;
    const read = readOwnValue(typed, valueNow());
    if (read.fault === undefined) document.editText(`Set ${name}`, withWritten(text, value, path, read.json));
  };
  const remove = (): void => {
    const { text, value } = document.checked;
    document.editText(`Remove ${name}`, patchText(text, value, withValue(value, path, undefined)));
  };
  return (
    <div className="field own-key">
      <div className="row">
        {section && <span className="muted ellipsis">{section}.</span>}
        <CheckedInput
          className="grow"
          label={`Name of ${name}`}
          schema={ANY_TEXT}
          required
          value={key}
          check={(to) => ifStillThere(() => checkName(String(to)))}
          onCommit={(to) =>
            document.editText(`Rename ${name}`, withKeysRenamed(document.text, [path], String(to)))
          }
        />
      </div>
      <div className="row">
        <CheckedInput
          className="grow"
          label={`Value of ${name}`}
          schema={ANY_TEXT}
          value={shown}
          check={(typed = '') => ifStillThere(() => readOwnValue(String(typed), valueNow()))}
          onCommit={(typed = '') => setValue(String(typed))}
        />
        <IconButton icon={X} label={`Remove ${name}`} onClick={remove} />
      </div>
    </div>
  );
});

export const OwnKeys = observer(function OwnKeys(props: OwnKeysProps): ReactElement {
  const { session, at, fields } = props;
  const { document } = session;
  const { text, value } = document.checked;
  const paths = ownKeysAt(value, at, fields, versionOf(value));
  return (
    <Section
      title="Your own keys"
      note={paths.length > 0 ? String(paths.length) : undefined}
      opensFor={paths.length > 0 || undefined}
    >
      <p className="muted section-help">
        For your game to read. Numbers, true, false and other JSON are stored as typed, and the rest as text.
      </p>
      {paths.slice(0, MOST_SHOWN).map((path, index) => (
        // A renamed key keeps its row, and so the focus.
        <OwnKey {...props} key={index} path={path} />
      ))}
      {paths.length > MOST_SHOWN && (
        <p className="muted section-help">And {paths.length - MOST_SHOWN} more, in the JSON.</p>
      )}
      <AddByName
        noun="key"
        example="music"
        faultOf={(key) => ownKeyFault(value, at, fields, [...at, key])}
        onAdd={(key) => document.editText(`Add ${key}`, withWritten(text, value, [...at, key], '""'))}
      />
    </Section>
  );
});
