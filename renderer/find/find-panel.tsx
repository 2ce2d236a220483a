import './find.css';
import { X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { spansIn } from '../../core/find/fold';
import { keyOfMatch, type Match } from '../../core/find/match';
import { counted } from '../../core/wording';
import { Button, IconButton } from '../ui/button';
import { focusCanvas } from '../ui/canvas-focus';
import { LevelHeading } from '../ui/level-heading';
import { useStudio } from '../ui/studio-context';
import { VirtualList } from '../ui/virtual-list';
import { Finder, findInProject, type FoundLevel, type Search, warmUp } from './finder';
import { goToMatch } from './go-to-match';
import { Marked } from './marked';
import { showReplaceDialog } from './replace-dialog';
import { detailOf, prefixOf } from './words';

const EXAMPLES = [
  ['drunk', 'an object'],
  ['lava', 'cells'],
  ['gala', 'a title, a note or any other text'],
  ['walkSpeed', "a field's value in each level"],
  ['walkSpeed = 4', 'the levels where it has that value'],
];

/** Without a match, it is the level's heading. */
interface Row {
  level: FoundLevel;
  match?: Match;
}

function Help(): ReactElement {
  return (
    <dl className="panel-body find-help">
      {EXAMPLES.map(([typed, finds]) => (
        <div key={typed}>
          <dt>
            <code>{typed}</code>
          </dt>
          <dd className="muted">{finds}</dd>
        </div>
      ))}
    </dl>
  );
}

function Results({ search, found }: { search: Search; found: readonly FoundLevel[] }): ReactElement {
  const studio = useStudio();
  const [chosen, setChosen] = useState<string>();
  const rows: Row[] = [];
  for (const level of found) {
    rows.push({ level });
    for (const match of level.matches) rows.push({ level, match });
  }
  const keyOf = (level: FoundLevel, match: Match): string => `${level.path} ${keyOfMatch(match)}`;
  const go = (level: FoundLevel, match: Match): void => {
    setChosen(keyOf(level, match));
    goToMatch(studio, level.path, match);
  };
  return (
    <VirtualList label="Matches" className="find-results" rows={rows} rowHeight={38}>
      {({ level, match }) =>
        match ? (
          <button
            type="button"
            className="list-row find-match"
            title={prefixOf(match) + match.value}
            aria-current={chosen === keyOf(level, match)}
            onClick={() => go(level, match)}
          >
            <span className="grow stack">
              <span className="find-value">
                {prefixOf(match)}
                <Marked text={match.value} spans={spansIn(match.value, search.query.text)} />
              </span>
              <small className="muted ellipsis">{detailOf(match)}</small>
            </span>
          </button>
        ) : (
          <button type="button" className="list-row" onClick={() => go(level, level.matches[0]!)}>
            <LevelHeading level={level} />
            <span className="badge">{level.matches.length}</span>
          </button>
        )
      }
    </VirtualList>
  );
}

/** Lays out the results of `warmUp` once, unseen, since the first rows that are ever drawn take the longest. */
function Rehearsal(): ReactElement | undefined {
  const studio = useStudio();
  const [results, setResults] = useState<Parameters<typeof Results>[0]>();
  useEffect(() => {
    studio.notices.attempt(async () => {
      const search = await warmUp(studio);
      setResults(search && { search, found: findInProject(studio, search).found });
    });
  }, [studio]);
  useEffect(() => {
    const timer = results && setTimeout(() => setResults(undefined));
    return () => clearTimeout(timer);
  }, [results]);
  return (
    results && (
      <div className="panel find-rehearsal" inert>
        <Results {...results} />
      </div>
    )
  );
}

export const FindPanel = observer(function FindPanel() {
  const studio = useStudio();
  const finder = studio.part(Finder);
  const { typed, replacement, search, requests } = finder;
  const { found = [], unread = [] } = search ? findInProject(studio, search) : {};
  const count = found.reduce((sum, { matches }) => sum + matches.length, 0);
  const [panel, field] = [useRef<HTMLElement>(null), useRef<HTMLInputElement>(null)];
  useEffect(() => {
    const focus = (): void => {
      field.current?.focus();
      field.current?.select();
    };
    focus();
    // A menu or the palette keeps the focus until it has gone.
    const timer = setTimeout(() => document.activeElement !== field.current && focus());
    return () => clearTimeout(timer);
  }, [requests, field]);

  const close = (): void => {
    finder.update({ isOpen: false });
    focusCanvas();
  };
  const onFieldKey = (event: KeyboardEvent): void => {
    const first = panel.current?.querySelector<HTMLElement>(':scope > .find-results .find-match');
    if (event.nativeEvent.isComposing || !['Enter', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    first?.focus();
    if (event.key === 'Enter') first?.click();
  };
  return (
    <section
      ref={panel}
      className="panel find-panel"
      aria-label="Find"
      onKeyDown={({ key, nativeEvent }) => key === 'Escape' && !nativeEvent.isComposing && close()}
    >
      <div className="panel-header">
        <h2 className="grow ellipsis">Find in all levels</h2>
        <IconButton icon={X} label="Close Find" onClick={close} />
      </div>
      <div className="column find-fields">
        <input
          ref={field}
          aria-label="Find in all levels"
          placeholder="Find"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => finder.update({ typed: target.value })}
          onKeyDown={onFieldKey}
        />
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault();
            if (search) studio.notices.attempt(() => showReplaceDialog(studio, search, replacement));
          }}
        >
          <input
            className="grow"
            aria-label="Replace with"
            placeholder="Replace with"
            spellCheck={false}
            value={replacement}
            onChange={({ target }) => finder.update({ replacement: target.value })}
          />
          <Button type="submit" disabled={!search} title="Shows what would change">
            Replace…
          </Button>
        </form>
        <p className="muted" role="status">
          {search &&
            (count === 0
              ? 'Nothing found.'
              : `${count} ${count === 1 ? 'match' : 'matches'} in ${counted(found.length, 'level')}`)}
        </p>
      </div>
      {unread[0] && (
        <button
          type="button"
          className="list-row warn find-unread"
          onClick={() => studio.panels.showBottomTab('problems', 'all')}
        >
          {unread[0].path}
          {unread.length > 1
            ? ` and ${unread.length - 1} more are not JSON, and were`
            : ' is not JSON, and was'}{' '}
          not searched.
        </button>
      )}
      {search ? <Results key={typed} search={search} found={found} /> : <Help />}
      <Rehearsal />
    </section>
  );
});
