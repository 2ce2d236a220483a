import { autorun } from 'mobx';
import { expect, it, onTestFinished } from 'vitest';
import { paint } from '../../../core/edit/cells';
import { CanvasFirst } from '../../../renderer/studio/canvas-first';
import { createStudio } from '../../../renderer/studio/create-studio';
import { askToOpen } from '../../../renderer/studio/opening';
import { FILE, isValidText, openStudio, testWorkers, titled } from './driver';

/** A studio whose frames are painted only on request, with a panel that lists the level's problems. */
async function openWithPanel() {
  const user = await openStudio();
  const [waiting, shown, drawn] = [[], [], []];
  const first = new CanvasFirst({ defer: (work) => waiting.push(work) });
  const codes = () => user.studio.tabs.active.problems.findings.map(({ code }) => code);
  onTestFinished(autorun(() => shown.push(codes())));
  onTestFinished(() => first.dispose());
  first.subscribe(() => drawn.push(user.document().lastLayout));
  const edit = (makeEdit) => first.edit(user.document(), makeEdit);
  const paintCell = (point, cell) =>
    edit(() => user.document().editLayout('Paint', (layout) => paint(layout, [point], cell)));
  return {
    ...user,
    edit,
    paintCell,
    codes,
    shown,
    drawn,
    showFrame: () => waiting.forEach((work) => work()),
  };
}

it('tells the canvas of an edit at once and a panel after the frame, and has the whole verdict meanwhile', async () => {
  const { document, paintCell, codes, shown, drawn, showFrame } = await openWithPanel();
  const [{ player }, before] = [document().lastLayout, codes()];
  paintCell({ x: player.x + 1, y: player.y }, 'wall');
  expect(drawn).toEqual([document().lastLayout]);
  expect(shown).toEqual([before]);
  expect(codes()).toContain('solution-fails');
  showFrame();
  expect(shown).toEqual([before, codes()]);
});

it('saves an edit that no panel has followed yet', async () => {
  const user = await openWithPanel();
  user.edit(() => user.set(['title', 'en'], 'Mine'));
  const saved = user.save();
  user.showFrame();
  await saved;
  expect(user.read(FILE)).toBe(titled('Mine'));
  expect(isValidText(user.read(FILE))).toBe(true);
});

it('does not hold back an edit that gives the canvas nothing to draw', async () => {
  const { edit, type, shown, drawn } = await openWithPanel();
  edit(() => type('{'));
  expect([shown.length, drawn]).toEqual([2, []]);
});

it('hears of a file that changed between the asking for the folder and the start of the studio', async () => {
  const listeners = new Set();
  const file = (en) => ({ path: FILE, text: titled(en), version: en });
  const host = {
    project: async () => ({ folder: '/a', name: 'a', files: [file('Old')], drafts: [], notices: [] }),
    preferences: async () => ({}),
    setPreference: async () => {},
    listen: (listener) => listeners.add(listener) && (() => listeners.delete(listener)),
  };
  const opening = askToOpen(host);
  listeners.forEach((listener) => listener({ type: 'files', changed: [file('New')], removed: [] }));
  const studio = createStudio({ host, pool: testWorkers('hold').pool });
  onTestFinished(studio.dispose);
  await studio.start(undefined, opening);
  expect(studio.tabs.active.document.text).toBe(titled('New'));
});
