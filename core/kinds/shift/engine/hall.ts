import type { ResolvedRules } from '../defaults';
import { mechanicsOf } from '../mechanics/list';
import { BANQUET } from '../services/banquet';
import { DINER } from '../services/diner';
import { HallLayout } from './layout';
import type { Run } from './run';
import type { Service } from './service';

export function serviceOf({ service }: ResolvedRules): Service<Run> {
  return { diner: DINER, banquet: BANQUET }[service];
}

/** A level made ready to be played. No run changes it. */
export class Hall extends HallLayout {
  readonly service = serviceOf(this.rules);
  readonly mechanics = mechanicsOf(this.rules, this.level);
}
