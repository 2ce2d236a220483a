import { isProgram } from '../../../schemas/generated/validators';
import schema from '../../../schemas/puzzle.schema.json';
import { nameByPath } from '../../level/near-miss';
import type { Finding } from '../../level/problem';
import { schemaFaults } from '../../level/schema-findings';
import { SchemaNode } from '../../level/schema-node';

/** Why a value from outside a level is not a list of blocks; nothing if it is one. */
export function programFindings(value: unknown): Finding[] {
  const program = SchemaNode.of(schema).child('optimalSolution');
  return schemaFaults(isProgram, value, nameByPath, program).map(({ finding }) => finding);
}
