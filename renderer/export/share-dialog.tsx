import { html } from '../../core/formats/html';
import type { Studio } from '../studio/studio';
import { type ExportPurpose, showExportFor } from './export-dialog';

const SHARING: ExportPurpose = {
  format: html,
  title: 'Share with testers',
  submit: 'Save the page',
  explanation: (
    <ol className="column share-steps">
      <li>
        <strong>Send your testers the one file below</strong>, or put it on any web host. It plays in a
        browser, with no network, by keyboard, touch or gamepad, and holds no solutions. For phones, a link is
        surer than a file.
      </li>
      <li>
        <strong>They play, and press “Save my runs”.</strong> That gives them a <code>.runs.json</code> file
        to send back to you.
      </li>
      <li>
        <strong>Drop their files on this window.</strong> Their runs then stand beside the bots' on the curve.
      </li>
    </ol>
  ),
  done: (file) => `Send ${file} to your testers. Drop the runs files that they send back on this window.`,
};

export function showShareDialog(studio: Studio): Promise<void> {
  return showExportFor(studio, SHARING);
}
