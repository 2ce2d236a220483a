import './compare.css';
import { ArrowLeftRight, Plus } from 'lucide-react';
import { reaction } from 'mobx';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useEffect } from 'react';
import type { Backup } from '../../core/host/host';
import type { LevelDocument } from '../studio/document';
import { restoreVersion } from '../studio/files/restore';
import { swapIn } from '../studio/files/swap-variant';
import { deleteVariant, restoreVariant } from '../studio/files/variants';
import type { Studio } from '../studio/studio';
import { Button } from '../ui/button';
import { Dialog, showDialog } from '../ui/dialog';
import { Guarded } from '../ui/guarded';
import { useStudio } from '../ui/studio-context';
import { useStatus } from '../ui/use-status';
import { CHOICE_KEYS, Comparison } from './comparison';
import { showKeepDialog, showRenameVariantDialog } from './name-dialog';
import { SideBySide } from './side-by-side';

/** A native list, which has the arrow keys and typing ahead, and takes thousands of rows. */
const ChoiceList = observer(function ChoiceList({ comparison }: { comparison: Comparison }) {
  return (
    <select
      className="grow"
      aria-label="Compare with"
      size={2}
      value={comparison.chosen?.key ?? ''}
      onChange={({ target }) => comparison.choose(target.value)}
    >
      {comparison.groups.map(({ title, choices }) => (
        <optgroup key={choices[0]?.key} label={title}>
          {choices.map(({ key, name, note }) => (
            <option key={key} value={key} title={name}>
              {note ? `${name} (${note})` : name}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
});

interface Props {
  comparison: Comparison;
  close: () => void;
  /** Is aborted when the view closes. */
  signal: AbortSignal;
}

const CompareDialog = observer(function CompareDialog({ comparison, close, signal }: Props) {
  const studio = useStudio();
  const { document, chosen, other, variants, fault } = comparison;
  const [status, start] = useStatus();
  useEffect(() => {
    // The host does not report changes of variants, and another program can make them only while this window is behind.
    const read = (): void => void comparison.read();
    window.addEventListener('focus', read);
    return () => window.removeEventListener('focus', read);
  }, [comparison]);

  const action = (label: string, busy: string, work: () => Promise<unknown>, more = {}): ReactNode => (
    <Button
      key={label}
      aria-disabled={status.busy !== undefined}
      onClick={() => {
        if (status.busy !== undefined) return;
        if (chosen) comparison.choose(chosen.key);
        start(busy, () => work().finally(() => comparison.read()));
      }}
      {...more}
    >
      {label}
    </Button>
  );
  const keep = async (): Promise<void> => {
    const path = await showKeepDialog(studio, document);
    if (path) comparison.choose(CHOICE_KEYS.variant(path));
  };
  const actionsOfChosen = (): ReactNode => {
    if (chosen?.source === 'deleted')
      return action('Restore the variant', 'Restoring…', () =>
        restoreVariant(studio, document, chosen.variant),
      );
    if (chosen?.source === 'version') {
      const restore = (): void => {
        restoreVersion(document, chosen);
        close();
      };
      return (
        <Button
          look="primary"
          title="Make the level like the one on the left, as an edit that can be undone"
          onClick={restore}
        >
          Restore
        </Button>
      );
    }
    if (chosen?.source !== 'variant') return [];
    const { variant } = chosen;
    const swap = (): Promise<unknown> =>
      swapIn(studio, document, variant, signal).then((isDone) => isDone && close());
    const title = 'Save this variant as the level, and keep what is there as a variant';
    return [
      action('Delete', 'Deleting…', () => deleteVariant(studio, document, variant)),
      other && action('Rename…', '', () => showRenameVariantDialog(studio, document, variant, variants)),
      other && action('Swap in', 'Finding its par…', swap, { look: 'primary', icon: ArrowLeftRight, title }),
    ];
  };
  const brokenVariant = chosen && 'variant' in chosen && chosen.variant.fault;
  return (
    <Dialog
      title="Compare"
      onCancel={close}
      cancel="Close"
      status={{ fault, ...status }}
      actions={actionsOfChosen()}
    >
      <div className="compare">
        <div className="column compare-choices">
          <ChoiceList comparison={comparison} />
          {action('Keep as a variant…', '', keep, {
            icon: Plus,
            title: 'Keep the level as it is now under a name',
          })}
        </div>
        <Guarded name="comparison">
          {chosen && other ? (
            <SideBySide comparison={comparison} chosen={chosen} other={other} />
          ) : (
            <p className="empty">
              {brokenVariant
                ? `This variant cannot be read. ${brokenVariant}.`
                : 'There is nothing to compare with yet. Keep the level as a variant, try a change, and come back.'}
            </p>
          )}
        </Guarded>
      </div>
    </Dialog>
  );
});

/** `other` is a saved version, or the path of another level. The view closes with the level's tab. */
export async function showCompareDialog(
  studio: Studio,
  document: LevelDocument,
  other?: Backup | string,
): Promise<void> {
  const key = typeof other === 'string' ? CHOICE_KEYS.level(other) : other && CHOICE_KEYS.version(other);
  const comparison = new Comparison(studio, document, key);
  const closing = new AbortController();
  const { signal } = closing;
  await comparison.read();
  await showDialog(studio, (close) => {
    reaction(
      () => studio.tabs.documents.includes(document),
      () => close(),
      { signal },
    );
    return <CompareDialog comparison={comparison} close={() => close()} signal={signal} />;
  });
  closing.abort();
}
