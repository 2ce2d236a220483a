// What each layer, tile, value and class of the maps becomes.
import { observer } from 'mobx-react-lite';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { MapArt } from '../../core/formats/maps/backdrop';
import { canHold, type Rule, type Setting, typeForClass } from '../../core/formats/maps/guess';
import { BY_TILE, type Group, IGNORE } from '../../core/formats/maps/mapping';
import { CELLS } from '../../core/level/cell-kinds';
import { objectTypesOf } from '../../core/level/level-kind';
import { capitalised, counted } from '../../core/wording';
import type { ImportForm } from '../studio/files/import-form';
import { Button } from '../ui/button';
import { Checkbox, Select } from '../ui/choices';

type Option = readonly [use: string, label: string];

const SECTIONS: readonly [title: string, groups: readonly Group[]][] = [
  ['Layers', ['layers']],
  ['IntGrid values', ['values']],
  ['Objects', ['names', 'classes']],
  ['Tiles', ['tiles']],
];
const CELL_OPTIONS = CELLS.map((cell) => [cell, capitalised(cell)] as const);
/** More rows of a section are shown on request. */
const ROWS_AT_ONCE = 60;
const SWATCH_PIXELS = 48;

function optionsFor({ group, key, use }: Rule, setting: Setting): Option[] {
  if (group === 'layers')
    return [
      [BY_TILE, 'Tile by tile'],
      ...CELL_OPTIONS.map(([cell]): Option => [cell, `All ${cell}`]),
      [IGNORE, 'Only art'],
    ];
  const figures: Option[] = [
    ['player', 'The start'],
    ...(setting.kind.hasTarget ? [['target', 'The target'] as const] : []),
  ];
  if (group === 'tiles' || group === 'values') return [[IGNORE, 'Only art'], ...CELL_OPTIONS, ...figures];
  const options: Option[] = [
    ...figures,
    ...objectTypesOf(setting.kind, setting.catalogue).map(({ name, title }): Option => [name, title]),
    ...CELLS.filter((cell) => !canHold(setting, cell)).map(
      (cell): Option => [cell, `${capitalised(cell)} cells`],
    ),
    [IGNORE, 'Leave out'],
  ];
  const fresh = [...new Set([typeForClass(key, setting), use])].filter(
    (name) => !options.some(([other]) => other === name),
  );
  return [...fresh.map((name): Option => [name, `${name} (new type)`]), ...options];
}

function Swatch({ rule, art }: { rule: Rule; art: MapArt }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const look = rule.art;
  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    pen.reset();
    if (look) art.drawSwatch(pen, look, SWATCH_PIXELS);
  }, [look, art]);
  return <canvas ref={canvas} width={SWATCH_PIXELS} height={SWATCH_PIXELS} aria-hidden />;
}

/** The tiles that have the same names and the same rule, such as all those of water, as one row. */
function rowsOf(rules: readonly Rule[], joinsTiles: boolean): Rule[][] {
  const rows = new Map<unknown, Rule[]>();
  for (const rule of rules) {
    const isJoined = joinsTiles && rule.group === 'tiles' && rule.names.length > 0;
    const key = isJoined ? JSON.stringify([rule.names.toSorted(), rule.use]) : rule;
    rows.set(key, [...(rows.get(key) ?? []), rule]);
  }
  return [...rows.values()];
}

const Section = observer(function Section({
  form,
  title,
  rules,
  setting,
}: {
  form: ImportForm;
  title: string;
  rules: Rule[];
  setting: Setting;
}) {
  const [most, setMost] = useState(ROWS_AT_ONCE);
  const [joinsTiles, setJoinsTiles] = useState(true);
  const hasArt = rules.some(({ art }) => art);
  const rows = rowsOf(rules, joinsTiles);
  return (
    <section aria-label={title}>
      <div className="row import-heading">
        <h3 className="grow">{title}</h3>
        {(rows.length < rules.length || !joinsTiles) && (
          <Checkbox checked={joinsTiles} onChange={setJoinsTiles}>
            Group by name
          </Checkbox>
        )}
      </div>
      {rows.slice(0, most).map((row) => {
        const rule = row[0]!;
        const { group, key, names, use } = rule;
        const count = counted(
          row.reduce((sum, each) => sum + each.count, 0),
          group === 'classes' || group === 'names' ? 'object' : 'cell',
        );
        const label = row.length > 1 ? names.join(', ') : key || 'No name';
        const about = [
          ...(row.length > 1 ? [counted(row.length, 'tile')] : group === 'values' ? [] : names),
          count,
        ].join(', ');
        return (
          <div key={`${group} ${key}`} className="row import-rule">
            {hasArt && <Swatch rule={rule} art={form.opened!.art} />}
            <span className="grow" title={`${label}: ${about}`}>
              {label} <span className="muted">{about}</span>
            </span>
            <Select
              aria-label={label}
              value={use}
              options={optionsFor(rule, setting)}
              onChange={(chosen) => form.setRules(row, chosen)}
            />
          </div>
        );
      })}
      {rows.length > most && (
        <Button look="quiet" onClick={() => setMost(most + 4 * ROWS_AT_ONCE)}>
          Show more of the {rows.length}
        </Button>
      )}
    </section>
  );
});

export const MappingRules = observer(function MappingRules({ form }: { form: ImportForm }) {
  const mapped = form.plan?.mapped;
  if (!mapped) return null;
  const { rules, setting, empty } = mapped;
  return (
    <div className="box import-rules" role="group" aria-label="Mapping">
      {SECTIONS.map(([title, groups]) => {
        const own = rules.filter(({ group }) => groups.includes(group));
        if (groups.includes('tiles')) own.sort((a, b) => b.count - a.count);
        return (
          own.length > 0 && <Section key={title} form={form} title={title} rules={own} setting={setting} />
        );
      })}
      <label className="row import-rule">
        <span className="grow">Cells with no tile</span>
        <Select
          value={empty}
          options={CELL_OPTIONS}
          onChange={(cell) => form.set({ mapping: { ...form.choices.mapping, empty: cell } })}
        />
      </label>
    </div>
  );
});
