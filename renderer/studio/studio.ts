import type { Recovery } from './files/recovery';
import type { Services } from './services';
import type { Tabs } from './tabs';

/** The owner of all the studio's state. create-studio.ts makes one, and the window passes it on by context. */
export interface Studio extends Services {
  tabs: Tabs;
  recovery: Recovery;
}
