import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { valueAt } from '../../core/json/value';
import { setBackdrop } from '../studio/project/backdrop';
import { Button } from '../ui/button';
import { ChoosePicture } from '../ui/picture-drop';
import { setField } from './field-edits';
import { SchemaFields } from './schema-fields';
import { Section } from './section';
import type { Subject } from './subject';

export function BackdropSection(subject: Subject): ReactElement {
  const { session, layout } = subject;
  const isSet = layout.value.backdrop !== undefined;
  const image = valueAt(layout.value, ['backdrop', 'image']);
  const fields = layout.kind.fields.find(({ key }) => key === 'backdrop')?.fields ?? [];
  const onFiles = ([file]: [File, ...File[]]): Promise<void> => setBackdrop(session, file);
  return (
    <Section title="Backdrop" note={isSet ? 'on' : undefined}>
      <p className="muted section-help">
        {typeof image === 'string'
          ? image
          : 'A picture to draw the level over. Drop one on the window, or choose it.'}
      </p>
      <div className="row wrap section-help">
        <ChoosePicture onFiles={onFiles}>{isSet ? 'Replace…' : 'Choose a backdrop…'}</ChoosePicture>
        {isSet && (
          <Button
            icon={Trash2}
            aria-label="Remove the backdrop"
            onClick={() => setField(session, 'Remove backdrop', ['backdrop'], undefined, false)}
          >
            Remove
          </Button>
        )}
      </div>
      {isSet && <SchemaFields {...subject} at={[]} fields={fields.filter(({ key }) => key !== 'image')} />}
    </Section>
  );
}
