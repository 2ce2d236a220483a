import { type ResolvedRules, resolveRules } from '../kinds/shift/defaults';
import { shiftKind } from '../kinds/shift/kind';
import { type Shift, titleText } from '../level/level';
import { error, type Finding } from '../level/problem';
import type { ExportFormat, ValidLevel } from './format';

const LARGEST_INTEGER = 32767;
/** The rate of the game that reads the class. It is independent of Parlour's engine. */
const TICKS_A_SECOND = 25;
/** The game makes a pair when a number below this prime is below the level's threshold. */
const PAIR_PRIME = 23;

interface Column {
  array: string;
  getter: string;
  meaning: string;
  of: (rules: ResolvedRules, level: Shift) => number;
}

const COLUMNS: readonly Column[] = [
  {
    array: 'timeLimits',
    getter: 'getTimeLimit',
    meaning: `The time limit, in ticks of 1/${TICKS_A_SECOND} second`,
    of: (rules) => rules.timeLimitSeconds * TICKS_A_SECOND,
  },
  { array: 'goals', getter: 'getGoal', meaning: 'The customers to serve', of: (rules) => rules.goal },
  { array: 'hearts', getter: 'getHearts', meaning: 'The hearts at the start', of: (rules) => rules.hearts },
  {
    array: 'tables',
    getter: 'getTables',
    meaning: "The number of the player's tables",
    of: (_, { objects = [] }) => objects.filter((object) => object.type === 'table' && !object.waiter).length,
  },
  {
    array: 'maxCustomers',
    getter: 'getMaxCustomers',
    meaning: 'The most customers in the diner at once',
    of: (rules) => rules.guests.maxActive,
  },
  {
    array: 'pairThresholds',
    getter: 'getPairThreshold',
    meaning: `The chance of a pair, out of ${PAIR_PRIME}`,
    of: (rules) => Math.round((rules.guests.pairPercent * PAIR_PRIME) / 100),
  },
];

/** The schema keeps every value but the time limit far below Jack's largest. */
function objections(level: Shift): Finding[] {
  const { service, timeLimitSeconds } = resolveRules(level);
  const findings: Finding[] = [];
  const notDiner = `this is a ${service}, but the jack format holds only diners`;
  if (service !== 'diner') findings.push(error('wrong-kind', notDiner, ['rules', 'service']));
  const ticks = timeLimitSeconds * TICKS_A_SECOND;
  if (ticks > LARGEST_INTEGER) {
    const most = Math.floor(LARGEST_INTEGER / TICKS_A_SECOND);
    const message = `${timeLimitSeconds} seconds are ${ticks} ticks, but Jack's integers end at ${LARGEST_INTEGER}: the most is ${most} seconds`;
    findings.push(error('limit', message, ['rules', 'timeLimitSeconds']));
  }
  return findings;
}

/** Jack is ASCII, and simple compilers find comments and strings by their signs even inside a comment. */
function asComment(title: string): string {
  return title
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .replaceAll(/[^\w .,:!?'()&+-]/gu, '?');
}

const eachColumn = (write: (column: Column) => string): string => COLUMNS.map(write).join('\n');

function settingsOf({ played: level }: ValidLevel<Shift>, index: number): string {
  const rules = resolveRules(level);
  return `        // Level ${level.slug}: ${asComment(titleText(level.title))}
${eachColumn(({ array, of }) => `        let ${array}[${index}] = ${of(rules, level)};`)}`;
}

const getterOf = ({ array, getter, meaning }: Column): string => `
    /** ${meaning}. */
    method int ${getter}(int index) {
        return ${array}[index];
    }`;

function levelConfig(levels: readonly ValidLevel<Shift>[]): string {
  return `// Written by Parlour. Export the campaign again to change it.

/** Each level's settings. A getter takes the level's index, from 0. */
class LevelConfig {
${eachColumn(({ array }) => `    field Array ${array};`)}

    constructor LevelConfig new() {
${eachColumn(({ array }) => `        let ${array} = Array.new(${levels.length});`)}

${levels.map(settingsOf).join('\n\n')}

        return this;
    }

    method int getLevelCount() {
        return ${levels.length};
    }
${eachColumn(getterOf)}

    method void dispose() {
${eachColumn(({ array }) => `        do ${array}.dispose();`)}
        do Memory.deAlloc(this);
        return;
    }
}
`;
}

export const jack: ExportFormat<Shift> = {
  name: 'jack',
  label: 'Jack',
  writes: "A LevelConfig.jack class with each diner shift's time, goal, hearts, tables, customers and pairs.",
  leavesOut:
    'the maps, the places of objects, all other rules (a timeline, a menu and a goal of tips too), stars, and par',
  kinds: [shiftKind],
  objections,
  outputs: ({ levels }) => [{ path: 'LevelConfig.jack', content: levelConfig(levels) }],
};
