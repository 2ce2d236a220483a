// One of the maps of an import as the level that it will be, drawn with the editor's own art.
import { observer } from 'mobx-react-lite';
import { useEffect, useMemo, useRef, useState } from 'react';
import { drawLevel } from '../../core/art/level';
import type { Pictures } from '../../core/art/pictures';
import { nameOf } from '../../core/campaign/paths';
import { without } from '../../core/json/value';
import { layoutOf } from '../../core/kinds/kind-of';
import { counted } from '../../core/wording';
import type { ImportForm } from '../studio/files/import-form';
import { Checkbox, Select } from '../ui/choices';
import { usePictures } from '../ui/pictures';

/** Twice the size at which it is shown, for dense screens. */
const LONGEST_SIDE = 960;

export const ImportPreview = observer(function ImportPreview({ form }: { form: ImportForm }) {
  const { maps, art, backdrops, sprites } = form.opened!;
  const [index, setIndex] = useState(0);
  const [showsArt, setShowsArt] = useState(true);
  const canvas = useRef<HTMLCanvasElement>(null);
  const projectPictures = usePictures();
  const map = maps[index] ?? maps[0]!;
  const backdrop = useMemo(() => art.backdrop(map)?.bitmap, [art, map]);
  const mapped = form.plan?.mapped;
  const [level, catalogue] = [mapped?.levels.get(map), mapped?.catalogue];
  const scale = Math.max(1, Math.floor(LONGEST_SIDE / Math.max(map.width, map.height)));

  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    const layout = level && catalogue && layoutOf(showsArt ? level : without(level, ['backdrop']), catalogue);
    pen?.reset();
    if (!pen || !layout) return;
    const pictures: Pictures = (path) => {
      const version = nameOf(path);
      const image =
        backdrops.get(map)?.name === version
          ? backdrop
          : [...sprites.values()].find(({ name }) => name === version)?.canvas.bitmap;
      return image ? { image, width: image.width, height: image.height, version } : projectPictures(path);
    };
    pen.scale(scale, scale);
    drawLevel(pen, layout, pictures);
  }, [level, catalogue, showsArt, scale, map, backdrop, backdrops, sprites, projectPictures]);

  return (
    <div className="column import-preview">
      {maps.length > 1 && (
        <div className="row">
          <Select
            className="grow"
            aria-label="Map to show"
            value={maps.indexOf(map)}
            onChange={setIndex}
            options={maps.map(
              ({ name }, number) => [number, `${number + 1} of ${maps.length}: ${name}`] as const,
            )}
          />
          <Checkbox checked={!form.isSkipped(map)} onChange={(isWanted) => form.setSkipped(map, !isWanted)}>
            Import this one
          </Checkbox>
        </div>
      )}
      <canvas
        ref={canvas}
        width={map.width * scale}
        height={map.height * scale}
        role="img"
        aria-label={`Preview of ${map.name}`}
      />
      <div className="row">
        <span className="grow muted">
          {map.width} x {map.height} cells,{' '}
          {level ? counted(level.objects?.length ?? 0, 'object') : 'not imported'}
        </span>
        {backdrop && (
          <Checkbox checked={showsArt} onChange={setShowsArt}>
            Show the map's art
          </Checkbox>
        )}
      </div>
    </div>
  );
});
