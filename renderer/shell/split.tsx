import { Children, Fragment, type ReactElement, type ReactNode } from 'react';
import { Group, type Layout, Panel, Separator } from 'react-resizable-panels';
import { isObject } from '../../core/json/value';
import { useStudio } from '../ui/studio-context';

interface SplitProps {
  /** The sizes are remembered under this name. */
  name: string;
  orientation: 'horizontal' | 'vertical';
  /** For each of the two children, its first and its least size: pixels, or a percentage in quotes. */
  sizes: { first?: number | string; least: number; collapsible?: boolean }[];
  children: ReactNode;
}

export function Split({ name, orientation, sizes, children }: SplitProps): ReactElement {
  const key = `layout:${name}`;
  const { preferences } = useStudio();
  const stored = preferences.get(key);
  return (
    <Group
      orientation={orientation}
      defaultLayout={isObject(stored) ? (stored as Layout) : undefined}
      onLayoutChanged={(layout, { isUserInteraction }) => isUserInteraction && preferences.set(key, layout)}
    >
      {Children.map(children, (child, index) => (
        <Fragment>
          {index > 0 && <Separator className={`splitter ${orientation}`} aria-label={`Resize the ${name}`} />}
          <Panel
            id={`${name}-${index}`.replaceAll(' ', '-')}
            defaultSize={sizes[index]?.first}
            minSize={sizes[index]?.least}
            collapsible={sizes[index]?.collapsible}
            style={{ overflow: 'hidden' }}
          >
            {child}
          </Panel>
        </Fragment>
      ))}
    </Group>
  );
}
