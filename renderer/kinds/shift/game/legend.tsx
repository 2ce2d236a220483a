// The legend on the start and pause screens, which explains the signs that this level uses.
import type { ReactElement } from 'react';
import { Swatch } from '../../../canvas/swatch';
import { drawIcon, type IconName } from '../art/icons';
import type { HallInfo } from '../run/hall-info';

const ICON_PIXELS = 26;

function entriesOf({ rules, counters, hasBoss }: HallInfo): [IconName[], string][] {
  const { guests, service, tips } = rules;
  const isDiner = service === 'diner';
  const stocked = (item: IconName): boolean =>
    counters.some(({ stock }) => stock.some((each) => each === item));
  const entries: [unknown, IconName[], string][] = [
    [isDiner, ['menu', 'order'], 'Choosing, then ready to order'],
    [isDiner, ['pot', 'dish'], 'Cooking, then ready to carry'],
    [isDiner, ['payment'], 'Waiting to pay'],
    [stocked('meat'), ['meat', 'dessert'], 'From the kitchen'],
    [!isDiner && stocked('water'), ['water', 'drink'], 'From the bar'],
    [stocked('cutlery'), ['cutlery'], 'Cutlery, from its station'],
    [stocked('cigar-cutter'), ['cigar-cutter'], 'Cigar cutter, from its station'],
    [guests.calmPercent > 0, ['calm'], 'A calm guest'],
    [guests.impatientPercent > 0, ['impatient'], 'An impatient guest'],
    [guests.vipPercent > 0, ['vip'], 'A VIP, who expects more'],
    [tips, ['coin'], 'A tip: take it before it goes'],
    [hasBoss, ['eye'], 'The boss sees you'],
    [hasBoss, ['polish'], 'Fake work: start before he looks'],
  ];
  return entries.filter(([applies]) => applies).map(([, icons, text]) => [icons, text]);
}

export function Legend({ hall }: { hall: HallInfo }): ReactElement {
  return (
    <ul className="plain-list play-legend" aria-label="Signs">
      {entriesOf(hall).map(([icons, text]) => (
        <li key={text} className="row">
          {icons.map((name) => (
            <Swatch key={name} size={ICON_PIXELS} draw={(pen) => drawIcon(pen, name, 0.5, 0.5, 0.8)} />
          ))}
          {text}
        </li>
      ))}
    </ul>
  );
}
