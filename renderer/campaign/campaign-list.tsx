import './campaign-list.css';
import { ChevronDown, ChevronRight, CircleX, FolderOpen, Plus } from 'lucide-react';
import { ContextMenu } from 'radix-ui';
import { type KeyboardEvent, type ReactElement, useMemo, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { type Campaign, campaignName, levelName } from '../../core/campaign/campaign';
import { CAMPAIGN_FILE } from '../../core/campaign/paths';
import { campaignContexts } from '../../core/campaign/review';
import { CommandButton } from '../commands/command-button';
import { commandById, runCommand } from '../commands/registry';
import { showNewLevelDialog } from '../files/new-level-dialog';
import { activeDocument, isUnsaved, showCampaign, useDocuments } from '../state/documents';
import { attempt } from '../state/notices';
import { useCampaigns, useProject } from '../state/project';
import { IconButton } from '../ui/button';
import { LevelRow } from './level-row';

const LEVEL_COMMANDS = ['file.rename', 'file.duplicate', 'file.delete'];

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>('.level-row')];
  const index = rows.findIndex((row) => row === event.target);
  if (!by || index < 0) return;
  event.preventDefault();
  rows[index + by]?.focus();
}

function Levels({ campaign }: { campaign: Campaign }): ReactElement {
  const standings = useMemo(() => campaignContexts(campaign), [campaign]);
  const currentPath = useDocuments(() => activeDocument()?.path);
  const editedNames = useDocuments(
    useShallow(
      ({ documents }) =>
        new Map(documents.filter(isUnsaved).map((document) => [document.path, levelName(document)])),
    ),
  );
  return (
    <ContextMenu.Root>
      <ContextMenu.Trigger asChild>
        <ul className="plain-list" onKeyDown={moveFocus}>
          {campaign.levels.map(({ path, checked }) => (
            <LevelRow
              key={path}
              path={path}
              checked={checked}
              clashes={Boolean(standings.get(path)?.clashes.length)}
              current={path === currentPath}
              editedName={editedNames.get(path)}
            />
          ))}
        </ul>
      </ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="menu">
          {LEVEL_COMMANDS.map((id) => (
            <ContextMenu.Item key={id} className="menu-item" onSelect={() => setTimeout(runCommand, 0, id)}>
              {commandById(id)?.label}
            </ContextMenu.Item>
          ))}
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}

function CampaignSection({ campaign }: { campaign: Campaign }): ReactElement {
  const name = campaignName(
    campaign,
    useProject(({ name: top }) => top),
  );
  const shown = useDocuments(({ shownCampaign }) => shownCampaign === campaign.folder);
  const [open, setOpen] = useState(true);
  const [problem] = campaign.settingsProblems;
  return (
    <section aria-label={`Campaign ${name}`}>
      <div className="row campaign-heading">
        <IconButton
          icon={open ? ChevronDown : ChevronRight}
          label={`Levels of ${name}`}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        />
        <button
          type="button"
          className="list-row grow"
          title="Show its difficulty curve"
          aria-current={shown}
          onClick={() => showCampaign(campaign.folder)}
        >
          <span className="ellipsis">{name}</span>
        </button>
        <IconButton
          icon={Plus}
          label={`New level in ${name}`}
          onClick={() => attempt(() => showNewLevelDialog(campaign.folder))}
        />
      </div>
      {problem && (
        <p className="row bad campaign-problem">
          <CircleX aria-hidden /> {CAMPAIGN_FILE}:{problem.line}:{problem.column}: {problem.message}
        </p>
      )}
      {open && <Levels campaign={campaign} />}
    </section>
  );
}

export function CampaignList(): ReactElement {
  const campaigns = useCampaigns();
  const { folder, name } = useProject(
    useShallow((project) => ({ folder: project.folder, name: project.name })),
  );
  return (
    <nav className="panel" aria-label="Campaigns">
      <div className="panel-header">
        <h2 className="grow ellipsis" title={folder}>
          {name}
        </h2>
        <CommandButton command="file.new" icon={Plus} />
        <CommandButton command="file.open-folder" icon={FolderOpen} />
      </div>
      <div className="panel-body campaign-list">
        {campaigns.map((campaign) => (
          <CampaignSection key={campaign.folder} campaign={campaign} />
        ))}
      </div>
    </nav>
  );
}
