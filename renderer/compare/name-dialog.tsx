import { type ReactElement, useState } from 'react';
import { freeVariantName, type Variant, variantNameFault } from '../../core/campaign/variants';
import { capitalised } from '../../core/wording';
import type { LevelDocument } from '../studio/document';
import { keepVariant, renameVariant, variantsOf } from '../studio/files/variants';
import type { Studio } from '../studio/studio';
import { TextField } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import { useStatus } from '../ui/use-status';

interface Naming {
  title: string;
  submit: string;
  help?: string;
  name: string;
  others: readonly Variant[];
  /** Resolves with the variant's path. */
  write: (name: string) => Promise<string>;
}

function NameDialog({ naming, close }: { naming: Naming; close: (path?: string) => void }): ReactElement {
  const { title, submit, help, others, write } = naming;
  const [typed, setTyped] = useState(naming.name);
  const [status, start] = useStatus();
  const fault = variantNameFault(typed.trim(), others);
  return (
    <Dialog
      title={title}
      onCancel={close}
      onSubmit={() => start('Writing…', () => write(typed.trim()).then(close))}
      cancel="Cancel"
      submit={submit}
      canSubmit={!fault}
      status={status}
    >
      <TextField label="Name" value={typed} aria-invalid={fault !== undefined} onChange={setTyped} />
      <p className={fault ? 'bad' : 'muted'} role="status">
        {fault ? `${capitalised(fault)}.` : help}
      </p>
    </Dialog>
  );
}

function askName(studio: Studio, naming: Naming): Promise<string | undefined> {
  return showDialog<string>(studio, (close) => <NameDialog naming={naming} close={close} />);
}

/** Resolves with the new variant's path, or with nothing if the designer cancels. */
export async function showKeepDialog(studio: Studio, document: LevelDocument): Promise<string | undefined> {
  const { kept } = await variantsOf(studio, document);
  return askName(studio, {
    title: 'Keep as a variant',
    submit: 'Keep',
    help: 'The level as it is now, with any unsaved edits, is kept under this name. It stays out of the campaign until you swap it in.',
    name: freeVariantName(`Variant ${kept.length + 1}`, kept),
    others: kept,
    write: (name) => keepVariant(studio, document, name),
  });
}

export function showRenameVariantDialog(
  studio: Studio,
  document: LevelDocument,
  variant: Variant,
  all: readonly Variant[],
): Promise<unknown> {
  return askName(studio, {
    title: 'Rename variant',
    submit: 'Rename',
    name: variant.name,
    others: all.filter((other) => other !== variant),
    write: (name) => renameVariant(studio, document, variant, name).then(() => variant.file.path),
  });
}
