import { lazy, type ReactElement, type ReactNode } from 'react';
import { CampaignList } from '../campaign/campaign-list';
import { CanvasPanel } from '../canvas/canvas-panel';
import { Inspector } from '../inspector/inspector';
import { JsonPanel } from '../json/json-panel';
import { useDocuments } from '../state/documents';
import { Dialogs } from '../ui/dialog';
import { Guarded } from '../ui/guarded';
import { Notices } from '../ui/notices';
import { BottomPanel } from './bottom-panel';
import { GettingStarted, Welcome } from './getting-started';
import { LevelTabs } from './level-tabs';
import { Split } from './split';
import { TopBar } from './top-bar';

const CampaignView = lazy(() => import('../difficulty/campaign-view'));

/** A stop for F6, and as far as a crash can reach. */
function Region({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div className="panel" data-region={name} tabIndex={-1}>
      <Guarded name={name}>{children}</Guarded>
    </div>
  );
}

function LevelEditor(): ReactElement {
  return (
    <Split
      name="inspector and JSON"
      orientation="horizontal"
      sizes={[{ least: 360 }, { first: '32%', least: 240, collapsible: true }]}
    >
      <Split name="bottom panel" orientation="vertical" sizes={[{ least: 160 }, { first: '34%', least: 30 }]}>
        <Region name="canvas">
          <CanvasPanel />
        </Region>
        <Region name="bottom panel">
          <BottomPanel />
        </Region>
      </Split>
      <Split name="JSON pane" orientation="vertical" sizes={[{ first: '46%', least: 30 }, { least: 30 }]}>
        <Region name="inspector">
          <Inspector />
        </Region>
        <Region name="JSON pane">
          <JsonPanel />
        </Region>
      </Split>
    </Split>
  );
}

function Centre(): ReactElement {
  const campaign = useDocuments(({ shownCampaign }) => shownCampaign);
  const hasLevel = useDocuments(({ activeKey }) => activeKey !== undefined);
  if (campaign === undefined) return hasLevel ? <LevelEditor /> : <Welcome />;
  return (
    <Region name="campaign view">
      <CampaignView key={campaign} folder={campaign} />
    </Region>
  );
}

export function App(): ReactElement {
  return (
    <div className="panel">
      <Guarded name="top bar">
        <TopBar />
      </Guarded>
      <main className="workbench">
        <Split
          name="campaign list"
          orientation="horizontal"
          sizes={[{ first: 216, least: 160, collapsible: true }, { least: 500 }]}
        >
          <Region name="campaign list">
            <CampaignList />
            <GettingStarted />
          </Region>
          <div className="panel">
            <LevelTabs />
            <div className="workbench">
              <Centre />
            </div>
          </div>
        </Split>
      </main>
      <Notices />
      <Dialogs />
    </div>
  );
}
