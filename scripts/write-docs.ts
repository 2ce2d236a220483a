import { writeFileSync } from 'node:fs';
import { fieldReference } from './field-reference';

writeFileSync(new URL('../docs/reference/field-reference.md', import.meta.url), fieldReference());
