import { FolderOpen, TriangleAlert } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { type Campaign, campaignName } from '../../core/campaign/campaign';
import { folderOf, isCampaignFile, nameOf } from '../../core/campaign/paths';
import { type Cause, filesOf, FORMATS, holdsKind, planExport } from '../../core/formats/export';
import type { ExportFormat } from '../../core/formats/format';
import { counted } from '../../core/wording';
import { pickFolder } from '../files/folder-picker';
import { OwedPars } from '../studio/files/find-par';
import { mayOverwrite } from '../studio/files/import';
import { saveAll } from '../studio/files/save';
import type { Studio } from '../studio/studio';
import { FileRows } from '../ui/boxed-list';
import { Button, IconButton } from '../ui/button';
import { Labelled, Select } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import { useStudio } from '../ui/studio-context';
import { useStatus } from '../ui/use-status';
import { CauseList } from './cause-list';
import { EXPORT_TOOLS } from './tools';
import { useExportSource } from './use-export-source';

/** The first export goes beside the project, where its files are not taken for levels. */
function defaultFolder(projectFolder: string, folderName: string, format: ExportFormat): string {
  return below(`${projectFolder}-export`, folderName, format.name);
}

function below(folder: string, ...names: string[]): string {
  return [folder, ...names].join(folder.includes('\\') ? '\\' : '/');
}

/** Makes the dialog one for a single format, of a single file, in words of its own. */
export interface ExportPurpose {
  format: ExportFormat;
  title: string;
  submit: string;
  explanation: ReactNode;
  /** The notice once the file is written. */
  done: (file: string) => string;
}

interface FormatChoicesProps {
  campaign: Campaign;
  chosen: ExportFormat;
  onChoose: (format: ExportFormat) => void;
}

