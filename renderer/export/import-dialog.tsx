import './import.css';
import { FolderOpen } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { campaignName } from '../../core/campaign/campaign';
import { nameOf } from '../../core/campaign/paths';
import type { Merge } from '../../core/formats/merge';
import { KINDS } from '../../core/kinds';
import { isError } from '../../core/level/problem';
import { capitalised, counted } from '../../core/wording';
import { ImportForm, NEW_CAMPAIGN } from '../studio/files/import-form';
import type { PickedFile } from '../studio/files/picked-files';
import type { Studio } from '../studio/studio';
import { FileRows } from '../ui/boxed-list';
import { Button } from '../ui/button';
import { Checkbox, Labelled, Select, TextField } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import { useStudio } from '../ui/studio-context';
import { useStatus } from '../ui/use-status';
import { CauseList } from './cause-list';
import { ImportPreview } from './import-preview';
import { MappingRules } from './mapping-rules';
import { askForFiles, PAGE_TOOLS, picked } from './pick-files';

const MOST_NAMES = 4;

/** While the dialog is open, files that are dropped anywhere go to it. */
export class ImportDrops {
  take?: (files: readonly PickedFile[]) => void;

  listen(take: ImportDrops['take']): () => void {
    this.take = take;
    return () => (this.take = undefined);
  }
}

function plannedFiles({ changes, inTheWay }: Merge): { path: string; note: string }[] {
  const replaced = new Set(inTheWay);
  return changes.map(({ from, to: { path } }) => {
    if (!from || !replaced.has(from.path)) return { path, note: from ? 'unchanged' : 'new' };
    return { path, note: `replaces ${from.path === path ? 'what is there' : from.path}` };
  });
}

function namesOf(paths: readonly string[]): string {
  const more = paths.length > MOST_NAMES ? ` and ${paths.length - MOST_NAMES} more` : '';
  return paths.slice(0, MOST_NAMES).map(nameOf).join(', ') + more;
}

function MissingFiles({
  paths,
  supply,
}: {
  paths: readonly string[];
  supply: (files: PickedFile[]) => void;
}): ReactElement {
  return (
    <div className="row wrap export-unsaved" role="group" aria-label="Missing files">
      <span className="grow">
        Also needed: <b>{namesOf(paths)}</b>. Drop {paths.length > 1 ? 'them' : 'it'} here, or the whole
        folder.
      </span>
      <Button onClick={() => askForFiles('files', supply)}>Add files…</Button>
      <Button onClick={() => askForFiles('folder', supply)}>Add a folder…</Button>
    </div>
  );
}

const Destination = observer(function Destination({ form }: { form: ImportForm }) {
  const { name: projectName, campaigns } = useStudio().project;
  const { into, newFolder } = form.choices;
  const existing = campaigns.map((each) => [each.folder, campaignName(each, projectName)] as const);
  const kind = form.plan?.mapped?.setting.kind;
  return (
    <div className="row">
      <Labelled label="Into">
        <Select
          value={into}
          onChange={(folder) => form.set({ into: folder })}
          options={[[NEW_CAMPAIGN, 'A new campaign'], ...existing]}
        />
      </Labelled>
      {into === NEW_CAMPAIGN && (
        <TextField
          label="Name of its folder"
          value={newFolder}
          aria-invalid={Boolean(form.nameProblem)}
          onChange={(name) => form.set({ newFolder: name })}
        />
      )}
      {kind && (
        <Labelled label="Kind of level">
          <Select
            value={kind.name}
            onChange={(name) => form.set({ kind: KINDS.find((each) => each.name === name) })}
            options={KINDS.map(({ name }) => [name, capitalised(name)] as const)}
          />
        </Labelled>
      )}
    </div>
  );
});

