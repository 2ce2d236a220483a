// Random sequences of all that can happen to levels. PARLOUR_SEQUENCES sets how many are run, and PARLOUR_FIRST_SEED from where.
import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { dequal } from 'dequal';
import { reaction, when } from 'mobx';
import { expect, it } from 'vitest';
import { UNIQUE_KEYS } from '../../../core/campaign/campaign';
import { checkLevel } from '../../../core/check/check-level';
import { fieldValueOf } from '../../../core/edit/level-fields';
import { setFields } from '../../../core/edit/set-fields';
import { parseJson } from '../../../core/json/parse';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { CampaignEntries } from '../../../renderer/campaign/entries';
import { Sheet } from '../../../renderer/campaign/sheet/sheet';
import { paste } from '../../../renderer/campaign/sheet/sheet-edits';
import { Finder } from '../../../renderer/find/finder';
import { ReplacePreview } from '../../../renderer/find/replace-preview';
import { closeLevel } from '../../../renderer/studio/files/close';
import { editLevels } from '../../../renderer/studio/files/edit-levels';
import { FileHistory } from '../../../renderer/studio/files/file-history';
import { OwedPars } from '../../../renderer/studio/files/find-par';
import { writeImport } from '../../../renderer/studio/files/import';
import { createLevel, deleteLevel, duplicateLevel, renameFile } from '../../../renderer/studio/files/levels';
import { identitiesOf, moveLevel } from '../../../renderer/studio/files/move-level';
import { compareWithFile } from '../../../renderer/studio/files/outside-changes';
import { restoreDeleted, restoreVersion } from '../../../renderer/studio/files/restore';
import { save, saveAll } from '../../../renderer/studio/files/save';
import { swapIn } from '../../../renderer/studio/files/swap-variant';
import { keepVariant, variantsOf } from '../../../renderer/studio/files/variants';
import { laneText, SECOND } from '../../small-levels';
import { startNodeHost } from '../../workspace/node-host';
import { onDisk } from '../../workspace/opened';
import { FILE, startStudio } from './driver';

const SEQUENCES = Number(process.env.PARLOUR_SEQUENCES ?? 25);
const FIRST_SEED = Number(process.env.PARLOUR_FIRST_SEED ?? 1);
const STEPS = 16;

/** Each text that anyone writes has a title of its own, by which it can be found wherever it ends up. */
const MARK = /mark-\d+-end/g;
const marksIn = (...texts) => texts.flatMap((text) => text?.match(MARK) ?? []);

/** The failures that a step may rightly end in. */
const REFUSALS =
  /name is taken|another level has that name|changed by another program|cannot (be|pass)|no longer (among|open)|no levels in|has been changed since|First mend|no longer have these matches/;

