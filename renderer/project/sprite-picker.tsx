// The dialog in which a sprite is picked from a sheet.
import { ZoomIn, ZoomOut } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactElement, useState } from 'react';
import { intersection } from '../../core/edit/shapes';
import type { Schema } from '../../core/level/fields';
import { type Rect, type Size, wholeMap } from '../../core/level/grid';
import { joinPath } from '../../core/level/sprite';
import { makeState } from '../studio/observable';
import { PictureFiles } from '../studio/picture-files';
import { addPicture } from '../studio/project/add-picture';
import { Button, IconButton } from '../ui/button';
import { NumberField } from '../ui/checked-input';
import { Labelled, Select } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import { ChoosePicture, PictureDrop } from '../ui/picture-drop';
import { usePictures } from '../ui/pictures';
import { useStatus } from '../ui/use-status';
import type { Editing } from './editing';
import { Sheet } from './sheet';
import { guessGrid, type SheetGrid } from './sheet-grid';
import { cellsFor, picturesIn, readSprite } from './sprites';

export interface Picked {
  image: string;
  rect: Rect;
  picture: Size;
  /** Between the sheet's tiles. */
  gap: number;
  /** The cells that it suits: one for each tile of the sheet. */
  cells: [width: number, height: number];
}

const ZOOMS = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 1.5, 2, 3, 4, 6, 8, 12, 16];
/** The room that the sheet has in the smallest window. */
const ROOM = { width: 600, height: 330 };

/** Sprite after sprite is picked from the same sheet, so its grid and zoom are kept until the studio closes. */
class SheetViews {
  last?: string = undefined;
  byPath: ReadonlyMap<string, { grid?: SheetGrid; zoom?: number }> = new Map();

  constructor() {
    makeState(this);
  }

  update(path: string, change: { grid?: SheetGrid; zoom?: number }): void {
    this.last = path;
    this.byPath = new Map(this.byPath).set(path, { ...this.byPath.get(path), ...change });
  }
}

interface NumbersProps<Key extends string> {
  legend: string;
  values: Record<NoInfer<Key>, number>;
  fields: Record<Key, readonly [label: string, minimum: number, maximum: number]>;
  onChange: (values: Record<NoInfer<Key>, number>) => void;
}

function Numbers<Key extends string>({ legend, values, fields, onChange }: NumbersProps<Key>): ReactElement {
  return (
    <fieldset className="sheet-numbers">
      <legend>{legend}</legend>
      {(Object.keys(fields) as Key[]).map((key) => {
        const [label, minimum, maximum] = fields[key];
        const schema: Schema = { type: 'integer', minimum, maximum };
        return (
          <Labelled key={key} label={label}>
            <NumberField
              {...{ label, schema }}
              required
              isLive
              value={values[key]}
              onCommit={(value) => onChange({ ...values, [key]: value })}
            />
          </Labelled>
        );
      })}
    </fieldset>
  );
}

interface PickerProps {
  editing: Editing;
  title: string;
  /** The sprite until now. */
  sprite: unknown;
  close: (picked?: Picked) => void;
}

