import { Crop, ImageOff, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Box } from '../../core/art/pen';
import { cutOf, drawSprite } from '../../core/art/pictures';
import { joinPath, picturePathFault } from '../../core/level/sprite';
import { Swatch } from '../canvas/swatch';
import { addPicture } from '../studio/project/add-picture';
import { Button, IconButton } from '../ui/button';
import { ChoosePicture, PictureDrop } from '../ui/picture-drop';
import { usePictures } from '../ui/pictures';
import type { Editing } from './editing';
import { pickSprite } from './sprite-picker';
import { cellsFor, readSprite, writeSprite, type WrittenSprite } from './sprites';

type SpriteProps = { editing: Editing; sprite: unknown };

/** The sprite in a square of `size` CSS pixels, in its own proportions. */
export function SpriteSwatch({ editing, sprite, size }: SpriteProps & { size: number }): ReactElement {
  const { image, rect } = readSprite(sprite) ?? {};
  const pictures = usePictures();
  const cut =
    image && !picturePathFault(image)
      ? cutOf({ ...rect, path: joinPath(editing.home, image) }, pictures)
      : undefined;
  if (!cut)
    return (
      <span className="no-sprite" style={{ width: size, height: size }}>
        <ImageOff aria-hidden />
      </span>
    );
  const side = Math.max(cut.width, cut.height);
  const [width, height] = [cut.width / side, cut.height / side];
  const box: Box = [(1 - width) / 2, (1 - height) / 2, width, height];
  return <Swatch size={size} draw={(pen) => drawSprite(pen, cut, box)} />;
}

interface SpriteFieldProps extends SpriteProps {
  /** Such as "Ground". */
  name: string;
  /** `cells` is the size that the sprite suits. */
  onChange: (sprite: WrittenSprite | undefined, cells?: readonly number[]) => void;
}

export function SpriteField({ editing, name, sprite, onChange }: SpriteFieldProps): ReactElement {
  const { studio, home } = editing;
  const { image, rect } = readSprite(sprite) ?? {};
  const onFiles = async ([file]: [File, ...File[]]): Promise<void> => {
    const added = await addPicture(studio, home, file);
    onChange(added.image, cellsFor(added));
  };
  const pick = async (): Promise<void> => {
    const picked = await pickSprite(editing, `Pick the ${name.toLowerCase()}`, sprite);
    if (picked) onChange(writeSprite(picked.image, picked.rect, picked.picture), picked.cells);
  };
  return (
    <PictureDrop className="row sprite-field" role="group" aria-label={name} onFiles={onFiles}>
      <SpriteSwatch editing={editing} sprite={sprite} size={64} />
      <div className="grow stack">
        <span className="ellipsis" title={image}>
          {image ?? 'Drop a PNG, JPEG or WebP picture here.'}
          {rect && <span className="muted">{` ${rect.width} × ${rect.height} at ${rect.x}, ${rect.y}`}</span>}
        </span>
        <div className="row wrap">
          <ChoosePicture onFiles={onFiles}>Choose a picture…</ChoosePicture>
          <Button icon={Crop} onClick={() => studio.notices.attempt(pick)}>
            Pick from a sheet…
          </Button>
        </div>
      </div>
      {sprite !== undefined && (
        <IconButton icon={X} label={`Remove the ${name.toLowerCase()}`} onClick={() => onChange(undefined)} />
      )}
    </PictureDrop>
  );
}
