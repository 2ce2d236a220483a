// The columns of the campaign's table for people's runs. Each is there only once it has something to show.
import type { ReactElement } from 'react';
import { percent, winRange, winText } from '../../core/difficulty/wording';
import { earlierText } from '../../core/runs/wording';
import { counted } from '../../core/wording';
import { hasTesters, ownTally } from '../studio/runs/own-runs';
import type { Entry } from './entries';
import { Head } from './sheet/column-heads';
import type { Sheet } from './sheet/sheet';

export interface PeopleColumns {
  people: boolean;
  own: boolean;
}

export function peopleColumnsOf(entries: readonly Entry[]): PeopleColumns {
  return {
    people: entries.some(({ people }) => hasTesters(people)),
    own: entries.some(({ people }) => ownTally(people)),
  };
}

export function PeopleHeads({ sheet, columns }: { sheet: Sheet; columns: PeopleColumns }): ReactElement {
  const ownRate = ({ people }: Entry): number | undefined => {
    const own = ownTally(people);
    return own && own.wins / own.runs;
  };
  const rate = ({ people }: Entry): number | undefined => (people?.runs ? people.winRate : undefined);
  return (
    <>
      {columns.people && <Head sheet={sheet} label="People win" className="people" sortValue={rate} />}
      {columns.own && <Head sheet={sheet} label="You win" className="narrow" sortValue={ownRate} />}
    </>
  );
}

export function PeopleCells({ entry, columns }: { entry: Entry; columns: PeopleColumns }): ReactElement {
  const { people, funnel, predicted } = entry;
  const own = ownTally(people);
  const none = <span className="muted">–</span>;
  return (
    <>
      {columns.people && (
        <td>
          {people?.runs ? (
            <>
              {percent(people.winRate)} <span className="muted">{winRange(people)}</span>
              <small>
                {people.wins} of {people.runs}, {counted(people.testers, 'tester')}
              </small>
            </>
          ) : (
            none
          )}
          {predicted && <small>Predicted {winText(predicted)}</small>}
          {Boolean(funnel?.gaveUp) && <small>{funnel?.gaveUp} gave up here</small>}
          {people && people.earlier.length > 0 && (
            <small
              className="ellipsis"
              title={`Of earlier versions, and not counted: ${earlierText(people)}`}
            >
              Earlier: {earlierText(people)}
            </small>
          )}
        </td>
      )}
      {columns.own && (
        <td>
          {own ? percent(own.wins / own.runs) : none}
          <small>{own && `${own.wins} of ${own.runs}`}</small>
        </td>
      )}
    </>
  );
}
