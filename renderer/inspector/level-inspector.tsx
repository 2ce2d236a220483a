import { GitBranch, Scaling } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactElement } from 'react';
import { setLook } from '../../core/edit/cells';
import { CELL_KINDS, CELLS } from '../../core/level/cell-kinds';
import type { Field } from '../../core/level/fields';
import { themeNames } from '../../core/level/layout';
import { levelFieldsOf } from '../../core/level/level-schema';
import { whyNoNotes } from '../../core/level/notes';
import { someOf } from '../../core/wording';
import { useCommands } from '../commands/registry';
import { Button } from '../ui/button';
import { BackdropSection } from './backdrop';
import { FieldInput } from './field-input';
import { CellNotes, LevelNotes } from './notes';
import { OwnKeys } from './own-keys';
import { ProjectFields } from './project-fields';
import { SchemaFields } from './schema-fields';
import { Section } from './section';
import type { Subject } from './subject';
import { Titles } from './titles';

const PLAIN_KEYS = ['slug', 'seed', 'allowedActions'];
const THEMED = CELLS.filter((cell) => CELL_KINDS[cell].themed);

const Variants = observer(function Variants({ session: { studio, document } }: Pick<Subject, 'session'>) {
  const commands = useCommands();
  const { path, base } = document;
  const variants = base ? studio.project.variantsOf({ path, checked: studio.project.checked(base) }) : [];
  if (variants.length === 0) return null;
  return (
    <div className="field">
      <span>Variants</span>
      <div className="row wrap value-and-button">
        <span className="ellipsis">{someOf(variants.map(({ name }) => name))}</span>
        <Button icon={GitBranch} onClick={() => commands.run('level.compare')}>
          Compare…
        </Button>
      </div>
    </div>
  );
});

export function LevelInspector(subject: Subject): ReactElement {
  const commands = useCommands();
  const { session, layout, kind } = subject;
  const { catalogue } = layout;
  const { fields } = layout.kind;
  const levelFields = catalogue.project?.levelFields ?? [];
  const rules = fields.find(({ key }) => key === 'rules')?.fields ?? [];
  const fieldsOf = (keys: readonly string[] = []): Field[] => fields.filter(({ key }) => keys.includes(key));
  return (
    <>
      <Titles {...subject} />
      <div className="field">
        <span>Size</span>
        <div className="row wrap value-and-button">
          <span>
            {layout.width} × {layout.height} cells
          </span>
          <Button icon={Scaling} onClick={() => commands.run('level.resize')}>
            Resize…
          </Button>
        </div>
      </div>
      <Variants session={session} />
      {!whyNoNotes(catalogue) && <LevelNotes {...subject} />}
      <ProjectFields {...subject} at={[]} fields={levelFields} />
      <SchemaFields
        {...subject}
        at={[]}
        fields={[...fieldsOf(PLAIN_KEYS), ...rules, ...fieldsOf(kind?.keysAfterRules)]}
      />
      {kind?.LevelSection && <kind.LevelSection {...subject} />}
      <CellNotes {...subject} />
      <Section title="Terrain themes">
        {THEMED.map((cell) => (
          <FieldInput
            key={cell}
            field={{
              label: `Theme of ${cell}`,
              required: true,
              schema: { enum: themeNames(catalogue), description: 'Looks never change the rules.' },
            }}
            value={layout.looks[cell] ?? 'default'}
            onCommit={(terrain) =>
              session.document.editLayout('Set theme', (now) => setLook(now, [cell], String(terrain)))
            }
          />
        ))}
      </Section>
      <BackdropSection {...subject} />
      <OwnKeys session={session} at={[]} fields={levelFieldsOf(layout.kind, catalogue)} />
    </>
  );
}
