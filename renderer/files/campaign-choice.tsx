import { type ReactElement, useState } from 'react';
import { nameFault } from '../../core/campaign/paths';
import { Labelled, Select, TextField } from '../ui/choices';
import { useStudio } from '../ui/studio-context';

/** No folder can have this name. */
const NEW_CAMPAIGN = '*';

interface CampaignChoice {
  folder: string;
  /** Why a new campaign cannot have the name that is typed. */
  fault: string | undefined;
  fields: ReactElement;
}

/** The campaign that a new level goes into, and the fields that choose it. For use in an observer. */
export function useCampaignChoice(startFolder: string): CampaignChoice {
  const { project } = useStudio();
  const [chosen, setChosen] = useState(startFolder);
  const [newFolder, setNewFolder] = useState('');
  const isNew = chosen === NEW_CAMPAIGN;
  const folder = isNew ? newFolder.trim() : chosen;
  const folders = [...new Set(['', ...project.campaigns.map((campaign) => campaign.folder), startFolder])];
  const fields = (
    <>
      <Labelled label="Campaign">
        <Select
          value={chosen}
          onChange={setChosen}
          options={[
            ...folders.map((option) => [option, option || `${project.name} (the opened folder)`] as const),
            [NEW_CAMPAIGN, 'A new campaign…'],
          ]}
        />
      </Labelled>
      {isNew && <TextField label="Name of its folder" value={newFolder} onChange={setNewFolder} />}
    </>
  );
  return { folder, fault: isNew ? nameFault(folder) : undefined, fields };
}
