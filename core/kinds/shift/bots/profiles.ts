import type { BotName } from '../../../level/difficulty';

/** A model of a player. The figures are chosen, not measured on people: good for comparing levels, not for a pass rate. */
export interface Profile {
  /** The time until something new on the screen is noticed. */
  noticeSeconds: number;
  /** The mean pause after each chore. */
  thinkSeconds: number;
  /** The share of steps that go a random way. */
  misstepPercent: number;
  /** In choosing a chore, the seconds of walking that one second of a party's remaining patience is worth. */
  urgencyWeight: number;
  /** The most, in seconds of walking, by which the bot misjudges the cost of a chore. */
  misjudgeSeconds: number;
  /** The detour, in seconds, that the bot makes to fill a free hand; below 0, the counter must be nearer. If absent, it delivers first. */
  batchSeconds?: number;
  /** Whether the bot goes ahead to a dish that is cooking or a table that will soon need it. */
  foresees: boolean;
  /** Whether the bot walks round people, or pushes past. */
  dodges: boolean;
  /** The share of trips on which it runs, and the energy above `lowPercent` that it needs to do so. */
  runPercent: number;
  reservePercent: number;
  /** Whether the bot stops, or goes for a snack, once it is tired. */
  rests: boolean;
  /** Whether the bot also spends its free moments on getting its energy back. */
  restsEarly: boolean;
  /** The share of its stops in which it keeps an eye on the boss. */
  watchPercent: number;
  /** How far beyond the boss's range the bot starts fake work. When he is nearer, a bot that `paces` keeps moving. */
  waryCells: number;
  paces: boolean;
  /** The share of its free moments in which it goes for a risky act, if the boss is out of the way. */
  boldPercent: number;
}

export const PROFILES: Readonly<Record<BotName, Profile>> = {
  novice: {
    noticeSeconds: 0.9,
    thinkSeconds: 0.6,
    misstepPercent: 7,
    urgencyWeight: 0,
    misjudgeSeconds: 3,
    foresees: false,
    dodges: false,
    runPercent: 10,
    reservePercent: 0,
    rests: false,
    restsEarly: false,
    watchPercent: 50,
    waryCells: 0,
    paces: false,
    boldPercent: 0,
  },
  regular: {
    noticeSeconds: 0.5,
    thinkSeconds: 0.4,
    misstepPercent: 3,
    urgencyWeight: 0.05,
    misjudgeSeconds: 1,
    batchSeconds: -0.5,
    foresees: true,
    dodges: true,
    runPercent: 50,
    reservePercent: 5,
    rests: true,
    restsEarly: false,
    watchPercent: 80,
    waryCells: 2,
    paces: false,
    boldPercent: 30,
  },
  expert: {
    noticeSeconds: 0.25,
    thinkSeconds: 0.12,
    misstepPercent: 1,
    urgencyWeight: 0.15,
    misjudgeSeconds: 0.2,
    batchSeconds: 0.1,
    foresees: true,
    dodges: true,
    runPercent: 100,
    reservePercent: 6,
    rests: true,
    restsEarly: true,
    watchPercent: 98,
    waryCells: 4,
    paces: true,
    boldPercent: 100,
  },
};
