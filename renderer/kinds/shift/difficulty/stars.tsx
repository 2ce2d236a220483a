import { X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { starsText } from '../../../../core/difficulty/wording';
import { resolveStars } from '../../../../core/kinds/shift/defaults';
import { asShift } from '../../../../core/kinds/shift/kind';
import type { Stars } from '../../../../core/level/level';
import { capitalised } from '../../../../core/wording';
import schema from '../../../../schemas/shift.schema.json';
import type { StarsProps } from '../../../difficulty/kind-in-difficulty';
import { Measurements } from '../../../difficulty/measurements';
import { Button, IconButton } from '../../../ui/button';
import { NumberField } from '../../../ui/checked-input';
import { Select } from '../../../ui/choices';
import { useJob } from '../../../ui/studio-context';
import { STAR_KEYS, storeStars, withThreshold } from './store-stars';

const MEASURES: [Required<Stars>['for'], string][] = [
  ['tips', 'tips'],
  ['guests', 'guests served'],
  ['seconds-left', 'seconds left'],
];

export default observer(function StarThresholds({ session, level }: StarsProps) {
  const { document, studio } = session;
  const measurements = studio.part(Measurements);
  const job = useJob(measurements.starSuggestions, level && measurements.starsRequest(level));
  const shift = asShift(document.checked.playable);
  const stored = shift && resolveStars(shift);
  const suggestions = job?.value;
  const suggested = suggestions?.find((each) => each.for === stored?.for) ?? suggestions?.[0];
  const shown = stored ?? suggested;
  const isAccepted = stored && suggested && starsText(stored) === starsText(suggested);
  const store = (stars?: Required<Stars>): void => storeStars(document, stars);
  return (
    <div className="row wrap difficulty-section stars-row" role="group" aria-label="Stars">
      <span>{stored ? 'Stars for' : 'Suggested stars for'}</span>
      {shown && (
        <>
          <Select
            aria-label="Stars are given for"
            value={shown.for}
            options={MEASURES.filter(
              ([measure]) => measure !== 'tips' || shift?.rules.tips || shown.for === 'tips',
            )}
            onChange={(measure) =>
              store(suggestions?.find((each) => each.for === measure) ?? { ...shown, for: measure })
            }
          />
          {STAR_KEYS.map((key, index) => (
            <span key={key} className="row">
              <span aria-hidden>{'★'.repeat(index + 1)}</span>
              <NumberField
                className="number-cell"
                label={`${capitalised(key)} star${index > 0 ? 's' : ''}`}
                value={shown[key]}
                schema={schema.properties.stars.properties[key]}
                required
                onCommit={(value = shown[key]) => store(withThreshold(shown, key, value))}
              />
            </span>
          ))}
        </>
      )}
      {suggested && !isAccepted && (
        <Button
          title={`Suggested from the bots’ wins: ${starsText(suggested)}`}
          onClick={() => store(suggested)}
        >
          {stored ? `Use ${STAR_KEYS.map((key) => suggested[key]).join(', ')}` : 'Accept'}
        </Button>
      )}
      {stored && <IconButton icon={X} label="Remove stars" onClick={() => store()} />}
      {!shown && (
        <span className="muted">
          {suggestions ? 'nothing yet: no bot wins, or all wins are alike.' : (job?.failure ?? '…')}
        </span>
      )}
    </div>
  );
});
