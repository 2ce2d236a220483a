import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { isObject } from '../../core/json/value';
import { titleText } from '../../core/level/level';
import { IconButton } from '../ui/button';
import { AddByName } from './add-by-name';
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
      <AddByName
        noun="locale"
        example="fr or sr-Latn"
        faultOf={(locale) => localeFault(locale, Object.keys(titles))}
        onAdd={(locale) =>
          setField(session, 'Set locales', ['title'], { ...titles, [locale]: titleText(titles) })
        }
      />
    </>
  );
}
