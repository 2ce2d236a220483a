import { observer } from 'mobx-react-lite';
import { lazy, type ReactElement, type ReactNode, useDeferredValue, useEffect } from 'react';
import { CampaignList } from '../campaign/campaign-list';
import { CanvasPanel } from '../canvas/canvas-panel';
import { FindPanel } from '../find/find-panel';
import { Finder } from '../find/finder';
import { Inspector } from '../inspector/inspector';
import { JsonPanel } from '../json/json-panel';
import { viewOfKind } from '../kinds';
import { ProblemsDock } from '../problems/problem-scopes';
import type { Session } from '../studio/session';
import { Dialogs } from '../ui/dialog';
import { useIsDrawn } from '../ui/first-drawing';
import { Guarded } from '../ui/guarded';
import { lazyAhead } from '../ui/lazy-ahead';
import { NoticeList } from '../ui/notices';
import { QuestionDialogs } from '../ui/question-dialogs';
import { useStudio } from '../ui/studio-context';
import { Banners } from './banners';
import { BottomPanel } from './bottom-panel';
import { FileDrop } from './file-drop';
import { GettingStarted, Welcome } from './getting-started';
import { LevelTabs } from './level-tabs';
import { Split } from './split';
import { TopBar } from './top-bar';

const [CampaignView, loadCampaignViewSoon] = lazyAhead(() => import('../campaign/campaign-view'));
const ProjectView = lazy(() => import('../project/project-view'));

/** A panel: F6 moves the focus to it, and an error inside it leaves the other panels running. */
function Region({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div className="panel" data-region={name} tabIndex={-1}>
      <Guarded name={name}>{children}</Guarded>
    </div>
  );
}

const LevelEditor = observer(function LevelEditor({ session }: { session: Session }) {
  const { lastLayout } = session.document;
  const view = lastLayout && viewOfKind(lastLayout.kind);
  // The panels around the canvas are filled once it has been drawn.
  const isDrawn = useDeferredValue(useIsDrawn(), false);
  return (
    <Split
      name="inspector and JSON"
      orientation="horizontal"
      sizes={[{ least: 360 }, { first: '32%', least: 240, collapsible: true }]}
    >
      <Split name="bottom panel" orientation="vertical" sizes={[{ least: 160 }, { first: '34%', least: 30 }]}>
        <Region name="canvas">
          <CanvasPanel session={session} kind={view?.canvas} />
          {view?.UnderCanvas && <view.UnderCanvas session={session} />}
        </Region>
        <Region name="bottom panel">{isDrawn && <BottomPanel session={session} view={view} />}</Region>
      </Split>
      <Split name="JSON pane" orientation="vertical" sizes={[{ first: '46%', least: 30 }, { least: 30 }]}>
        <Region name="inspector">{isDrawn && <Inspector session={session} kind={view?.inspector} />}</Region>
        <Region name="JSON pane">{isDrawn && <JsonPanel session={session} />}</Region>
      </Split>
    </Split>
  );
});

const Centre = observer(function Centre() {
  const { active, shownCampaign: campaign, shownProject: project } = useStudio().tabs;
  if (project)
    return (
      <Region name="project view">
        <ProjectView key={project.folder} folder={project.folder} />
      </Region>
    );
  if (campaign === undefined) return active ? <LevelEditor session={active} /> : <Welcome />;
  return (
    <Region name="campaign view">
      <CampaignView key={campaign} folder={campaign} />
    </Region>
  );
});

/** Find covers the list of levels, which keeps its place. */
const Side = observer(function Side() {
  const { isOpen } = useStudio().part(Finder);
  return (
    <Region name="campaign list">
      <div className="panel" style={isOpen ? { display: 'none' } : undefined}>
        <CampaignList />
        <GettingStarted />
      </div>
      {isOpen && <FindPanel />}
    </Region>
  );
});

const Dock = observer(function Dock() {
  const { tabs, panels } = useStudio();
  if (tabs.active || !panels.showsAllProblems) return null;
  return (
    <div className="problems-dock">
      <Region name="problems">
        <ProblemsDock />
      </Region>
    </div>
  );
});

export function App(): ReactElement {
  useEffect(() => loadCampaignViewSoon(), []);
  const isDrawn = useIsDrawn();
  return (
    <div className="panel">
      <Guarded name="top bar">{isDrawn ? <TopBar /> : <div className="top-bar" />}</Guarded>
      <main className="grow">
        <Split
          name="campaign list"
          orientation="horizontal"
          sizes={[{ first: 216, least: 160, collapsible: true }, { least: 500 }]}
        >
          {isDrawn ? <Side /> : <div />}
          <div className="panel">
            <div className="tab-strip">
              <LevelTabs />
              <Banners />
            </div>
            <div className="grow">
              <Centre />
            </div>
            <Dock />
          </div>
        </Split>
      </main>
      <FileDrop />
      <NoticeList />
      <Dialogs />
      <QuestionDialogs />
    </div>
  );
}
