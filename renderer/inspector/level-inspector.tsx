import { Scaling } from 'lucide-react';
import type { ReactElement } from 'react';
import { setLook } from '../../core/edit/cells';
import { valueAt } from '../../core/json/value';
import { TERRAINS } from '../../core/level/layout';
import type { Terrain } from '../../core/level/level';
import { runCommand } from '../commands/registry';
import { editLayout } from '../state/editing';
import { Button } from '../ui/button';
import { FieldInput } from './field-input';
import { SchemaFields, type Subject } from './schema-fields';
import { Section } from './section';
import { Titles } from './titles';

const PLAIN_KEYS = ['slug', 'seed', 'allowedActions'];
/** Traps are drawn on the ground's look. */
const THEMED = ['ground', 'wall', 'ice'] as const;

export function LevelInspector(subject: Subject): ReactElement {
  const { value, layout } = subject;
  const fields = layout.kind.fields;
  const rules = fields.find(({ key }) => key === 'rules')?.fields ?? [];
  return (
    <>
      <Titles title={valueAt(value, ['title'])} />
      <div className="field">
        <span>Size</span>
        <div className="row">
          <span className="grow">
            {layout.width} × {layout.height} cells
          </span>
          <Button icon={Scaling} onClick={() => runCommand('level.resize')}>
            Resize…
          </Button>
        </div>
      </div>
      <SchemaFields
        {...subject}
        at={[]}
        fields={[...fields.filter(({ key }) => PLAIN_KEYS.includes(key)), ...rules]}
      />
      <Section title="Terrain themes">
        {THEMED.map((cell) => (
          <FieldInput
            key={cell}
            field={{
              label: `Theme of ${cell}`,
              required: true,
              schema: { enum: TERRAINS, description: 'Looks never change the rules.' },
            }}
            value={layout.looks[cell] ?? 'default'}
            onChange={(terrain) =>
              editLayout('Set theme', (level) => setLook(level, [cell], terrain as Terrain))
            }
          />
        ))}
      </Section>
    </>
  );
}
