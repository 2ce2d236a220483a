import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Services } from '../studio/services';
import { Button } from './button';
import { Dialog, showDialog } from './dialog';

interface List<Item> {
  title: string;
  items: readonly Item[];
  label: (item: Item) => ReactNode;
  /** Shown where there are no items. */
  none?: string;
}

/** Resolves with the item that the designer picks, or with nothing if they cancel. */
export function chooseFromList<Item>(studio: Services, list: List<Item>): Promise<Item | undefined> {
  const { title, items, label, none } = list;
  return showDialog<Item>(studio, (close) => (
    <Dialog title={title} onCancel={close} cancel="Cancel">
      <div className="choice-list box">
        {items.length === 0 && <p className="empty">{none}</p>}
        {items.map((item, index) => (
          <Button key={index} look="quiet" icon={History} onClick={() => close(item)}>
            {label(item)}
          </Button>
        ))}
      </div>
    </Dialog>
  ));
}
