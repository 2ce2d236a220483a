import './campaign-list.css';
import { ChevronDown, ChevronRight, FolderOpen, Plus, Search } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { ContextMenu } from 'radix-ui';
import { type KeyboardEvent, useMemo, useState } from 'react';
import { type Campaign, campaignName } from '../../core/campaign/campaign';
import { CAMPAIGN_FILE } from '../../core/campaign/paths';
import { clashesIn } from '../../core/campaign/review';
import { CommandButton } from '../commands/command-button';
import { useCommands } from '../commands/registry';
import { CompareItem } from '../compare/compare-item';
import { showNewLevelDialog } from '../files/new-level-dialog';
import { VersionHint } from '../json/version-hint';
import { ProjectProblemCount } from '../problems/project-problems';
import { SettingsProblems } from '../problems/settings-problems';
import type { Session } from '../studio/session';
import { unreadKeysOfSettings } from '../studio/unread-keys';
import { IconButton } from '../ui/button';
import { useStudio } from '../ui/studio-context';
import { LevelRow } from './level-row';
import { Stretches } from './stretches';

type Props = { campaign: Campaign };

const LEVEL_COMMANDS = ['file.rename', 'file.duplicate', 'file.delete', 'level.compare'];

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>('.level-row')];
  const index = rows.findIndex((row) => row === event.target);
  if (!by || index < 0) return;
  event.preventDefault();
  rows[index + by]?.focus();
}

const Levels = observer(function Levels({ campaign }: Props) {
  const clashes = useMemo(() => clashesIn(campaign), [campaign]);
  const [{ tabs }, commands] = [useStudio(), useCommands()];
  const currentPath = tabs.active?.document.path;
  const documents = new Map(tabs.documents.toReversed().map((document) => [document.path, document]));
  const [shownBefore, setShownBefore] = useState<Session>();
  return (
    <ContextMenu.Root>
      <ContextMenu.Trigger asChild>
        <div onKeyDown={moveFocus} onContextMenuCapture={() => setShownBefore(tabs.active)}>
          <Stretches
            items={campaign.levels}
            kept={campaign.levels.findIndex(({ path }) => path === currentPath)}
          >
            {({ path, checked }) => (
              <LevelRow
                key={path}
                path={path}
                checked={checked}
                clashes={Boolean(clashes.get(path)?.length)}
                current={path === currentPath}
                document={documents.get(path)}
              />
            )}
          </Stretches>
        </div>
      </ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="menu">
          {LEVEL_COMMANDS.map((id) => (
            <ContextMenu.Item
              key={id}
              className="menu-item"
              onSelect={() => setTimeout(() => commands.run(id))}
            >
              {commands.byId(id)?.label}
            </ContextMenu.Item>
          ))}
          <CompareItem shownBefore={shownBefore} />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
});

const CampaignSection = observer(function CampaignSection({ campaign }: Props) {
  const studio = useStudio();
  const name = campaignName(campaign, studio.project.name);
  const [open, setOpen] = useState(true);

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
          aria-current={studio.tabs.shownCampaign === campaign.folder}
          onClick={() => studio.tabs.showCampaign(campaign.folder)}
        >
          <span className="ellipsis">{name}</span>
        </button>
        <IconButton
          icon={Plus}
          label={`New level in ${name}`}
          onClick={() => studio.notices.attempt(() => showNewLevelDialog(studio, campaign.folder))}
        />
      </div>
      <SettingsProblems campaign={campaign} />
      <VersionHint unread={unreadKeysOfSettings(studio, campaign)} file={CAMPAIGN_FILE} />
      {open && <Levels campaign={campaign} />}
    </section>
  );
});

export const CampaignList = observer(function CampaignList() {
  const { folder, name, campaigns, projects } = useStudio().project;
  return (
    <nav className="panel" aria-label="Campaigns">
      <div className="panel-header">
        <h2 className="grow ellipsis" title={folder}>
          {name}
        </h2>
        <CommandButton command="edit.find" icon={Search} />
        <CommandButton command="file.new" icon={Plus} />
        <CommandButton command="file.open-folder" icon={FolderOpen} />
      </div>
      <div className="panel-body campaign-list">
        {projects.all.map((project) => (
          <ProjectProblemCount key={project.file.path} project={project} />
        ))}
        {campaigns.map((campaign) => (
          <CampaignSection key={campaign.folder} campaign={campaign} />
        ))}
      </div>
    </nav>
  );
});
