// The names that a project may give. Each reason is a clause in lower case.
import { KINDS } from '../kinds';
import { BUILT_IN_CATALOGUE, isTypeName } from '../level/catalogue';
import { COMMON_OBJECT_KEYS } from '../level/fields';

const LONGEST_NAME = 80;

/** For a theme, and the first test of any other name. */
export function whyNotName(name: string): string | undefined {
  if (name.trim() === '') return 'a name must not be blank';
  if (name.length > LONGEST_NAME) return `a name has at most ${LONGEST_NAME} characters`;
  if (/\p{Cc}/u.test(name)) return 'a name cannot hold a control character';
  return name in Object.prototype ? `the name ${name} is reserved` : undefined;
}

export function whyNotTypeName(name: string): string | undefined {
  if (name === 'player' || name === 'target') return `the ${name} is part of a level, and not an object`;
  return whyNotName(name) ?? (isTypeName(name) ? undefined : 'a name cannot start with a colon');
}

/** `owner` is the level, or a type: `like` is then the built-in type that it is, or is like. */
export function whyNotFieldName(key: string, owner: 'level' | { like?: string }): string | undefined {
  if (owner === 'level') {
    // A common name, such as `notes`, is left to the project that wants it.
    const kind = KINDS.find(({ fields }) =>
      fields.some((field) => field.key === key && !field.schema['x-common-name']),
    );
    return kind ? `a ${kind.name} has "${key}" already` : whyNotName(key);
  }
  if (COMMON_OBJECT_KEYS.includes(key)) return `every object has "${key}" already`;
  const isTaken = BUILT_IN_CATALOGUE.get(owner.like ?? '')?.fields.some((field) => field.key === key);
  return isTaken ? `a ${owner.like} has "${key}" already` : whyNotName(key);
}
