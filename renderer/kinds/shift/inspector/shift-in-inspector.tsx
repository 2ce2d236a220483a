import type { ReactElement } from 'react';
import { type JsonPath, pathName, valueAt } from '../../../../core/json/value';
import { CYCLES_PER_SECOND } from '../../../../core/kinds/shift/engine/time';
import { MENU, serviceIn } from '../../../../core/kinds/shift/rule-lists';
import { eventsIn, timeLimitIn } from '../../../../core/kinds/shift/timeline-edits';
import type { Field } from '../../../../core/level/fields';
import type { Layout } from '../../../../core/level/layout';
import type { Stars } from '../../../../core/level/level';
import { Group } from '../../../inspector/schema-fields';
import type { FieldProps, KindInInspector } from '../../../inspector/subject';
import { eventInspector } from './event-inspector';
import { MenuSection } from './menu-section';

/** A table's fields that bear only on the guests whom the player serves. */
const OF_OWN_GUESTS = ['guestType', 'patiencePercent'];

/** A menu's items have their own cooking times and weights. */
const REPLACED_BY_MENU = ['rules.kitchen', 'rules.orders.waterPercent'];

/** Three stars first ask for this share of the time that par has to spare, since no person plays as par does. */
const STARS_MARGIN = 0.75;

function isUsed({ key, path, schema }: Field, at: JsonPath, { value }: Layout): boolean {
  const service = schema['x-service'];
  if (service && service !== serviceIn(value)) return false;
  if (REPLACED_BY_MENU.includes(pathName(path))) return MENU.entriesIn(value).length === 0;
  if (pathName(path) === 'rules.boss.entranceSeconds')
    return !eventsIn(value).some(({ type }) => type === 'boss');
  return !OF_OWN_GUESTS.includes(key) || !valueAt(value, [...at, 'waiter']);
}

/** Stars begin as time to spare, which every shift has. */
function StarsSection(props: FieldProps): ReactElement {
  const { session, layout } = props;
  const firstValue = (): Stars => {
    const limit = timeLimitIn(layout.value);
    const par = session.bestWin && session.bestWin.cycles / CYCLES_PER_SECOND;
    const spare = Math.max(2, Math.floor((limit - (par ?? limit / 2)) * STARS_MARGIN));
    return { for: 'seconds-left', one: 0, two: Math.floor(spare / 2), three: spare };
  };
  return <Group {...props} firstValue={firstValue} />;
}

export const shiftInInspector: KindInInspector = {
  keysAfterRules: ['stars'],
  isUsed,
  controls: new Map([
    [pathName(MENU.path), MenuSection],
    ['stars', StarsSection],
  ]),
  entryInspector: eventInspector,
};
