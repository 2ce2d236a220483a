import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Services } from '../studio/services';
import { Button } from './button';
import { Dialog, showDialog } from './dialog';

interface List<Item> {
  title: string;
  items: readonly Item[];
  label: (item: Item) => ReactNode;
  /** Shown at the right, in full however long the label is. */
  note?: (item: Item) => string;
  /** Shown where there are no items. */
  none?: string;
}

/** Resolves with the item that the designer picks, or with nothing if they cancel. */
export function chooseFromList<Item>(studio: Services, list: List<Item>): Promise<Item | undefined> {
  const { title, items, label, note, none } = list;
  return showDialog<Item>(studio, (close) => (
    <Dialog title={title} onCancel={close} cancel="Cancel">
      <div className="stack box choice-list">
        {items.length === 0 && <p className="empty">{none}</p>}
        {items.map((item, index) => (
          <Button key={index} look="quiet" icon={History} onClick={() => close(item)}>
            <span className="grow ellipsis">{label(item)}</span>
            {note && <span className="muted">{note(item)}</span>}
          </Button>
        ))}
      </div>
    </Dialog>
  ));
}
