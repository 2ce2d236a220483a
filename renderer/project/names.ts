import { type Definition, namesIn } from '../../core/project/edits/definitions';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { TERRAINS } from '../../core/level/layout';
import { addDefinitions } from '../studio/project/edits';
import type { Editing } from './editing';

/** Why a new definition, or a renamed one, cannot have its name. */
export function nameFault(editing: Editing, definition: Definition): string | undefined {
  const { what, name } = definition;
  const builtIn: readonly string[] = { type: [...BUILT_IN_CATALOGUE.keys()], theme: TERRAINS, field: [] }[
    what
  ];
  if (name.trim() !== name || name === '') return 'A name must not be blank, nor start or end with a space.';
  if (builtIn.includes(name)) return `A built-in ${what} has this name.`;
  if (namesIn(editing.source.value, definition).includes(name)) return `Another ${what} has this name.`;
  return editing.check(addDefinitions([[definition, what === 'field' ? { type: 'string' } : {}]])).fault;
}