function FormatChoices({ campaign, chosen, onChoose }: FormatChoicesProps): ReactElement {
  const kinds = new Set(campaign.levels.map(({ checked }) => checked.kind));
  return (
    <div className="choice-cards export-formats" role="radiogroup" aria-label="Format">
      {FORMATS.map((format) => (
        <label key={format.name} className="row box">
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

interface ExportDialogProps {
  campaign: Campaign;
  onCampaign: (folder: string) => void;
  purpose?: ExportPurpose;
  close: () => void;
}

const ExportDialog = observer(function ExportDialog({
  campaign,
  onCampaign,
  purpose,
  close,
}: ExportDialogProps) {
  const studio = useStudio();
  const { project, preferences, host, tabs } = studio;
  const [format, setFormat] = useState(
    purpose?.format ?? FORMATS.find(({ name }) => name === preferences.get('exportFormat')) ?? FORMATS[0],
  );
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [status, busyWith] = useStatus();
  const folderName = nameOf(campaign.folder) || project.name;
  const source = useExportSource(campaign, format);
  const { causes, outputs, pictures } = useMemo(
    () => (source ? planExport(campaign, folderName, format, source) : { causes: [], outputs: [] }),
    [campaign, folderName, format, source],
  );
  const unsaved = tabs.unsaved.filter(({ document }) => folderOf(document.path) === campaign.folder);
  const owed = campaign.levels.filter((level) => studio.part(OwedPars).has(level)).length;
  const folderKey = `export:${format.name}:${project.folder}/${campaign.folder}`;
  const chosen = typed[folderKey] ?? preferences.get(folderKey);
  const folder = typeof chosen === 'string' ? chosen : defaultFolder(project.folder, folderName, format);
  const setFolder = (text: string | undefined): void => setTyped({ ...typed, [folderKey]: text ?? folder });

  const write = async (): Promise<void> => {
    const [target, files] = [folder.trim(), await filesOf(outputs, EXPORT_TOOLS, pictures)];
    const { inTheWay } = await host.writeOutput(target, files, false);
    if (inTheWay.length > 0) {
      if (!(await mayOverwrite(studio, inTheWay, `What these hold now in ${target} will be lost.`))) return;
      await host.writeOutput(target, files, true);
    }
    if (!purpose) preferences.set('exportFormat', format.name);
    preferences.set(folderKey, target);
    const file = below(target, files[0]?.path ?? '');
    if (purpose)
      studio.notices.notify(purpose.done(file), {
        label: 'Copy path',
        run: () => navigator.clipboard.writeText(file),
      });
    else studio.notices.notify(`Exported ${counted(files.length, 'file')} to ${target}.`);
    const caution = format.caution?.(files);
    if (caution) studio.notices.notify(caution);
    close();
  };
  const open = (cause: Cause): void => {
    if (isCampaignFile(cause.file) || !project.files.has(cause.file)) return;
    close();
    tabs.open(cause.file)?.reveal({ cell: cause.cell, span: cause });
  };

  return (
    <Dialog
      title={purpose?.title ?? 'Export'}
      wide
      onCancel={close}
      onSubmit={() => busyWith('Writing…', write)}
      status={status}
      cancel="Cancel"
      submit={unsaved.length > 0 ? 'Export as last saved' : (purpose?.submit ?? 'Export')}
      canSubmit={outputs.length > 0 && folder.trim() !== ''}
    >
      <Labelled label="Campaign">
        <Select
          value={campaign.folder}
          onChange={onCampaign}
          options={project.campaigns.map((option) => [
            option.folder,
            `${campaignName(option, project.name)} (${counted(option.levels.length, 'level')})`,
          ])}
        />
      </Labelled>
      {purpose?.explanation ?? (
        <>
          <FormatChoices campaign={campaign} chosen={format} onChoose={setFormat} />
          <p>
            {format.writes} <span className="muted">It leaves out {format.leavesOut}.</span>
          </p>
        </>
      )}
      <div className="row">
        <label className="row grow">
          Into the folder
          <input className="grow" value={folder} onChange={(event) => setFolder(event.target.value)} />
        </label>
        <IconButton
          icon={FolderOpen}
          label="Choose a folder"
          onClick={() => busyWith('Choosing…', () => pickFolder(studio, 'Export into').then(setFolder))}
        />
      </div>
      {unsaved.length > 0 && (
        <div className="row export-unsaved">
          <TriangleAlert className="warn" aria-hidden />
          <span className="grow">
            Unsaved edits are not exported: {unsaved.map(({ document }) => nameOf(document.path)).join(', ')}.
          </span>
          <Button
            disabled={Boolean(status.busy)}
            onClick={() => busyWith('Saving…', () => saveAll(studio, unsaved))}
          >
            Save first
          </Button>
        </div>
      )}
      {owed > 0 && (
        <p className="row export-unsaved">
          <TriangleAlert className="warn" aria-hidden />
          The par of {counted(owed, 'level')} is still being searched for. An export now has a win that may be
          far from the best.
        </p>
      )}
      <h3 className="export-heading">
        {!source
          ? 'Reading the pictures…'
          : causes.length > 0
            ? `Nothing can be written: ${counted(causes.length, 'error')}`
            : `Every solution replays to its par. ${counted(outputs.length, 'file')} will be written:`}
      </h3>
      {causes.length > 0 ? <CauseList causes={causes} onOpen={open} /> : <FileRows files={outputs} />}
    </Dialog>
  );
});

const ExportOfCampaign = observer(function ExportOfCampaign(
  props: Pick<ExportDialogProps, 'purpose' | 'close'>,
) {
  const { project, tabs } = useStudio();
  const [folder, setFolder] = useState(tabs.folderOnShow ?? '');
  const campaign = project.campaignAt(folder) ?? project.campaigns[0];
  return campaign && <ExportDialog campaign={campaign} onCampaign={setFolder} {...props} />;
});

export function showExportFor(studio: Studio, purpose?: ExportPurpose): Promise<void> {
  return showDialog(studio, (close) => <ExportOfCampaign purpose={purpose} close={close} />);
}
