import { type ReactElement, useMemo, useState } from 'react';
import { campaignName } from '../../core/campaign/campaign';
import { folderOf, isCampaignFile, nameFault } from '../../core/campaign/paths';
import { HASH_MISMATCH } from '../../core/formats/bundle';
import { type Imported, NOT_UTF8, readImport, sizeRefusal } from '../../core/formats/import';
import { type Merge, mergeInto } from '../../core/formats/merge';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { counted } from '../../core/wording';
import { commitOrFail } from '../files/commit';
import { documentAt, openLevelAt } from '../state/documents';
import { editText } from '../state/editing';
import { messageOf, notify } from '../state/notices';
import { savedCampaigns, useCampaigns, useProject } from '../state/project';
import { Button } from '../ui/button';
import { Dialog, showDialog } from '../ui/dialog';
import { CauseList, FileList, mayOverwrite } from './lists';

/** No folder can have this name. */
const NEW_CAMPAIGN = '*';

interface Chosen {
  name: string;
  text: string;
  imported: Imported;
}

async function readChosen(file: File): Promise<Chosen> {
  const { name, size } = file;
  const tooLarge = sizeRefusal(size);
  if (tooLarge) return { name, text: '', imported: tooLarge };
  const bytes = await file.arrayBuffer();
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return { name, text: '', imported: NOT_UTF8 };
  }
  return { name, text, imported: readImport(text, BUILT_IN_CATALOGUE) };
}

/** Some disks ignore case. */
function isTaken(name: string): boolean {
  return savedCampaigns().some(({ folder }) => folder.toLowerCase() === name.toLowerCase());
}

function freeFolderName(fileName: string): string {
  const stem = fileName.replace(/(\.bundle)?\.\w+$/, '').slice(0, 70);
  const base = nameFault(stem) ? 'imported' : stem;
  let name = base;
  for (let number = 2; isTaken(name); number++) name = `${base}-${number}`;
  return name;
}

/** A map goes back to the campaign that it came from; a bundle is a campaign of its own. */
function homeOf({ levels: [level], settings }: Imported): string {
  const home = savedCampaigns().find(({ levels }) =>
    levels.some(({ checked }) => level && checked.level?.id === level.id),
  );
  return !settings && home ? home.folder : NEW_CAMPAIGN;
}

async function write({ changes, inTheWay }: Merge): Promise<boolean> {
  const consequence =
    'Their present versions are kept as backups. In an open level, Undo brings back what it holds now.';
  if (inTheWay.length > 0 && !(await mayOverwrite(inTheWay, consequence))) return false;
  await commitOrFail(changes);
  for (const { from, to } of changes) {
    const open = documentAt(to.path);
    if (open && from && inTheWay.includes(from.path)) editText(open.key, 'Import', to.text);
  }
  const levels = changes.filter(({ to }) => !isCampaignFile(to.path));
  openLevelAt(levels[0]?.to.path ?? '');
  notify(`Imported ${counted(levels.length, 'level')}.`);
  return true;
}

function ImportDialog({ close }: { close: () => void }): ReactElement {
  const { name: projectName, files } = useProject();
  const campaigns = useCampaigns();
  const [chosen, setChosen] = useState<Chosen>();
  const [ignoreHashes, setIgnoreHashes] = useState(false);
  const [into, setInto] = useState(NEW_CAMPAIGN);
  const [newFolder, setNewFolder] = useState('');
  const [status, setStatus] = useState<{ busy?: string; fault?: string }>({});
  const fail = (error: unknown): void => setStatus({ fault: messageOf(error) });
  const choose = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    setStatus({ busy: 'Reading…' });
    const read = await readChosen(file);
    setChosen(read);
    setIgnoreHashes(false);
    setInto(homeOf(read.imported));
    setNewFolder(freeFolderName(file.name));
    setStatus({});
  };

  const imported = useMemo(
    () =>
      chosen && ignoreHashes
        ? readImport(chosen.text, BUILT_IN_CATALOGUE, { ignoreHashes })
        : chosen?.imported,
    [chosen, ignoreHashes],
  );
  const isNew = into === NEW_CAMPAIGN;
  const folder = isNew ? newFolder.trim() : into;
  const nameProblem = isNew
    ? (nameFault(folder) ?? (isTaken(folder) ? `${folder} is a campaign already` : undefined))
    : undefined;
  const merge = useMemo(() => {
    if (!imported?.levels.length || nameProblem) return undefined;
    return mergeInto(
      folder,
      [...files.values()].filter(({ path }) => folderOf(path) === folder),
      imported,
    );
  }, [imported, nameProblem, folder, files]);
  const obstacle = imported?.levels.length ? (nameProblem ?? merge?.clashes[0]) : undefined;
  const submit = (): void => {
    if (!merge) return;
    setStatus({ busy: 'Writing…' });
    write(merge).then((done) => (done ? close() : setStatus({})), fail);
  };

  return (
    <Dialog
      title="Import"
      wide
      onCancel={close}
      onSubmit={submit}
      actions={
        <>
          <p className={`grow export-status ${status.busy ? 'muted' : 'bad'}`} role="status">
            {status.busy ?? status.fault ?? (obstacle && `Cannot import: ${obstacle}.`)}
          </p>
          <Button onClick={close}>Cancel</Button>
          <Button look="primary" type="submit" disabled={!merge || Boolean(obstacle ?? status.busy)}>
            Import
          </Button>
        </>
      }
    >
      <label className="stacked-field">
        A bundle (.json), or a map saved in Tiled (.tmj)
        <input
          className="import-file"
          type="file"
          accept=".json,.tmj"
          onChange={(event) => void choose(event.target.files?.[0]).catch(fail)}
        />
      </label>
      {chosen && imported && imported.problems.length > 0 && (
        <CauseList causes={imported.problems.map((problem) => ({ ...problem, file: chosen.name }))} />
      )}
      {chosen?.imported.problems.some(({ code }) => code === HASH_MISMATCH) && (
        <label className="row">
          <input
            type="checkbox"
            checked={ignoreHashes}
            onChange={(event) => setIgnoreHashes(event.target.checked)}
          />
          Import the changed levels too, as drafts
        </label>
      )}
      {Boolean(imported?.levels.length) && (
        <div className="row">
          <label className="stacked-field grow">
            Into
            <select value={into} onChange={(event) => setInto(event.target.value)}>
              <option value={NEW_CAMPAIGN}>A new campaign</option>
              {campaigns.map((campaign) => (
                <option key={campaign.folder} value={campaign.folder}>
                  {campaignName(campaign, projectName)}
                </option>
              ))}
            </select>
          </label>
          {isNew && (
            <label className="stacked-field grow">
              Name of its folder
              <input
                value={newFolder}
                aria-invalid={Boolean(nameProblem)}
                onChange={(event) => setNewFolder(event.target.value)}
              />
            </label>
          )}
        </div>
      )}
      {merge && (
        <FileList
          files={merge.changes.map(({ from, to }) => ({
            path: to.path,
            note: from
              ? merge.inTheWay.includes(from.path)
                ? `replaces ${from.path === to.path ? 'what is there' : from.path}`
                : 'unchanged'
              : 'new',
          }))}
        />
      )}
    </Dialog>
  );
}

export function showImportDialog(): Promise<void> {
  return showDialog((close) => <ImportDialog close={() => close()} />);
}
