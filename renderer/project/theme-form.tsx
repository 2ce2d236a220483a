import { Grid3x3 } from 'lucide-react';
import type { ReactElement } from 'react';
import { isList } from '../../core/json/value';
import { DIRECTIONS, type Rect, wholeMap } from '../../core/level/grid';
import { ThemeSwatch } from '../canvas/art-swatches';
import { addPicture } from '../studio/project/add-picture';
import { Button } from '../ui/button';
import { PictureDrop } from '../ui/picture-drop';
import { type FormProps, NameField, Part, TextField } from './common-fields';
import { sixteenOf } from './sheet-grid';
import { SpriteField, SpriteSwatch } from './sprite-field';
import { pickSprite } from './sprite-picker';
import { readSprite, writeSprite } from './sprites';

/** Has a wall with each of the 16 sets of neighbours. */
const SAMPLE = ['.......', '.###.#.', '.###.#.', '.###.#.', '.......', '.###.#.', '.......'];

/** A wall's index has a bit for each side on which it meets another wall. */
function sidesOf(index: number): string[] {
  return DIRECTIONS.filter((_, bit) => index & (1 << bit));
}

function Walls(props: FormProps): ReactElement {
  const { editing, definition } = props;
  const { studio, home } = editing;
  const { wall } = editing.written(definition);
  const setWall = editing.field(definition, 'wall').onCommit;
  const setSixteen = (image: string, block: Rect, gap = 0): void =>
    setWall(sixteenOf(block, gap).map((rect) => ({ image, ...rect })));
  const pickBlock = async (): Promise<void> => {
    const { image } = readSprite(isList(wall) ? wall[0] : wall) ?? {};
    const picked = await pickSprite(editing, 'Pick a block of 4 × 4 walls', image);
    if (picked) setSixteen(picked.image, picked.rect, picked.gap);
  };
  const blockButton = (
    <Button icon={Grid3x3} onClick={() => studio.notices.attempt(pickBlock)}>
      Pick 16 walls…
    </Button>
  );
  if (!isList(wall))
    return (
      <>
        <SpriteField editing={editing} name="Wall" sprite={wall} onChange={setWall} />
        <div className="row section-help">
          {blockButton}
          <span className="muted">For walls that join up, with corners and ends.</span>
        </div>
      </>
    );

  const pickOne = async (index: number, name: string): Promise<void> => {
    const picked = await pickSprite(editing, name, wall[index]);
    if (picked) setWall(wall.with(index, writeSprite(picked.image, picked.rect, picked.picture)));
  };
  const onFiles = async ([file]: [File, ...File[]]): Promise<void> => {
    const { image, ...size } = await addPicture(studio, home, file);
    setSixteen(image, wholeMap(size));
  };
  return (
    <PictureDrop className="row wrap sprite-field walls" onFiles={onFiles}>
      <div className="wall-sprites">
        {wall.slice(0, 16).map((sprite, index) => {
          const sides = sidesOf(index);
          const name = index === 0 ? 'Wall that stands alone' : `Wall that joins ${sides.join(', ')}`;
          return (
            <button
              key={index}
              type="button"
              aria-label={name}
              title={name}
              onClick={() => studio.notices.attempt(() => pickOne(index, name))}
            >
              <SpriteSwatch editing={editing} sprite={sprite} size={32} />
              {sides.map((side) => (
                <span key={side} className={`joins ${side}`} />
              ))}
            </button>
          );
        })}
      </div>
      <div className="grow column">
        <p className="muted">
          The marks show the sides on which each sprite meets another wall. Click one to change it.
        </p>
        <div className="row wrap">
          {blockButton}
          <Button onClick={() => setWall(wall[0])}>Use one sprite</Button>
        </div>
      </div>
    </PictureDrop>
  );
}

export function ThemeForm(props: FormProps): ReactElement {
  const { editing, definition } = props;
  const { catalogue } = editing;
  const { name } = definition;
  return (
    <>
      <NameField {...props} />
      <TextField {...props} name="title" fallback={catalogue.project?.themes.get(name)?.title} />
      <Part title="Ground">
        <SpriteField
          editing={editing}
          name="Ground"
          sprite={editing.written(definition).ground}
          onChange={editing.field(definition, 'ground').onCommit}
        />
      </Part>
      <Part title="Walls">
        <Walls {...props} />
      </Part>
      <Part title="Preview">
        <div className="section-help">
          <ThemeSwatch size={224} map={SAMPLE} catalogue={catalogue} looks={{ ground: name, wall: name }} />
        </div>
      </Part>
    </>
  );
}
