import type { ReactElement } from 'react';
import { Swatch } from '../../../canvas/swatch';
import { drawIcon, type IconName } from './icons';

/** An icon outside the hall. `size` is in CSS pixels. */
export function ItemPicture({ icon, size }: { icon: IconName; size: number }): ReactElement {
  return <Swatch size={size} draw={(pen) => drawIcon(pen, icon, 0.5, 0.5, 0.8)} />;
}
