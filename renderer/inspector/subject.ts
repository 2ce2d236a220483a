// What the inspector's forms are given, and what a kind of level adds to them.
import type { ComponentType } from 'react';
import type { JsonPath } from '../../core/json/value';
import type { Reference } from '../../core/level/catalogue';
import type { Field } from '../../core/level/fields';
import type { Layout } from '../../core/level/layout';
import type { Session } from '../studio/session';

export interface Subject {
  session: Session;
  layout: Layout;
  kind?: KindInInspector;
}

export interface FieldProps extends Subject {
  field: Field;
  /** The path of the level or object that the field belongs to. */
  at: JsonPath;
  /** Which of that object's fields hold the id of another. */
  references?: readonly Reference[];
}

export interface EntryInspector {
  title: string;
  Fields: ComponentType<Subject & { at: JsonPath }>;
}

export interface KindInInspector {
  /** Stands after the level's fields. */
  LevelSection?: ComponentType<Subject>;
  /** The level's keys that are shown after its rules. */
  keysAfterRules?: readonly string[];
  /** A field that has no effect on this level is hidden, unless a problem is about it. */
  isUsed?: (field: Field, at: JsonPath, layout: Layout) => boolean;
  /** In place of the schema's own control, by the name of the field's path. */
  controls?: ReadonlyMap<string, ComponentType<FieldProps>>;
  /** For a selected entry of a list that is shown in place of the level. */
  entryInspector?: (layout: Layout, entry: JsonPath) => EntryInspector | undefined;
}
