// The bots as points on one scale of skill. Between two points, each trait lies on the straight line between them.
import { clamp } from '../../../clamp';
import { TOP_SKILL } from '../../../level/skill';
import { type Profile, PROFILES } from './profiles';

const WEAKEST: Profile = {
  ...PROFILES.novice,
  noticeSeconds: 1.8,
  thinkSeconds: 1.4,
  misstepPercent: 16,
  misjudgeSeconds: 5,
  runPercent: 0,
  watchPercent: 20,
};

const STRONGEST: Profile = {
  ...PROFILES.expert,
  noticeSeconds: 0.08,
  thinkSeconds: 0,
  misstepPercent: 0,
  misjudgeSeconds: 0,
  watchPercent: 100,
};

/** The profile at each whole skill. */
const POINTS = [WEAKEST, PROFILES.novice, PROFILES.regular, PROFILES.expert, STRONGEST];

export function profileAt(skill: number): Profile {
  const onScale = clamp(skill, 0, TOP_SKILL);
  const whole = Math.floor(onScale);
  const [profile, next] = [{ ...POINTS[whole]! }, POINTS[whole + 1]];
  if (!next) return profile;
  for (const trait of Object.keys(profile) as (keyof Profile)[])
    profile[trait] += (next[trait] - profile[trait]) * (onScale - whole);
  return profile;
}
