import type { Run } from '../engine/run';
import type { Key, Mechanic, Records } from '../mechanics/declaration';
import { MECHANICS } from '../mechanics/list';

function keyReader(...names: (keyof Records)[]): (record: object, cycle: number) => unknown[] {
  const keyed = Object.values<Mechanic>(MECHANICS)
    .flatMap(({ state }) => names.flatMap((name) => Object.entries<Key<never>>(state[name] ?? {})))
    .flatMap(([field, key]) => (typeof key === 'string' ? [] : { field, key }));
  return (record, cycle) => keyed.map(({ field, key }) => key(Reflect.get(record, field) as never, cycle));
}

const runKey = keyReader('run');
const playerKey = keyReader('mover', 'player');
const personKey = keyReader('mover', 'person');
const tableKey = keyReader('table');

/** In a hall that allows a proof, two runs with one key have the same future. The mechanics declare its parts. */
export function stateKey(run: Run): string {
  const people = run.people.map((person) => personKey(person, run.cycle));
  const tables = run.tables.map((table) => tableKey(table, run.cycle));
  return JSON.stringify([runKey(run, run.cycle), playerKey(run.player, run.cycle), people, tables]);
}
