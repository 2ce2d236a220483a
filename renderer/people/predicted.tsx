import { observer } from 'mobx-react-lite';
import { useEffect } from 'react';
import { folderOf } from '../../core/campaign/paths';
import { winText } from '../../core/difficulty/wording';
import { CalibrationNote } from '../difficulty/calibration-note';
import { Calibrations } from '../difficulty/calibrations';
import type { Session } from '../studio/session';

/** How the campaign's testers would fare on the level as it is in the tab. */
export const Predicted = observer(function Predicted({ session }: { session: Session }) {
  const { studio, document } = session;
  const [calibrations, folder] = [studio.part(Calibrations), folderOf(document.path)];
  useEffect(
    () => calibrations.need(folder, () => (document.checked.playable ? [document.checked.playable] : [])),
    [calibrations, folder, document],
  );
  const { playable } = document.checked;
  const predicted = playable && calibrations.predictionOn(folder, playable);
  return (
    <CalibrationNote folder={folder}>
      Your testers would win <b>{predicted ? winText(predicted) : '…'}</b>.
    </CalibrationNote>
  );
});
