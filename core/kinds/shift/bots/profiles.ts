import type { BotName } from '../../../level/difficulty';

/** A model of a player. The figures are chosen, not measured on people. A trip lasts from one chore to the next. */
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
  /** The share of trips on which it thinks of filling a free hand. On the others it delivers first. */
  batchPercent: number;
  /** The detour, in seconds, that it makes for that; below 0, the counter must be nearer. */
  batchSeconds: number;
  /** The share of trips on which it goes ahead to a dish that is cooking or a table that will soon need it. */
  foreseePercent: number;
  /** The share of trips on which it walks round people, and does not push past. */
  dodgePercent: number;
  /** The share of trips on which it runs, and the energy above `lowPercent` that it needs to do so. */
  runPercent: number;
  reservePercent: number;
  /** The share of trips on which it stops, or goes for a snack, once it is tired. */
  restPercent: number;
  /** The share of trips on which it also spends its free moments on getting its energy back. */
  restEarlyPercent: number;
  /** The share of its stops in which it keeps an eye on the boss. */
  watchPercent: number;
  /** How far beyond the boss's range the bot starts fake work. */
  waryCells: number;
  /** The share of its stops in which it keeps moving if he is nearer than that. */
  pacePercent: number;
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
    batchPercent: 0,
    batchSeconds: -0.5,
    foreseePercent: 0,
    dodgePercent: 0,
    runPercent: 10,
    reservePercent: 0,
    restPercent: 0,
    restEarlyPercent: 0,
    watchPercent: 50,
    waryCells: 0,
    pacePercent: 0,
    boldPercent: 0,
  },
  regular: {
    noticeSeconds: 0.5,
    thinkSeconds: 0.4,
    misstepPercent: 3,
    urgencyWeight: 0.05,
    misjudgeSeconds: 1,
    batchPercent: 100,
    batchSeconds: -0.5,
    foreseePercent: 100,
    dodgePercent: 100,
    runPercent: 50,
    reservePercent: 5,
    restPercent: 100,
    restEarlyPercent: 0,
    watchPercent: 80,
    waryCells: 2,
    pacePercent: 0,
    boldPercent: 30,
  },
  expert: {
    noticeSeconds: 0.25,
    thinkSeconds: 0.12,
    misstepPercent: 1,
    urgencyWeight: 0.15,
    misjudgeSeconds: 0.2,
    batchPercent: 100,
    batchSeconds: 0.1,
    foreseePercent: 100,
    dodgePercent: 100,
    runPercent: 100,
    reservePercent: 6,
    restPercent: 100,
    restEarlyPercent: 100,
    watchPercent: 98,
    waryCells: 4,
    pacePercent: 100,
    boldPercent: 100,
  },
};
