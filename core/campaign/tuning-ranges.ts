// The fields that campaign.json may allow tuning to change, and what can be wrong with its list of them.
import type { JsonPath } from '../json/value';
import { KINDS } from '../kinds';
import { isNumberField, sinceOf } from '../level/fields';
import type { CampaignFile, TuningRange, TuningRanges } from '../level/level';
import { nearest } from '../level/near-miss';
import { error, type Finding } from '../level/problem';
import { versionOf } from '../level/versions';
import { LIMITS } from '../limits';

const TUNABLE_KINDS = KINDS.flatMap(({ name, tuning }) => (tuning ? { name, ...tuning } : []));

export const TUNABLE_KIND_NAMES = TUNABLE_KINDS.map(({ name }) => name);

/** The fields of any kind that campaign.json may give a range. */
export const TUNABLE_FIELDS = TUNABLE_KINDS.flatMap(({ fields }) => fields).filter(isNumberField);

export function rangeFault(name: string, { min, max }: TuningRange): string | undefined {
  const field = TUNABLE_FIELDS.find((known) => known.name === name);
  if (!field) {
    const examples = TUNABLE_KINDS.flatMap((kind) => kind.examples).join('" or "');
    return `${JSON.stringify(name)} is not a number field of a ${TUNABLE_KIND_NAMES.join(' or ')}'s rules, such as "${examples}"`;
  }
  const { minimum = 0, maximum = Infinity } = field.schema;
  if (min !== undefined && max !== undefined && min > max)
    return `the range of ${name} starts at ${min}, above its end at ${max}`;
  return (min ?? minimum) > maximum || (max ?? maximum) < minimum
    ? `the range of ${name} is outside what it can be, ${minimum} to ${maximum}`
    : undefined;
}

function sinceOfField(name: string): number {
  return sinceOf(TUNABLE_FIELDS.find((field) => field.name === name)?.schema ?? {});
}

/** The version of the format that has all the fields which these settings give a range. */
export function versionOfRanges({ tuning, levels = {} }: CampaignFile): number {
  return [tuning, ...Object.values(levels).map((own) => own?.tuning)]
    .flatMap((ranges = {}) => Object.keys(ranges))
    .reduce((version, name) => Math.max(version, sinceOfField(name)), 1);
}

/** What the schema cannot say of campaign.json. */
export function tuningFindings(settings: CampaignFile): Finding[] {
  const { tuning, levels = {} } = settings;
  const isRead = (name: string): boolean => sinceOfField(name) <= versionOf(settings);
  const names = TUNABLE_FIELDS.map(({ name }) => name).filter(isRead);
  const findings: Finding[] = [];
  function check(at: JsonPath, ranges: TuningRanges = {}): void {
    for (const [name, range] of Object.entries(ranges)) {
      if (findings.length >= LIMITS.problems) return;
      const fault = isRead(name)
        ? rangeFault(name, range)
        : `a range of ${name} needs "formatVersion": ${sinceOfField(name)} in this file`;
      if (!fault) continue;
      const finding = error('tuning', fault, [...at, 'tuning', name]);
      const meantKey = nearest(name, names);
      const isMiss = meantKey !== undefined && !(meantKey in ranges);
      findings.push(
        isMiss ? { ...finding, message: `${fault}; did you mean "${meantKey}"?`, meantKey } : finding,
      );
    }
  }
  check([], tuning);
  for (const [key, own] of Object.entries(levels)) check(['levels', key], own?.tuning);
  return findings;
}