/** Beside a preview, the lists are folded away unless something is refused. */
const Outcome = observer(function Outcome({ form }: { form: ImportForm }) {
  const { plan, merge } = form;
  const causes = plan?.causes.toSorted((a, b) => Number(isError(b)) - Number(isError(a))) ?? [];
  const lists = (
    <>
      {causes.length > 0 && <CauseList causes={causes} />}
      {form.hasHashMismatch && (
        <Checkbox checked={form.choices.ignoreHashes} onChange={(ignoreHashes) => form.set({ ignoreHashes })}>
          Import the changed levels too, as drafts
        </Checkbox>
      )}
    </>
  );
  const files = merge && <FileRows files={plannedFiles(merge)} />;
  if (!form.opened?.maps.length)
    return (
      <>
        {lists}
        {Boolean(plan?.imported.levels.length) && <Destination form={form} />}
        {files}
      </>
    );
  return (
    <>
      <Destination form={form} />
      {plan?.mapped?.hasNamesakes && (
        <Checkbox checked={Boolean(form.choices.keepBoth)} onChange={(keepBoth) => form.set({ keepBoth })}>
          Keep both: do not replace the level that came from a map of the same name
        </Checkbox>
      )}
      <div className="import-mapping">
        <ImportPreview form={form} />
        <MappingRules form={form} />
      </div>
      <div className="column import-notes">{lists}</div>
      {merge && (
        <details>
          <summary>
            Writes {counted(merge.changes.length, 'file')}, with{' '}
            {counted(plan?.imported.levels.length ?? 0, 'level')}
            {merge.inTheWay.length > 0 && `, and replaces ${namesOf(merge.inTheWay)}`}
          </summary>
          {files}
        </details>
      )}
    </>
  );
});

const ProgressBar = observer(function ProgressBar({ form }: { form: ImportForm }) {
  const { progress } = form;
  return (
    progress && <progress className="import-progress" aria-label={progress.doing} value={progress.done} />
  );
});

const ImportDialog = observer(function ImportDialog({
  close,
  dropped,
}: {
  close: () => void;
  dropped?: readonly PickedFile[];
}) {
  const studio = useStudio();
  const [form] = useState(() => new ImportForm(studio, PAGE_TOOLS));
  const [status, busyWith] = useStatus();
  const choose = (files: readonly PickedFile[]): void => {
    if (files.length > 0 && !form.isWriting) busyWith('Reading…', () => form.choose(files));
  };
  const start = useEffectEvent(() => {
    choose(dropped ?? []);
    return studio.part(ImportDrops).listen(choose);
  });
  useEffect(() => start(), []);
  useEffect(() => form.workInBackground(), [form]);
  const { obstacle, named, missing, canCancel, isWriting } = form;
  const busy = form.doing ?? status.busy;
  const fault = status.fault ?? form.fault ?? (obstacle && `Cannot import: ${obstacle}.`);
  return (
    <Dialog
      title="Import"
      wide
      onCancel={() => {
        if (!canCancel) return;
        form.cancel();
        close();
      }}
      onSubmit={() => busy ?? busyWith('Writing…', async () => (await form.write()) && close())}
      status={{ busy, fault }}
      cancel="Cancel"
      canCancel={canCancel}
      submit="Import"
      canSubmit={form.merge !== undefined && !obstacle}
    >
      <div className="row" inert={isWriting}>
        <label className="button import-choose">
          Choose files…
          <input
            type="file"
            multiple
            onChange={({ target }) => {
              choose(Array.from(target.files ?? [], (file) => picked(file)));
              // So that the same file can be chosen again once it is mended.
              target.value = '';
            }}
          />
        </label>
        <Button icon={FolderOpen} onClick={() => askForFiles('folder', choose)}>
          Choose a folder…
        </Button>
        <span className="grow">{namesOf(named)}</span>
      </div>
      {named.length === 0 && (
        <p className="muted">
          Choose or drop maps of Tiled (.tmx, .tmj) or LDtk (.ldtk), or a bundle (.json). With a map's whole
          folder, its tilesets and pictures come too.
        </p>
      )}
      {missing.length > 0 && (
        <MissingFiles paths={missing} supply={(files) => busyWith('Reading…', () => form.supply(files))} />
      )}
      {!isWriting && <Outcome form={form} />}
      <ProgressBar form={form} />
    </Dialog>
  );
});

export function showImportDialog(studio: Studio, dropped?: readonly PickedFile[]): Promise<void> {
  return showDialog(studio, (close) => <ImportDialog close={close} dropped={dropped} />);
}
