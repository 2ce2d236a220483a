import { existsSync, statSync } from 'node:fs';
import type { StoredFile } from '../core/host/host';
import { finishJournals } from '../workspace/journal';
import { followMovedFiles } from '../workspace/moved-files';
import { scanFolder } from '../workspace/scan';
import { WrongCall } from './exit';
import { remark } from './print';

/** The levels and the campaign.json of the folder that `--out` names, which need not exist yet. `folder` is its real path. */
export function filesInOut(folder: string, out: string): StoredFile[] {
  if (!existsSync(folder)) return [];
  if (!statSync(folder).isDirectory()) throw new WrongCall(`${out} is a file, but --out must be a folder.`);
  remark([...followMovedFiles(folder), ...finishJournals(folder)]);
  const { files, limit } = scanFolder(folder, { shallow: true });
  if (limit) throw new Error(`Cannot write into ${out}: ${limit}.`);
  return files;
}
