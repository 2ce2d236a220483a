import type { Shift } from '../../level/level';
import type { Template } from '../../level/level-kind';

export const SHIFT_TEMPLATES: Readonly<Record<'diner' | 'banquet', Template<Shift>>> = {
  diner: {
    kind: 'shift',
    formatVersion: 1,
    width: 12,
    height: 8,
    map: ['############', ...Array<string>(6).fill('#..........#'), '############'],
    player: { x: 3, y: 4, direction: 'left' },
    objects: [
      { id: 'entrance-1', type: 'entrance', x: 0, y: 4, height: 2 },
      { id: 'kitchen-1', type: 'kitchen', x: 5, y: 1, width: 3 },
      { id: 'table-1', type: 'table', x: 5, y: 5 },
      { id: 'table-2', type: 'table', x: 8, y: 5 },
    ],
    seed: 1,
    rules: {
      service: 'diner',
      timeLimitSeconds: 90,
      goal: 4,
      hearts: 3,
      guests: { maxActive: 4, pairPercent: 20 },
    },
  },
  banquet: {
    kind: 'shift',
    formatVersion: 1,
    width: 16,
    height: 11,
    map: ['################', ...Array<string>(9).fill('#..............#'), '################'],
    player: { x: 3, y: 3, direction: 'up' },
    objects: [
      { id: 'kitchen-1', type: 'kitchen', x: 1, y: 1, width: 3 },
      { id: 'bar-1', type: 'bar', x: 7, y: 1, width: 3 },
      { id: 'dj-1', type: 'dj', x: 12, y: 1, width: 2 },
      { id: 'dancefloor-1', type: 'dancefloor', x: 11, y: 3, width: 4, height: 3 },
      { id: 'table-1', type: 'table', x: 3, y: 6 },
      { id: 'table-2', type: 'table', x: 6, y: 5 },
      { id: 'table-3', type: 'table', x: 8, y: 7 },
      { id: 'dancer-1', type: 'dancer', x: 12, y: 4 },
      { id: 'boss-1', type: 'boss', x: 13, y: 9, direction: 'left', route: [{ x: 2, y: 9 }] },
    ],
    seed: 1,
    rules: {
      service: 'banquet',
      timeLimitSeconds: 75,
      goal: 8,
      hearts: 3,
      guests: { maxActive: 2, arrivalSeconds: 4 },
      boss: {},
      tips: {},
    },
  },
};
