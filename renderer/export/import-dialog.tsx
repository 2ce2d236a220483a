import { observer } from 'mobx-react-lite';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { type Campaign, campaignName } from '../../core/campaign/campaign';
import { folderOf, nameFault } from '../../core/campaign/paths';
import { HASH_MISMATCH } from '../../core/formats/bundle';
import { type Imported, NOT_UTF8, readImport, sizeRefusal } from '../../core/formats/import';
import { mergeInto } from '../../core/formats/merge';
import type { Catalogue } from '../../core/level/catalogue';
import { writeImport } from '../studio/files/import';
import { PictureFiles } from '../studio/picture-files';
import type { Studio } from '../studio/studio';
import { FileRows } from '../ui/boxed-list';
import { Checkbox, Labelled, Select, TextField } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import { useStudio } from '../ui/studio-context';
import { useStatus } from '../ui/use-status';
import { CauseList } from './cause-list';

/** No folder can have this name. */
const NEW_CAMPAIGN = '*';

interface Chosen {
  name: string;
  text: string;
  imported: Imported;
}

async function readChosen(file: File, catalogue: Catalogue): Promise<Chosen> {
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
  return { name, text, imported: readImport(text, catalogue) };
}

/** Names are compared without case, since some disks ignore it. */
function isTaken(campaigns: readonly Campaign[], name: string): boolean {
  return campaigns.some(({ folder }) => folder.toLowerCase() === name.toLowerCase());
}

function freeFolderName(campaigns: readonly Campaign[], fileName: string): string {
  const stem = fileName.replace(/(\.bundle)?\.\w+$/, '').slice(0, 70);
  const base = nameFault(stem) ? 'imported' : stem;
  let name = base;
  for (let number = 2; isTaken(campaigns, name); number++) name = `${base}-${number}`;
  return name;
}

/** A map goes back to the campaign that it came from; a bundle is a campaign of its own. */
function homeOf(campaigns: readonly Campaign[], { levels: [level], settings }: Imported): string {
  const home = campaigns.find(({ levels }) =>
    levels.some(({ checked }) => level && checked.level?.id === level.id),
  );
  return !settings && home ? home.folder : NEW_CAMPAIGN;
}

function plannedFiles({ changes, inTheWay }: ReturnType<typeof mergeInto>): { path: string; note: string }[] {
  return changes.map(({ from, to: { path } }) => {
    if (!from || !inTheWay.includes(from.path)) return { path, note: from ? 'unchanged' : 'new' };
    return { path, note: `replaces ${from.path === path ? 'what is there' : from.path}` };
  });
}

const ImportDialog = observer(function ImportDialog({
  close,
  dropped,
}: {
  close: () => void;
  dropped?: File;
}) {
  const studio = useStudio();
  const { name: projectName, files, campaigns, projects, catalogueAt } = studio.project;
  const catalogue = catalogueAt('');
  const [chosen, setChosen] = useState<Chosen>();
  const [ignoreHashes, setIgnoreHashes] = useState(false);
  const [into, setInto] = useState(NEW_CAMPAIGN);
  const [newFolder, setNewFolder] = useState('');
  const [status, busyWith] = useStatus();
  const choose = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    const read = await readChosen(file, catalogue);
    setChosen(read);
    setIgnoreHashes(false);
    setInto(homeOf(campaigns, read.imported));
    setNewFolder(freeFolderName(campaigns, file.name));
  };
  const chooseDropped = useEffectEvent(() => dropped && busyWith('Reading…', () => choose(dropped)));
  useEffect(() => chooseDropped(), []);

  const imported = useMemo(
    () => (chosen && ignoreHashes ? readImport(chosen.text, catalogue, { ignoreHashes }) : chosen?.imported),
    [chosen, catalogue, ignoreHashes],
  );
  const isNew = into === NEW_CAMPAIGN;
  const folder = isNew ? newFolder.trim() : into;
  const nameProblem = isNew
    ? (nameFault(folder) ?? (isTaken(campaigns, folder) ? `${folder} is a campaign already` : undefined))
    : undefined;
  const { lookUp } = studio.part(PictureFiles);
  const merge = useMemo(() => {
    if (!imported?.levels.length || nameProblem) return undefined;
    const present = [...files.values()].filter(({ path }) => folderOf(path) === folder);
    return mergeInto(folder, present, imported, { project: projects.at(folder), lookUp });
  }, [imported, nameProblem, folder, files, projects, lookUp]);
  const existing = campaigns.map((each) => [each.folder, campaignName(each, projectName)] as const);
  const obstacle = imported?.levels.length ? (nameProblem ?? merge?.clashes[0]) : undefined;
  return (
    <Dialog
      title="Import"
      wide
      onCancel={close}
      onSubmit={() =>
        merge && busyWith('Writing…', async () => (await writeImport(studio, merge)) && close())
      }
      status={{ fault: obstacle && `Cannot import: ${obstacle}.`, ...status }}
      cancel="Cancel"
      submit="Import"
      canSubmit={merge !== undefined && !obstacle}
    >
      {dropped && chosen?.name === dropped.name && <p>{dropped.name}</p>}
      <Labelled label="A bundle (.json), or a map saved in Tiled (.tmj)">
        <input
          className="import-file"
          type="file"
          accept=".json,.tmj"
          onChange={({ target }) => busyWith('Reading…', () => choose(target.files?.[0]))}
        />
      </Labelled>
      {chosen && imported && imported.problems.length > 0 && (
        <CauseList causes={imported.problems.map((problem) => ({ ...problem, file: chosen.name }))} />
      )}
      {chosen?.imported.problems.some(({ code }) => code === HASH_MISMATCH) && (
        <Checkbox checked={ignoreHashes} onChange={setIgnoreHashes}>
          Import the changed levels too, as drafts
        </Checkbox>
      )}
      {Boolean(imported?.levels.length) && (
        <div className="row">
          <Labelled label="Into">
            <Select
              value={into}
              onChange={setInto}
              options={[[NEW_CAMPAIGN, 'A new campaign'], ...existing]}
            />
          </Labelled>
          {isNew && (
            <TextField
              label="Name of its folder"
              value={newFolder}
              aria-invalid={Boolean(nameProblem)}
              onChange={setNewFolder}
            />
          )}
        </div>
      )}
      {merge && <FileRows files={plannedFiles(merge)} />}
    </Dialog>
  );
});

export function showImportDialog(studio: Studio, dropped?: File): Promise<void> {
  return showDialog(studio, (close) => <ImportDialog close={close} dropped={dropped} />);
}
