// What campaign.json holds besides the target curve: the title, the design checks that are off, and what tuning may change.
import './curve.css';
import { type ReactElement, useState } from 'react';
import { type Campaign, levelName } from '../../core/campaign/campaign';
import { fairnessOf } from '../../core/campaign/fairness';
import { TUNABLE_FIELDS, tuningFindings } from '../../core/campaign/tuning-ranges';
import { allowedRanges } from '../../core/difficulty/tunable-fields';
import { definedEntries } from '../../core/json/format';
import { isObject, type JsonPath, valueAt, withValue } from '../../core/json/value';
import { kindOf } from '../../core/kinds/kind-of';
import {
  type CampaignFile,
  type DesignCheck,
  type Level,
  type LevelSettings,
  titleLocale,
  type TuningRanges,
} from '../../core/level/level';
import { FORMAT_VERSION } from '../../core/limits';
import { changeSettings, requireCampaign, settingsFault } from '../studio/files/campaign-settings';
import type { Studio } from '../studio/studio';
import { Checkbox, Labelled, Select, TextField } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import { useStudio } from '../ui/studio-context';
import { useStatus } from '../ui/use-status';
import { FairnessFields } from './fairness-fields';
import { RangeList } from './range-list';

const CHECKS: Record<DesignCheck, string> = {
  beaten: 'A search beats the authored solution',
  'concept-bypassed': 'What a level introduces can be done without',
  'trap-idle': 'A trap is in nobody’s way',
  'trap-count': 'A puzzle has more than one trap',
  'title-convention': 'A title does not name what its level introduces',
};

type Edit = readonly [JsonPath, unknown];

/** Removing a key also removes the objects that it leaves empty. */
function withEdit(settings: CampaignFile, [path, value]: Edit): CampaignFile {
  const edited = withValue(settings, path, value) as CampaignFile;
  const parent = valueAt(edited, path.slice(0, -1));
  const emptied = path.length > 1 && isObject(parent) && definedEntries(parent).length === 0;
  return emptied ? withEdit(edited, [path.slice(0, -1), undefined]) : edited;
}

/** A level's key in campaign.json: its id, which reordering does not change, unless the file already uses its slug. */
function keyOf({ id, slug }: Level, { levels }: CampaignFile): string {
  return levels?.[slug] && !levels[id] ? slug : id;
}

interface SettingsProps {
  campaign: Campaign;
  /** The level to start with, in place of the whole campaign. */
  path?: string;
  close: () => void;
}

function SettingsDialog({ campaign, path = '', close }: SettingsProps): ReactElement {
  const studio = useStudio();
  // The changes are kept as a list of edits, so that Save leaves alone whatever else has changed in the file meanwhile.
  const [edits, setEdits] = useState<readonly Edit[]>([]);
  const [scope, setScope] = useState(path);
  const [status, busyWith] = useStatus();
  const settings = edits.reduce(withEdit, campaign.settings);
  const levels = campaign.levels.flatMap((entry) =>
    entry.checked.level ? [{ ...entry, level: entry.checked.level }] : [],
  );
  const levelOptions = levels.map(
    (entry) => [entry.path, `${entry.level.slug} ${levelName(entry)}`] as const,
  );
  const level = levels.find((entry) => entry.path === scope)?.level;
  const at = level ? ['levels', keyOf(level, campaign.settings)] : [];
  const { checksOff = [], tuning, fairness } = (valueAt(settings, at) ?? {}) as LevelSettings;
  const tunable = (level ? [level] : levels.map((entry) => entry.level)).filter((one) => kindOf(one).tuning);
  const inherited: TuningRanges = Object.fromEntries(
    tunable.flatMap((one) => Object.entries(allowedRanges(one, { tuning: settings.tuning }))),
  );
  const inheritedLabels = TUNABLE_FIELDS.flatMap(({ name, label }) => (inherited[name] ? label : []));
  const titles = campaign.settings.title ?? {};
  const locale = titleLocale(titles);
  const edit = (...change: Edit): void => setEdits([...edits, change]);
  const setCheck = (check: DesignCheck, on: boolean): void => {
    const off = on ? checksOff.filter((other) => other !== check) : [...checksOff, check];
    edit([...at, 'checksOff'], off.length > 0 ? off : undefined);
  };
  const save = async (): Promise<void> => {
    const step = { label: 'Change the settings', report: 'The settings are saved.' };
    if (await changeSettings(studio, campaign.folder, (now) => edits.reduce(withEdit, now), step)) close();
  };
  return (
    <Dialog
      title="Campaign settings"
      onCancel={close}
      onSubmit={() => busyWith('Saving…', save)}
      status={status}
      cancel="Cancel"
      submit="Save settings"
      canSubmit={tuningFindings({ ...settings, formatVersion: FORMAT_VERSION }).length === 0}
    >
      <TextField
        label="Campaign title"
        defaultValue={titles[locale]}
        maxLength={80}
        onChange={(text) => edit(['title', locale], text.trim() || undefined)}
      />
      <Labelled label="Checks and tuning for">
        <Select value={scope} options={[['', 'The whole campaign'], ...levelOptions]} onChange={setScope} />
      </Labelled>
      <fieldset className="box settings-group">
        <legend>Design checks of puzzles: warn when</legend>
        {(Object.keys(CHECKS) as DesignCheck[]).map((check) => {
          const offForAll = level !== undefined && settings.checksOff?.includes(check);
          return (
            <Checkbox
              key={check}
              checked={!offForAll && !checksOff.includes(check)}
              disabled={offForAll}
              onChange={(isOn) => setCheck(check, isOn)}
            >
              <span className="grow">
                {CHECKS[check]}
                {offForAll && ' (off for the campaign)'}
              </span>
              <code className="muted">{check}</code>
            </Checkbox>
          );
        })}
      </fieldset>
      {tunable.some((one) => kindOf(one).whyUnfair !== undefined) && (
        <FairnessFields
          own={fairness}
          inherited={fairnessOf(level ? settings : {})}
          onChange={(key, value) => edit([...at, 'fairness', key], value)}
        />
      )}
      {tunable.length > 0 && (
        <fieldset className="box settings-group">
          <legend>Tuning may change</legend>
          <Checkbox
            checked={tuning !== undefined}
            onChange={(isOn) => edit([...at, 'tuning'], isOn ? inherited : undefined)}
          >
            Only the fields and ranges that I choose
          </Checkbox>
          {tuning ? (
            <RangeList ranges={tuning} onChange={(ranges) => edit([...at, 'tuning'], ranges)} />
          ) : (
            <p className="muted">{inheritedLabels.join('; ') || 'Nothing'}.</p>
          )}
        </fieldset>
      )}
    </Dialog>
  );
}

export async function showSettings(studio: Studio, folder: string, path?: string): Promise<void> {
  const campaign = requireCampaign(studio, folder);
  const fault = settingsFault(campaign);
  if (fault) throw new Error(`The settings cannot be changed until this is mended: ${fault}.`);
  await showDialog(studio, (close) => <SettingsDialog campaign={campaign} path={path} close={close} />);
}
