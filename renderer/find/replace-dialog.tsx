import { diffWordsWithSpace } from 'diff';
import { ArrowRight } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactElement, useEffect, useMemo } from 'react';
import type { Change } from '../../core/find/changes';
import { capitalised, counted } from '../../core/wording';
import type { Studio } from '../studio/studio';
import { Button } from '../ui/button';
import { Dialog, showDialog } from '../ui/dialog';
import { LevelHeading } from '../ui/level-heading';
import { SeverityIcon } from '../ui/severity-icon';
import { useStatus } from '../ui/use-status';
import { VirtualList } from '../ui/virtual-list';
import type { Search } from './finder';
import { isLevel, nameAndPlace, type OfferedLevel, ReplacePreview } from './replace-preview';
import { detailOf, prefixOf } from './words';

/** The others are named in the list. */
const FAULTS_NAMED = 2;

interface Props {
  preview: ReplacePreview;
}

interface RowProps extends Props {
  level: OfferedLevel;
}

function Tick({
  isOn,
  isMixed = false,
  ...rest
}: {
  isOn: boolean;
  isMixed?: boolean;
  disabled: boolean;
  onChange: () => void;
}): ReactElement {
  return (
    <input
      type="checkbox"
      checked={isOn}
      ref={(box) => {
        if (box) box.indeterminate = isMixed;
      }}
      {...rest}
    />
  );
}

function Notes({ notes }: { notes: readonly string[] | undefined }): ReactElement | null {
  return notes?.length ? <p className="warn replace-note">{capitalised(notes.join('; '))}.</p> : null;
}

const LevelRow = observer(function LevelRow({ preview, level }: RowProps) {
  const ticked = preview.ticks.get(level.path)?.size ?? 0;
  const fault = preview.faults?.get(level.path);
  return (
    <div className="replace-level">
      <label className="row">
        <Tick
          isOn={ticked > 0}
          isMixed={ticked > 0 && ticked < level.changes.length}
          disabled={preview.busy !== undefined}
          onChange={() => preview.tick([level], ticked === 0)}
        />
        {isLevel(level) ? (
          <LevelHeading level={level} />
        ) : (
          <strong className="grow ellipsis">{nameAndPlace(level)}</strong>
        )}
      </label>
      {fault ? (
        <p className="bad replace-note">{capitalised(fault)}.</p>
      ) : (
        <Notes notes={preview.outcomeOf(level)?.levelNotes} />
      )}
    </div>
  );
});

const ChangeRow = observer(function ChangeRow({ preview, level, change }: RowProps & { change: Change }) {
  const { match, key, to } = change;
  const isOn = preview.ticks.get(level.path)?.has(key) ?? false;
  const isText = match.fit === 'text';
  const parts = (isText && diffWordsWithSpace(match.value, to, { maxEditLength: 100 })) || [
    { value: match.value, removed: true, added: false },
    { value: to, removed: false, added: true },
  ];
  return (
    <div className="replace-change">
      <label className="row">
        <Tick
          isOn={isOn}
          disabled={preview.busy !== undefined}
          onChange={() => preview.tick([level], !isOn, change)}
        />
        <span className="muted replace-detail">{detailOf(match)}</span>
        <span className="grow">
          {prefixOf(match)}
          {parts.map(
            ({ value, added, removed }, index) =>
              !added && (removed ? <del key={index}>{value}</del> : value),
          )}
        </span>
        <ArrowRight aria-label="becomes" />
        <span className="grow">
          {parts.map(
            ({ value, added, removed }, index) =>
              !removed && (added ? <ins key={index}>{value}</ins> : value),
          )}
        </span>
      </label>
      {isOn && <Notes notes={preview.outcomeOf(level)?.notes.get(key)} />}
    </div>
  );
});

const Faults = observer(function Faults({ preview }: Props) {
  const { faults, levels } = preview;
  const broken = faults?.size ? levels.filter(({ path }) => faults.has(path)) : [];
  if (broken.length === 0) return null;
  return (
    <div className="row replace-faults" role="alert">
      <SeverityIcon severity="error" />
      <div className="grow">
        <strong>This would break {counted(broken.length, 'level')}, so nothing is replaced.</strong>
        {broken.slice(0, FAULTS_NAMED).map((level) => (
          <p key={level.path}>
            {nameAndPlace(level)}: {faults?.get(level.path)}.
          </p>
        ))}
        {broken.length > FAULTS_NAMED && <p>The other causes are in the list.</p>}
      </div>
      <Button onClick={() => preview.tick(broken, false)}>
        Untick {broken.length === 1 ? 'it' : 'them'}
      </Button>
    </div>
  );
});

const ReplaceDialog = observer(function ReplaceDialog({ preview, close }: Props & { close: () => void }) {
  const { levels, left, faults, tickCount, busy } = preview;
  const [{ fault }, start] = useStatus();
  useEffect(() => preview.open(), [preview]);
  const rows = useMemo(
    () =>
      levels.flatMap((level) => [
        { level, change: undefined },
        ...level.changes.map((change) => ({ level, change })),
      ]),
    [levels],
  );
  const offered = rows.length - levels.length;
  const canSubmit = tickCount > 0 && faults?.size === 0 && !busy;
  return (
    <Dialog
      wide
      title={preview.title}
      cancel={offered > 0 ? 'Cancel' : 'Close'}
      submit={offered > 0 ? `Replace ${tickCount}` : undefined}
      canSubmit={canSubmit}
      status={{ busy: busy ?? (faults ? undefined : 'Checking the levels…'), fault }}
      onCancel={() => preview.isWriting || close()}
      onSubmit={() => canSubmit && start('', async () => (await preview.replace()) && close())}
    >
      {offered === 0 ? (
        <p>Nothing can be replaced.</p>
      ) : (
        <div className="box panel replace-list">
          <label className="panel-header">
            <Tick
              isOn={tickCount > 0}
              isMixed={tickCount > 0 && tickCount < offered}
              disabled={busy !== undefined}
              onChange={() => preview.tick(levels, tickCount === 0)}
            />
            {tickCount} of {offered} ticked
          </label>
          <VirtualList label="Changes" rows={rows} rowHeight={28}>
            {({ level, change }) =>
              change ? <ChangeRow {...{ preview, level, change }} /> : <LevelRow {...{ preview, level }} />
            }
          </VirtualList>
        </div>
      )}
      {[...left].map(([why, count]) => (
        <p key={why} className="muted">
          {count === 1 ? '1 match is left as it is' : `${count} matches are left as they are`}: {why}.
        </p>
      ))}
      <Faults preview={preview} />
    </Dialog>
  );
});

export function showReplaceDialog(studio: Studio, search: Search, replacement: string): Promise<void> {
  const preview = new ReplacePreview(studio, search, replacement);
  return showDialog(studio, (close) => <ReplaceDialog preview={preview} close={close} />);
}
