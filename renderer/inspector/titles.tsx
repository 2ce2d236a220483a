import { Plus, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { isObject } from '../../core/json/value';
import { titleText } from '../../core/level/level';
import { IconButton } from '../ui/button';
import { FieldInput } from './field-input';
import { setField } from './field-edits';
import { localeFault } from './locales';
import type { Subject } from './subject';
import common from '../../schemas/common.schema.json';

const SCHEMA = {
  ...common.definitions.title.additionalProperties,
  description: 'What players see the level called.',
};

/** The title in each locale, and a way to add one. */
export function Titles({ session, layout }: Subject): ReactElement {
  const { title } = layout.value;
  const titles = isObject(title) && Object.keys(title).length > 0 ? title : { en: undefined };
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<string>();
  const locale = typed.trim();
  return (
    <>
      {Object.entries(titles).map(([key, text], _index, all) => (
        <div key={key} className="title-row">
          <FieldInput
            field={{ label: `Title (${key})`, required: true, schema: SCHEMA }}
            value={text}
            isLive
            onCommit={(next) => setField(session, 'Set title', ['title', key], next)}
          />
          {all.length > 1 && (
            <IconButton
              icon={X}
              label={`Remove the ${key} title`}
              onClick={() => setField(session, 'Set locales', ['title', key], undefined)}
            />
          )}
        </div>
      ))}
      <form
        className="field"
        onSubmit={(event) => {
          event.preventDefault();
          const refusal = localeFault(locale, Object.keys(titles));
          setFault(refusal);
          if (refusal) return;
          setField(session, 'Set locales', ['title'], { ...titles, [locale]: titleText(titles) });
          setTyped('');
        }}
      >
        <label htmlFor="new-locale" className="muted">
          Add a locale
        </label>
        <div className="row">
          <input
            id="new-locale"
            className="grow"
            placeholder="such as fr or sr-Latn"
            value={typed}
            aria-invalid={fault !== undefined}
            onChange={(event) => {
              setTyped(event.target.value);
              setFault(undefined);
            }}
          />
          <IconButton icon={Plus} type="submit" label="Add the locale" disabled={!locale} />
        </div>
        {fault && (
          <p className="field-fault bad" role="alert">
            {fault}
          </p>
        )}
      </form>
    </>
  );
}
