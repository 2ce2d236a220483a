// Stamps as Replace sees them: each is read as a small level, of which only the cells and the objects count.
import type { CampaignLevel } from '../../core/campaign/campaign';
import { type CheckedLevel, checkLevel } from '../../core/check/check-level';
import { clipText, writtenClip } from '../../core/edit/clip';
import type { FileChange } from '../../core/host/host';
import { patchText } from '../../core/json/patch';
import { type JsonObject, valueAt, withValue } from '../../core/json/value';
import { memoizeWeak } from '../../core/memoize';
import type { Projects } from '../../core/project/find';

export interface StampLevel extends CampaignLevel {
  stamp: string;
}

type Project = Projects['all'][number];

export const stampsOf = memoizeWeak(({ stamps, file, catalogue }: Project): StampLevel[] =>
  stamps.flatMap(({ name, clip }) =>
    clip
      ? { path: `${file.path}, stamp “${name}”`, stamp: name, checked: checkLevel(clipText(clip), catalogue) }
      : [],
  ),
);

/** The change of a parlour.json in which each stamp becomes what `replaced` makes of it, if that is anything. */
export function withStampsReplaced(
  project: Project,
  replaced: (stamp: StampLevel) => CheckedLevel | undefined,
): FileChange[] {
  const { file, value } = project;
  const changed = stampsOf(project).reduce((rest, each) => {
    const [clip, at] = [replaced(each)?.layout, ['stamps', each.stamp]];
    return clip ? withValue(rest, at, { ...(valueAt(rest, at) as JsonObject), ...writtenClip(clip) }) : rest;
  }, value);
  const { path, version, text } = file;
  return changed === value
    ? []
    : [{ from: { path, version }, to: { path, text: patchText(text, value, changed) } }];
}
