// Edits parlour.json without its JSON.
import '../inspector/inspector.css';
import './project.css';
import { Plus } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactElement, useState } from 'react';
import { type Definition, namesIn, usesOf } from '../../core/project/edits/definitions';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { counted } from '../../core/wording';
import { ProjectProblems, problemsOfProject } from '../problems/project-problems';
import { levelsOf, projectSource } from '../studio/project/source';
import { Button } from '../ui/button';
import { ChoosePicture, PictureDrop } from '../ui/picture-drop';
import { useStudio } from '../ui/studio-context';
import { type FormProps, RemoveButton } from './common-fields';
import { DefinitionList, DefinitionSwatch, LEVEL_FIELDS, ownTypeNames, titleOf } from './definition-list';
import { Editing } from './editing';
import { FieldList } from './field-list';
import { showNewDialog } from './new-dialog';
import { ThemeForm } from './theme-form';
import { TypeForm } from './type-form';
import { addTypesFrom } from './types-from-pictures';

function Introduction({ editing }: { editing: Editing }): ReactElement {
  const { studio, folder, source } = editing;
  return (
    <div className="empty project-introduction">
      <h2>Your game's own objects, fields and art</h2>
      <p>
        Define an object type, and it joins the palette. Drop pictures here to make a type of each. All of it
        is kept in {source.path}.
      </p>
      <div className="row wrap">
        <Button
          look="primary"
          icon={Plus}
          onClick={() => studio.notices.attempt(() => showNewDialog(studio, folder, 'type'))}
        >
          New object type…
        </Button>
        <ChoosePicture onFiles={(files) => addTypesFrom(editing, files)}>From a picture…</ChoosePicture>
      </div>
    </div>
  );
}

const Page = observer(function Page(props: FormProps) {
  const { editing, definition } = props;
  const { what, name } = definition;
  const users =
    what === 'field'
      ? []
      : levelsOf(editing.studio, editing.source).filter(
          ({ checked }) => usesOf(definition, checked).length > 0,
        );
  const isOwn = what === 'theme' || (what === 'type' && !BUILT_IN_CATALOGUE.has(name));
  return (
    <div className="project-page">
      <header className="row">
        <DefinitionSwatch {...props} size={48} />
        <div className="grow">
          <h2 className="ellipsis">{titleOf(editing, definition)}</h2>
          <p
            className="muted"
            title={users
              .slice(0, 20)
              .map(({ path }) => path)
              .join('\n')}
          >
            {what === 'field'
              ? 'Each level gets these in its inspector, for your game to read.'
              : users.length === 0
                ? 'No saved level uses it.'
                : `Used in ${counted(users.length, 'saved level')}.`}
          </p>
        </div>
        {isOwn && <RemoveButton {...props} />}
      </header>
      {what === 'type' && <TypeForm {...props} />}
      {what === 'theme' && <ThemeForm {...props} />}
      {what === 'field' && <FieldList editing={editing} />}
    </div>
  );
});

/**
 * The definition to show, and a React key for its form. If the one asked for has been renamed or removed, here or by
 * another program, the one now at its position in the list is shown.
 */
function useShown(editing: Editing, asked: Definition | undefined): { shown?: Definition; key: string } {
  const [lastIndex, setLastIndex] = useState(0);
  const { what = 'type', name = '' } = asked ?? {};
  const names = what === 'theme' ? namesIn(editing.source.value, { what }) : ownTypeNames(editing);
  const found = names.indexOf(name);
  if (found >= 0 && found !== lastIndex) setLastIndex(found);
  if (what === 'field') return { shown: LEVEL_FIELDS, key: what };
  if (what === 'type' && BUILT_IN_CATALOGUE.has(name)) return { shown: asked, key: `built-in ${name}` };
  const index = found >= 0 ? found : Math.min(lastIndex, names.length - 1);
  const there = names[index];
  return { shown: there === undefined ? undefined : { what, name: there }, key: `${what} ${index}` };
}

const Definitions = observer(function Definitions({ editing }: { editing: Editing }) {
  const { studio, source } = editing;
  const { shown, key } = useShown(editing, studio.tabs.shownProject?.at);
  return (
    <PictureDrop className="grow project-columns" onFiles={(files) => addTypesFrom(editing, files)}>
      <DefinitionList editing={editing} shown={shown} problems={problemsOfProject(studio, source.path)} />
      <div className="panel-body">
        {shown ? <Page key={key} editing={editing} definition={shown} /> : <Introduction editing={editing} />}
      </div>
    </PictureDrop>
  );
});

export default observer(function ProjectView({ folder }: { folder: string }) {
  const studio = useStudio();
  const { value, ...source } = projectSource(studio, folder);
  return (
    <section className="panel project-view" aria-label="Project">
      <div className="panel-header">
        <h2>Project</h2>
        <span className="grow muted ellipsis">{source.path}</span>
        <span className="muted ellipsis project-hint">Changes are saved at once, and can be undone.</span>
      </div>
      <ProjectProblems path={source.path} />
      {value ? (
        <Definitions editing={new Editing(studio, folder, { ...source, value })} />
      ) : (
        <p className="grow empty">
          {source.path} cannot be read, so it is left as it is. Mend it with a button above, or in a text
          editor.
        </p>
      )}
    </section>
  );
});
