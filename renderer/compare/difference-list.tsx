import { observer } from 'mobx-react-lite';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Difference } from '../../core/compare/difference';
import { Button } from '../ui/button';
import { CHANGE_LOOKS } from './draw-marks';
import type { MapFrame } from './map-frame';

/** Two unlike maps can differ in thousands of places. */
const ROWS_AT_ONCE = 100;

const Row = observer(function Row({ difference, frame }: { difference: Difference; frame: MapFrame }) {
  const { change, subject, detail, before, after } = difference;
  const { sign, colour } = CHANGE_LOOKS[change];
  const content = (
    <>
      <span
        className="change-sign"
        role="img"
        aria-label={change}
        title={change}
        style={{ background: colour }}
      >
        {sign}
      </span>
      <span className="grow">
        <b>{subject}</b> {detail}
      </span>
    </>
  );
  if (!before && !after) return <li className="list-row">{content}</li>;
  return (
    <li>
      <button
        type="button"
        className="list-row"
        title="Show it on the maps"
        aria-current={frame.picked === difference}
        onClick={() => frame.pick(difference)}
      >
        {content}
      </button>
    </li>
  );
});

type Props = { differences: readonly Difference[]; frame: MapFrame };

function Rows({ title, differences, frame }: Props & { title: string }): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  if (differences.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul className="plain-list">
        {differences.slice(0, shown).map((difference, index) => (
          <Row key={index} difference={difference} frame={frame} />
        ))}
      </ul>
      {differences.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown + 5 * ROWS_AT_ONCE)}>
          Show more ({differences.length - shown} left)
        </Button>
      )}
    </>
  );
}

export function DifferenceList({ differences, frame }: Props): ReactElement {
  const isOnMap = ({ before, after }: Difference): boolean => (before ?? after) !== undefined;
  return (
    <section className="compare-differences box" aria-label="Differences" tabIndex={0}>
      {differences.length === 0 && <p className="empty">The two have the same design.</p>}
      <Rows
        title="Rules and fields"
        differences={differences.filter((each) => !isOnMap(each))}
        frame={frame}
      />
      <Rows title="On the map" differences={differences.filter(isOnMap)} frame={frame} />
    </section>
  );
}
