// Runs files that are dropped on the window or chosen from the File menu, and what came of them.
import { counted } from '../../core/wording';
import { CauseList } from '../export/cause-list';
import { addRunsFiles, receiptText } from '../studio/runs/add-runs';
import type { Studio } from '../studio/studio';
import { Dialog, showDialog } from '../ui/dialog';

export async function receiveRuns(studio: Studio, files: readonly File[]): Promise<void> {
  const { notices, tabs } = studio;
  const receipt = await notices.during(
    `Reading ${counted(files.length, 'file')}…`,
    addRunsFiles(studio, files),
  );
  const [folder] = receipt.folders;
  if (receipt.problems.length > 0)
    return showDialog(studio, (close) => (
      <Dialog title="Add runs" wide onCancel={close} cancel="Close">
        <p>{receiptText(receipt)} These could not be used:</p>
        <CauseList causes={receipt.problems} />
        {receipt.problems.some(({ code }) => code === 'not-runs') && (
          <p className="muted">
            To add a level, put its file in a campaign's folder. To import a map's tilesets and pictures, drop
            them with the map.
          </p>
        )}
      </Dialog>
    ));
  const isElsewhere = folder !== undefined && tabs.shownCampaign !== folder;
  notices.notify(
    receiptText(receipt),
    isElsewhere ? { label: 'Show the curve', run: () => tabs.showCampaign(folder) } : undefined,
  );
}
