// The legend on the start and pause screens, which explains the signs that this level uses.
import type { ReactElement } from 'react';
import type { MenuItem } from '../../../../core/level/level';
import { capitalised } from '../../../../core/wording';
import type { IconName } from '../art/icons';
import { ItemPicture } from '../art/item-picture';
import type { HallInfo } from '../run/hall-info';

const ICON_PIXELS = 26;

/** A longer menu is given by counter, so that the card keeps its buttons in view. */
const MOST_ITEMS_NAMED = 6;

type Item = Required<MenuItem>;
type Entry = [applies: unknown, icons: IconName[], text: string];

function entriesOf({ rules, counters, layout, hasBoss }: HallInfo): [IconName[], string][] {
  const { guests, service, tips, menu = [] } = rules;
  const isDiner = service === 'diner';
  const isStrict = rules.boss?.idling === 'standing-or-pacing';
  const counterOf = (item: string): string | undefined =>
    counters.find(({ stock }) => stock.includes(item))?.name;
  const stocked = (item: IconName): boolean => counterOf(item) !== undefined;
  const usual = (items: IconName[], text: string): Entry => [
    menu.length === 0 && items.some(stocked),
    items.filter(stocked),
    text,
  ];
  const named = ({ name, icon }: Item): Entry => [
    true,
    [icon],
    `${capitalised(name)}, from the ${counterOf(name)}`,
  ];
  const allFrom = (counter: string): Entry => {
    const icons = new Set(menu.filter(({ name }) => counterOf(name) === counter).map(({ icon }) => icon));
    return [icons.size > 0, [...icons], `From the ${counter}`];
  };
  const comes = (type: 'calm' | 'impatient' | 'vip'): boolean =>
    guests[`${type}Percent`] > 0 || layout.objects.some(({ fields }) => fields.guestType === type);
  const entries: Entry[] = [
    [isDiner, ['menu', 'order'], 'Choosing, then ready to order'],
    [isDiner && menu.length === 0, ['pot', 'dish'], 'Cooking, then ready to carry'],
    [menu.some(({ cookSeconds }) => cookSeconds > 0), ['pot'], 'Cooking: wait until its ring is full'],
    [isDiner, ['payment'], 'Waiting to pay'],
    ...(menu.length > MOST_ITEMS_NAMED ? ['kitchen', 'bar', 'station'].map(allFrom) : menu.map(named)),
    usual(['meat', 'dessert'], 'From the kitchen'),
    usual(['water', 'drink'], 'From the bar'),
    [stocked('cutlery'), ['cutlery'], 'Cutlery, from its station'],
    [stocked('cigar-cutter'), ['cigar-cutter'], 'Cigar cutter, from its station'],
    [comes('calm'), ['calm'], 'A calm guest'],
    [comes('impatient'), ['impatient'], 'An impatient guest'],
    [comes('vip'), ['vip'], 'A VIP, who expects more'],
    [tips, ['coin'], 'A tip: take it before it goes'],
    [hasBoss, ['eye'], 'The boss sees you'],
    [
      hasBoss,
      ['polish'],
      isStrict ? 'Look busy whenever nobody needs you' : 'Look busy: start before he sees you',
    ],
  ];
  return entries.filter(([applies]) => applies).map(([, icons, text]) => [icons, text]);
}

export function Legend({ hall }: { hall: HallInfo }): ReactElement {
  return (
    <ul className="plain-list play-legend" aria-label="Signs">
      {entriesOf(hall).map(([icons, text]) => (
        <li key={text} className="row">
          {icons.map((name) => (
            <ItemPicture key={name} icon={name} size={ICON_PIXELS} />
          ))}
          {text}
        </li>
      ))}
    </ul>
  );
}
