import type { Command } from '../commands/registry';
import type { Studio } from '../studio/studio';
import { Labelled } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import { receiveRuns } from './receive-runs';

/** A page may open the system's file dialog only on a click or a key, and a choice in the native menu is neither. */
async function chooseRuns(studio: Studio): Promise<void> {
  const files = await showDialog<File[]>(studio, (close) => (
    <Dialog title="Add runs" onCancel={close} cancel="Cancel">
      <Labelled label="Testers' runs files (.runs.json)">
        <input
          type="file"
          accept=".json"
          multiple
          onChange={({ target }) => close(Array.from(target.files ?? []))}
        />
      </Labelled>
      <p className="muted">You can also drop them anywhere on the studio.</p>
    </Dialog>
  ));
  if (files?.length) await receiveRuns(studio, files);
}

export const addRunsCommand: Command = {
  id: 'file.add-runs',
  label: "Add testers' runs…",
  menu: 'File',
  group: 'export',
  enabled: ({ project }) => project.campaigns.length > 0,
  run: chooseRuns,
};
