import { FolderOpen, TriangleAlert } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { type Campaign, campaignName } from '../../core/campaign/campaign';
import { folderOf, isCampaignFile, nameOf } from '../../core/campaign/paths';
import { type Cause, filesOf, FORMATS, holdsKind, planExport } from '../../core/formats/export';
import type { ExportFormat } from '../../core/formats/format';
import { kindOf } from '../../core/kinds/kind-of';
import { counted } from '../../core/wording';
import { pickFolder } from '../files/folder-picker';
import { saveAll } from '../files/save';
import { folderOnShow, isUnsaved, openLevel, useDocuments } from '../state/documents';
import { host } from '../state/host';
import { messageOf, notify } from '../state/notices';
import { preference, setPreference } from '../state/preferences';
import { storedFile, useCampaigns, useProject } from '../state/project';
import { reveal } from '../state/selection';
import { Button, IconButton } from '../ui/button';
import { Dialog, showDialog } from '../ui/dialog';
import { CauseList, FileList, mayOverwrite } from './lists';
import { paint } from './paint';

/** Each campaign remembers where each format last went. At first that is beside the project, where it is not taken for levels. */
function lastFolder(key: string, format: ExportFormat, folderName: string): string {
  const remembered = preference(key);
  if (typeof remembered === 'string') return remembered;
  const { folder } = useProject.getState();
  return [`${folder}-export`, folderName, format.name].join(folder.includes('\\') ? '\\' : '/');
}

function FormatChoices({
  campaign,
  chosen,
  onChoose,
}: {
  campaign: Campaign;
  chosen: ExportFormat;
  onChoose: (format: ExportFormat) => void;
}): ReactElement {
  const kinds = new Set(campaign.levels.map(({ checked }) => kindOf(checked.value)));
  return (
    <div className="export-formats" role="radiogroup" aria-label="Format">
      {FORMATS.map((format) => (
        <label key={format.name} className="row">
          <input type="radio" name="format" checked={format === chosen} onChange={() => onChoose(format)} />
          {format.label}
          {[...kinds].some((kind) => !holdsKind(format, kind)) && (
            <span className="muted">{format.kinds?.map(({ name }) => name).join('s, ')}s only</span>
          )}
        </label>
      ))}
    </div>
  );
}

function ExportDialog({
  campaign,
  campaigns,
  onCampaign,
  close,
}: {
  campaign: Campaign;
  campaigns: Campaign[];
  onCampaign: (folder: string) => void;
  close: () => void;
}): ReactElement {
  const project = useProject();
  const [format, setFormat] = useState(
    FORMATS.find(({ name }) => name === preference('exportFormat')) ?? FORMATS[0],
  );
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [status, setStatus] = useState<{ busy?: string; fault?: string }>({});
  const folderName = nameOf(campaign.folder) || project.name;
  const { causes, outputs } = useMemo(
    () => planExport(campaign, folderName, format),
    [campaign, folderName, format],
  );
  const unsaved = useDocuments(({ documents }) => documents).filter(
    (document) => folderOf(document.path) === campaign.folder && isUnsaved(document),
  );
  const folderKey = `export:${format.name}:${project.folder}/${campaign.folder}`;
  const folder = typed[folderKey] ?? lastFolder(folderKey, format, folderName);
  const setFolder = (text: string | undefined): void => setTyped({ ...typed, [folderKey]: text ?? folder });

  const busyWith = (busy: string, work: () => Promise<unknown>): void => {
    setStatus({ busy });
    work().then(
      () => setStatus({}),
      (error: unknown) => setStatus({ fault: messageOf(error) }),
    );
  };
  const write = async (): Promise<void> => {
    const [target, files] = [folder.trim(), await filesOf(outputs, paint)];
    const { inTheWay } = await host.writeOutput(target, files, false);
    if (inTheWay.length > 0) {
      if (!(await mayOverwrite(inTheWay, `What these hold now in ${target} will be lost.`))) return;
      await host.writeOutput(target, files, true);
    }
    setPreference('exportFormat', format.name);
    setPreference(folderKey, target);
    notify(`Exported ${counted(files.length, 'file')} to ${target}.`);
    close();
  };
  const open = (cause: Cause): void => {
    const file = storedFile(cause.file);
    if (!file || isCampaignFile(file.path)) return;
    close();
    openLevel(file);
    reveal({ cell: cause.cell, span: cause });
  };

  return (
    <Dialog
      title="Export"
      wide
      onCancel={close}
      onSubmit={() => busyWith('Writing…', write)}
      actions={
        <>
          <p className={`grow export-status ${status.fault ? 'bad' : 'muted'}`} role="status">
            {status.fault ?? status.busy}
          </p>
          <Button onClick={close}>Cancel</Button>
          <Button
            look="primary"
            type="submit"
            disabled={causes.length > 0 || !folder.trim() || Boolean(status.busy)}
          >
            {unsaved.length > 0 ? 'Export as last saved' : 'Export'}
          </Button>
        </>
      }
    >
      <label className="stacked-field">
        Campaign
        <select value={campaign.folder} onChange={(event) => onCampaign(event.target.value)}>
          {campaigns.map((option) => (
            <option key={option.folder} value={option.folder}>
              {campaignName(option, project.name)} ({counted(option.levels.length, 'level')})
            </option>
          ))}
        </select>
      </label>
      <FormatChoices campaign={campaign} chosen={format} onChoose={setFormat} />
      <p>
        {format.writes} <span className="muted">It leaves out {format.leavesOut}.</span>
      </p>
      <div className="row">
        <label className="row grow">
          Into the folder
          <input className="grow" value={folder} onChange={(event) => setFolder(event.target.value)} />
        </label>
        <IconButton
          icon={FolderOpen}
          label="Choose a folder"
          onClick={() => busyWith('Choosing…', () => pickFolder('Export into').then(setFolder))}
        />
      </div>
      {unsaved.length > 0 && (
        <div className="row export-unsaved">
          <TriangleAlert className="warn" aria-hidden />
          <span className="grow">
            Unsaved edits are not exported: {unsaved.map(({ path }) => nameOf(path)).join(', ')}.
          </span>
          <Button disabled={Boolean(status.busy)} onClick={() => busyWith('Saving…', () => saveAll(unsaved))}>
            Save first
          </Button>
        </div>
      )}
      {causes.length > 0 ? (
        <>
          <h3 className="export-heading">Nothing can be written: {counted(causes.length, 'error')}</h3>
          <CauseList causes={causes} onOpen={open} />
        </>
      ) : (
        <>
          <h3 className="export-heading">
            Every solution replays to its par. {counted(outputs.length, 'file')} will be written:
          </h3>
          <FileList files={outputs} />
        </>
      )}
    </Dialog>
  );
}

function ExportOfCampaign({ close }: { close: () => void }): ReactElement | undefined {
  const campaigns = useCampaigns();
  const [folder, setFolder] = useState(folderOnShow() ?? '');
  const campaign = campaigns.find((known) => known.folder === folder) ?? campaigns[0];
  return (
    campaign && (
      <ExportDialog campaign={campaign} campaigns={campaigns} onCampaign={setFolder} close={close} />
    )
  );
}

export function showExportDialog(): Promise<void> {
  return showDialog((close) => <ExportOfCampaign close={() => close()} />);
}