async function runSequence(seed) {
  let state = Math.imul(seed, 0x9e3779b1) >>> 0;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const pick = (items) => items[below(items.length)];
  const owed = new Set();
  let marks = 0;
  const newMark = () => `mark-${++marks}-end`;
  const retitled = (text) => text.replace(/"en": "[^"]*"/, `"en": "${newMark()}"`);

  const disk = onDisk({ files: { [FILE]: retitled(laneText()), 'Level2.json': retitled(laneText(SECOND)) } });
  const server = startNodeHost(disk.folder);
  const log = [];
  /** The marks that the present step may drop, because the designer typed over them or was asked. */
  let givenUp = new Set();
  const giveUp = (text) => marksIn(text).forEach((mark) => givenUp.add(mark));
  const destroy = (path) => marksIn(disk.read(path)).forEach((mark) => owed.delete(mark));

  async function openPage() {
    const page = await startStudio(disk, { server });
    const { questions, tabs } = page.studio;
    reaction(
      () => questions.open.at(-1),
      (question) => {
        if (!question) return;
        const choice = below(6) === 0 ? undefined : pick(Object.keys(question.choices));
        log.push(`  ${question.title} -> ${choice}`);
        // Only the edits of a level that the question names can be given up by answering it.
        const said = [question.title, ...(question.paragraphs ?? [])].join(' ');
        if (['discard', 'load', 'delete', 'restore', 'overwrite'].includes(choice))
          for (const { path, text } of tabs.documents)
            if (said.includes(path) || text === question.diff?.before) giveUp(text);
        queueMicrotask(() => question.answer(choice));
      },
    );
    return page;
  }
  let pages = [await openPage()];

  const typing =
    (change) =>
    (_, { document }) => {
      giveUp(document.text);
      change(document);
    };
  const inTab = {
    edit: typing((document) => document.editText('Type', retitled(document.text))),
    break: typing((document) => document.editText('Type', `${retitled(document.text)},`)),
    undo: typing((document) => document.goToStep(document.history.at - 1)),
    save,
    close: closeLevel,
    duplicate: duplicateLevel,
    delete: deleteLevel,
    compare: (studio, { document }) => compareWithFile(studio, document),
    rename: (studio, { document }) => renameFile(studio, document, pick(['a.json', 'b.json', 'Level3.json'])),
    keepVariant: (studio, { document }) => keepVariant(studio, document, `Variant ${++marks}`),
    async swapIn(studio, { document }) {
      const variant = pick((await variantsOf(studio, document)).kept);
      if (variant) await swapIn(studio, document, variant);
    },
    async restoreVersion(studio, { document }) {
      const backup = pick(await studio.host.backups(document.path));
      if (backup) typing(() => restoreVersion(document, backup))(studio, { document });
    },
  };
  const inPage = {
    saveAll: (studio) => saveAll(studio),
    open: (studio) => studio.tabs.open(pick([...studio.project.files.keys()]) ?? ''),
    new: (studio) => createLevel(studio, { template: 'puzzle', folder: '', title: newMark() }),
    async restore(studio) {
      const deleted = pick(await studio.host.deletedLevels());
      if (deleted) await restoreDeleted(studio, deleted);
    },
    import(studio) {
      const from = pick([...studio.project.files.values()]);
      const changes = from && [{ from, to: { path: from.path, text: retitled(from.text) } }];
      return from && writeImport(studio, { changes, inTheWay: [from.path], redefined: [] });
    },
    async pasteOneBadValue(studio) {
      const sheet = new Sheet(studio, '', new CampaignEntries(studio, ''));
      sheet.addColumn('player.direction');
      sheet.selectColumns(0);
      const spoiled = pick(sheet.rows.filter(({ checked }) => fieldValueOf(checked, 'player.direction')));
      if (!spoiled) return;
      const column = sheet.rows.map(({ path }) => (path === spoiled.path ? 'sideways' : 'up')).join('\n');
      await expect(paste(sheet, column)).rejects.toThrow(`(${spoiled.path}): player (direction) cannot be`);
    },
  };
  /** What the last bulk edit or replacement wrote, and whether a file is one that must have it if any has. */
  let written: { tag: string; isDue: (path: string) => boolean } = { tag: '', isDue: () => true };
  const ofCampaign = {
    reorder(studio) {
      const levels = identitiesOf(studio.project.campaignAt('')?.levels ?? []);
      return moveLevel(studio, '', pick(levels), () => 1 + below(levels.length));
    },
    bulkEdit(studio) {
      written = { tag: `colour-${++marks}.`, isDue: () => true };
      const settings = [
        { name: 'player.color', text: written.tag },
        { name: 'player.direction', text: pick(['right', 'down']) },
      ];
      return editLevels(studio, { label: 'Set', edit: ({ checked }) => setFields(checked, settings) });
    },
    async replace(studio) {
      const tag = `+${++marks}.`;
      studio.part(Finder).update({ typed: '-end' });
      const preview = new ReplacePreview(studio, studio.part(Finder).search, `-end${tag}`);
      // A title that is replaced in unsaved edits is another than the one in their file.
      const edited = new Set(studio.tabs.unsaved.map(({ document }) => document.path));
      written = { tag, isDue: (path) => preview.ticks.has(path) && !edited.has(path) };
      const close = preview.open();
      await preview.replace().finally(close);
    },
    undoFiles: (studio) => studio.part(FileHistory).step('undo'),
    redoFiles: (studio) => studio.part(FileHistory).step('redo'),
  };
  const outside = {
    change(path) {
      destroy(path);
      disk.write(path, retitled(disk.read(path)));
    },
    remove(path) {
      destroy(path);
      disk.remove(path);
    },
    move: (path) => renameSync(join(disk.folder, path), join(disk.folder, `moved-${++marks}.json`)),
  };
  async function crash() {
    for (const page of pages) page.crash();
    await server.restart();
    pages = [await openPage()];
  }
  const ofProcess = {
    crash,
    restartHost: () => server.restart(),
    async reloadOrOpenPage() {
      if (pages.length === 2 || below(2) === 0) pages.splice(below(pages.length), 1)[0].closePage();
      pages.push(await openPage());
    },
  };

  const isSearching = () => pages.some(({ studio }) => studio.part(OwedPars).isSearching);

  /** Resolves with whether the action came to its end. */
  async function perhapsCrashing(action, odds) {
    const done = (async () => action())().then(
      () => true,
      (error) => {
        if (error.name === 'AssertionError' || !REFUSALS.test(error.message)) throw error;
        log.push(`  ${error.message}`);
        return false;
      },
    );
    if (below(odds) > 0) return done;
    log.push('  and a crash meanwhile');
    for (let turns = below(120); turns > 0; turns--) await Promise.resolve();
    await crash();
    return false;
  }

  /** A change of the campaign is all or none, and one that is taken back at once leaves every byte as it was. */
  async function changeCampaign({ studio }, name) {
    const [before, wasSearching] = [disk.contents(), isSearching()];
    const story = () => `seed ${seed}:\n${log.join('\n')}\n`;
    const isDone = await perhapsCrashing(() => ofCampaign[name](studio), 5);
    const after = disk.contents();
    if (name === 'bulkEdit' || name === 'replace') {
      const due = Object.keys(after).filter(
        (path) => path.endsWith('.json') && written.isDue(path) && parseJson(after[path]).value,
      );
      expect([[], due], story()).toContainEqual(due.filter((path) => after[path].includes(written.tag)));
    }
    if (!isDone || wasSearching || dequal(before, after) || below(2) === 0) return;
    if (below(2) === 0) await when(() => !isSearching());
    log.push('  and taken back');
    const back = name === 'undoFiles' ? 'redoFiles' : 'undoFiles';
    if (await perhapsCrashing(() => ofCampaign[back](studio), 5))
      expect(disk.contents(), story()).toEqual(before);
  }

  async function step() {
    const page = pick(pages);
    const { studio } = page;
    const [tab, path] = [
      pick(studio.tabs.sessions),
      pick(disk.list().filter((name) => name.endsWith('.json'))),
    ];
    const group = pick([
      inTab,
      inTab,
      inTab,
      inTab,
      inPage,
      inPage,
      ofCampaign,
      ofCampaign,
      outside,
      ofProcess,
    ]);
    const name = group === inTab && below(3) === 0 ? 'edit' : pick(Object.keys(group));
    if ((group === inTab && !tab) || (group === outside && !path)) return;
    log.push(`page ${pages.indexOf(page)}: ${name} ${group === outside ? path : (tab?.document.path ?? '')}`);
    if (group === ofProcess) return group[name]();
    if (group === ofCampaign) return changeCampaign(page, name);
    if (group === outside) {
      group[name](path);
      // A change may be reported late.
      return below(3) > 0 && server.look();
    }
    return perhapsCrashing(() => group[name](studio, tab), 12);
  }

  const checkedTexts = new Set();
  const stored = () =>
    readdirSync(disk.data, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'));

  for (let count = 0; count <= STEPS; count++) {
    givenUp = new Set();
    if (count > 0) await step();
    await server.settled();
    for (const { studio } of pages) await studio.recovery.sync();
    const story = `seed ${seed}:\n${log.join('\n')}\n`;
    const files = disk.list().map(disk.read);
    const documents = pages.flatMap(({ studio }) => studio.tabs.documents);
    const edits = documents.filter(({ isUnsaved }) => isUnsaved).map(({ text }) => text);
    // Only the paste that has a bad value gives these directions.
    expect([...files, ...edits].join(), story).not.toMatch(/"direction": "(sideways|up)"/);
    // Tabs do not count here: what is only in a tab would not outlive a crash.
    const found = new Set(marksIn(...files, ...stored()));
    expect(
      [...owed].filter((mark) => !found.has(mark) && !givenUp.has(mark)),
      story,
    ).toEqual([]);
    for (const mark of owed) if (!found.has(mark)) owed.delete(mark);
    for (const mark of marksIn(...files, ...edits)) owed.add(mark);
    for (const text of files.filter((each) => !checkedTexts.has(each))) {
      checkedTexts.add(text);
      const codes = checkLevel(text, BUILT_IN_CATALOGUE).findings.map(({ code }) => code);
      expect(
        codes.filter((code) => code === 'stale-count' || code === 'solution-fails'),
        story,
      ).toEqual([]);
    }
    for (const keyOf of Object.values(UNIQUE_KEYS)) {
      const keys = files.flatMap((text) => keyOf(parseJson(text).value) ?? []);
      expect(keys, story).toEqual([...new Set(keys)]);
    }
  }
  for (const page of pages) page.crash();
}

const seeds = Array.from({ length: SEQUENCES }, (_, index) => FIRST_SEED + index);

it.each(seeds)(
  'no work is lost, counts are right, and ids and slugs stay unique, in sequence %i',
  async (seed) => {
    await expect(runSequence(seed)).resolves.toBeUndefined();
  },
);