const SpritePicker = observer(function SpritePicker({ editing, title, sprite, close }: PickerProps) {
  const { studio, home, source } = editing;
  const views = studio.part(SheetViews);
  const [images, setImages] = useState(() => picturesIn(source.value));
  const [first] = useState(() => {
    const present = readSprite(sprite);
    if (present && images.includes(present.image)) return present;
    return { image: images.find((each) => joinPath(home, each) === views.last) ?? images[0] ?? '' };
  });
  const [chosen, choose] = useState<{ image: string; rect?: Rect }>(first);
  const [status, start] = useStatus();
  const { image } = chosen;
  const path = joinPath(home, image);
  const pictures = usePictures();
  const picture = image ? pictures(path) : undefined;
  const unreadable = image ? studio.part(PictureFiles).lookUp(path)?.unreadable : undefined;
  const faultText = unreadable ? `cannot be shown: ${unreadable}.` : 'is loading…';
  const onFiles = ([file]: [File, ...File[]]): void =>
    start('Copying…', async () => {
      const added = await addPicture(studio, home, file);
      setImages((known) => [...new Set([...known, added.image])]);
      choose({ image: added.image });
    });

  const { width = 1, height = 1 } = picture ?? {};
  const whole = wholeMap({ width, height });
  const within = intersection(chosen.rect ?? whole, whole);
  const rect = within.width > 0 && within.height > 0 ? within : whole;
  const {
    grid = guessGrid(whole, image === first.image ? first.rect : undefined),
    zoom = ZOOMS.findLast((each) => width * each <= ROOM.width && height * each <= ROOM.height) ?? ZOOMS[0]!,
  } = views.byPath.get(path) ?? {};
  const zoomButton = (by: number, label: string, icon: typeof ZoomIn): ReactElement => {
    const next = ZOOMS[ZOOMS.indexOf(zoom) + by];
    return (
      <IconButton {...{ label, icon }} disabled={!next} onClick={() => views.update(path, { zoom: next })} />
    );
  };
  const submit = (): void => {
    if (!picture) return;
    views.update(path, { grid });
    close({
      image,
      rect,
      picture,
      gap: grid.gap,
      cells: rect.width === width && rect.height === height ? cellsFor(rect) : cellsFor(rect, grid),
    });
  };
  return (
    <Dialog
      title={title}
      wide
      cancel="Cancel"
      submit="Use sprite"
      canSubmit={!!picture}
      status={status}
      onCancel={close}
      onSubmit={submit}
    >
      <PictureDrop className="sprite-picker" onFiles={onFiles}>
        <div className="row">
          {images.length > 0 && (
            <Select
              aria-label="Picture"
              value={image}
              options={images.map((each) => [each, each])}
              onChange={(each) => choose({ image: each })}
            />
          )}
          <ChoosePicture onFiles={onFiles}>Add a picture…</ChoosePicture>
          <span className="grow" />
          {zoomButton(-1, 'Zoom out', ZoomOut)}
          <span className="muted">{Math.round(zoom * 100)}%</span>
          {zoomButton(1, 'Zoom in', ZoomIn)}
        </div>
        {picture ? (
          <Sheet {...{ picture, zoom, grid, rect }} onChange={(next) => choose({ image, rect: next })} />
        ) : (
          <p className="sheet-view box empty">
            {image ? `${image} ${faultText}` : 'Drop a PNG, JPEG or WebP picture here.'}
          </p>
        )}
        {picture && (
          <div className="column sheet-side">
            <p className="muted">Click a tile, or drag over several.</p>
            <Numbers
              legend="Sprite, in pixels"
              values={rect}
              fields={{
                x: ['X', 0, width - 1],
                y: ['Y', 0, height - 1],
                width: ['Width', 1, width - rect.x],
                height: ['Height', 1, height - rect.y],
              }}
              onChange={(next) => choose({ image, rect: next })}
            />
            <Button onClick={() => choose({ image })}>Whole picture</Button>
            <Numbers
              legend="Grid"
              values={grid}
              fields={{
                width: ['Tile width', 1, Math.max(width, grid.width)],
                height: ['Tile height', 1, Math.max(height, grid.height)],
                gap: ['Gap', 0, 64],
                margin: ['Margin', 0, 64],
              }}
              onChange={(next) => views.update(path, { grid: next })}
            />
          </div>
        )}
      </PictureDrop>
    </Dialog>
  );
});

/** Resolves with nothing if the designer cancels. */
export function pickSprite(editing: Editing, title: string, sprite: unknown): Promise<Picked | undefined> {
  return showDialog<Picked>(editing.studio, (close) => (
    <SpritePicker {...{ editing, title, sprite, close }} />
  ));
}
