// The Project view's list: the level's fields, the themes and the types.
import { ListChecks, Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { type Definition, namesIn, pathOfDefinition } from '../../core/project/edits/definitions';
import { isWithin } from '../../core/json/value';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import type { Problem } from '../../core/level/problem';
import { ThemeSwatch, TypeSwatch } from '../canvas/art-swatches';
import { IconButton } from '../ui/button';
import { SeverityIcon } from '../ui/severity-icon';
import type { Editing } from './editing';
import { showNewDialog } from './new-dialog';

/** Stands for all the level's fields, which share one page. */
export const LEVEL_FIELDS: Definition = { what: 'field', name: '' };

export function ownTypeNames({ source }: Editing): string[] {
  return namesIn(source.value, { what: 'type' }).filter((name) => !BUILT_IN_CATALOGUE.has(name));
}

export function titleOf({ catalogue }: Editing, { what, name }: Definition): string {
  if (what === 'field') return "The level's fields";
  return (what === 'type' ? catalogue.get(name) : catalogue.project?.themes.get(name))?.title ?? name;
}

export function DefinitionSwatch(props: {
  editing: Editing;
  definition: Definition;
  size: number;
}): ReactNode {
  const { editing, definition, size } = props;
  const [{ catalogue }, { what, name }] = [editing, definition];
  if (what === 'theme') return <ThemeSwatch {...{ size, catalogue }} looks={{ ground: name, wall: name }} />;
  const objectType = what === 'type' ? catalogue.get(name) : undefined;
  if (objectType) return <TypeSwatch size={size} objectType={objectType} />;
  return (
    <span className="no-sprite" style={{ width: size, height: size }}>
      {what === 'field' && <ListChecks aria-hidden />}
    </span>
  );
}

/** Only the chosen row is a stop for Tab, so the arrows go through the rest. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>('.list-row')];
  event.preventDefault();
  rows[rows.findIndex((row) => row === event.target) + by]?.focus();
}

interface ListProps {
  editing: Editing;
  shown?: Definition;
  problems: readonly Problem[];
}

export function DefinitionList({ editing, shown, problems }: ListProps): ReactElement {
  const { studio, source, folder } = editing;
  const [search, setSearch] = useState('');
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [shown?.what, shown?.name]);

  const row = (definition: Definition): ReactNode => {
    const { what, name } = definition;
    const title = titleOf(editing, definition);
    if (!`${title} ${name}`.toLowerCase().includes(search.trim().toLowerCase())) return null;
    const path = what === 'field' ? ['levelFields'] : pathOfDefinition(definition);
    const problem = problems.find((each) => isWithin(each.path, path));
    const isShown = shown?.what === what && shown.name === name;
    const isChanged =
      what === 'type' && BUILT_IN_CATALOGUE.has(name) && Object.keys(editing.written(definition)).length > 0;
    return (
      <li key={name}>
        <button
          type="button"
          className="list-row"
          aria-current={isShown}
          tabIndex={isShown || search || !shown ? 0 : -1}
          onClick={() => editing.show(definition)}
        >
          <DefinitionSwatch editing={editing} definition={definition} size={24} />
          <span className="grow ellipsis">{title}</span>
          {isChanged && <span className="badge">changed</span>}
          {problem && <SeverityIcon severity={problem.severity} />}
        </button>
      </li>
    );
  };
  const group = (
    title: string,
    what: Definition['what'],
    names: string[],
    addLabel?: string,
  ): ReactElement => (
    <section aria-label={title}>
      <div className="row project-group">
        <h3 className="grow">{title}</h3>
        {addLabel && what !== 'field' && (
          <IconButton
            icon={Plus}
            label={addLabel}
            onClick={() => studio.notices.attempt(() => showNewDialog(studio, folder, what))}
          />
        )}
      </div>
      <ul className="plain-list">{names.map((name) => row({ what, name }))}</ul>
    </section>
  );
  return (
    <nav ref={list} className="panel project-list" aria-label="Definitions" onKeyDown={moveFocus}>
      <input
        type="search"
        aria-label="Find a definition"
        placeholder="Find"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <div className="panel-body">
        {group('Levels', 'field', [LEVEL_FIELDS.name])}
        {group('Themes', 'theme', namesIn(source.value, { what: 'theme' }), 'New theme')}
        {group('Your object types', 'type', ownTypeNames(editing), 'New object type')}
        {group('Built-in types', 'type', [...BUILT_IN_CATALOGUE.keys()])}
      </div>
    </nav>
  );
}
