// The studio in Node, on the real workspace and a temporary folder, with a designer's steps.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { when } from 'mobx';
import { expect, onTestFinished } from 'vitest';
import { checkLevel, isValid } from '../../../core/check/check-level';

import { createPool } from '../../../core/jobs/pool';
import { withValue } from '../../../core/json/value';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { runTask } from '../../../core/tasks';
import { createStudio } from '../../../renderer/studio/create-studio';
import { compareWithFile } from '../../../renderer/studio/files/outside-changes';
import { save } from '../../../renderer/studio/files/save';

import { laneText } from '../../small-levels';
import { startNodeHost } from '../../workspace/node-host';
import { onDisk } from '../../workspace/opened';

export const FILE = 'Level1.json';
export const titled = (en, more = {}) => laneText({ title: { en }, ...more });
export const isValidText = (text) => isValid(checkLevel(text, BUILT_IN_CATALOGUE));

const soon = (condition) => when(condition, { timeout: 20_000 });

/** Workers on this thread. While `mode` is `hold`, tasks wait for `release`; while it is `crash`, they fail. */
export function testWorkers(mode = 'run') {
  const [held, tasksRun] = [[], []];
  const call = async (name, input) => {
    tasksRun.push({ name, input });
    if (mode === 'hold') await new Promise((resolve) => held.push(resolve));
    if (mode === 'crash') throw new Error('A background worker crashed: out of memory');
    return runTask(name, input);
  };
  const release = () => {
    mode = 'run';
    for (const resolve of held.splice(0)) resolve();
  };
  return { pool: createPool(2, () => ({ call, terminate() {} })), release, tasksRun };
}

/** Starts a studio on a folder from `onDisk`. Starting another is a restart after a crash or, given `server`, a second page. */
export async function startStudio(
  disk,
  { workers = 'run', desktop, server = startNodeHost(disk.folder) } = {},
) {
  const listeners = new Set();
  const send = (event) => listeners.forEach((listener) => listener(event));
  const page = server.connect();
  page.host.listen(send);
  const listen = (listener) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  const { pool, release, tasksRun } = testWorkers(workers);
  const studio = createStudio({ host: { ...page.host, listen, desktop }, pool });
  const closePage = () => {
    page.close();
    studio.dispose();
  };
  const crash = () => {
    closePage();
    server.crash();
  };
  onTestFinished(crash);
  await studio.start();

  const document = () => studio.tabs.active.document;
  const notices = () => studio.notices.all.map(({ message }) => message).join('\n');
  /** The newest question, once there is one. */
  const question = () =>
    soon(() => studio.questions.open.length > 0).then(() => studio.questions.open.at(-1));
  return {
    ...disk,
    studio,
    server,
    send,
    closePage,
    crash,
    releaseWorkers: release,
    /** The name and input of each task that a worker was given. */
    tasksRun,
    document,
    notices,
    question,
    /** Presses the button with this label. */
    async answer(label) {
      const { choices, cancel = 'Cancel', answer } = await question();
      expect([cancel, ...Object.values(choices)]).toContain(label);
      answer(Object.keys(choices).find((choice) => choices[choice] === label));
    },
    seeNotice: (text) => expect.poll(notices, { timeout: 20_000, interval: 10 }).toContain(text),
    type: (text) => document().editText('Type', text),
    set: (path, value) => document().edit('Set', (level) => withValue(level, path, value)),
    undo: () => document().goToStep(document().history.at - 1),
    save: () => save(studio, studio.tabs.active),
    /** The Compare button of the banner. */
    compare: () => compareWithFile(studio, document()),
    /** The texts of the recovery copies in the data folder. */
    async copies() {
      await studio.recovery.sync();
      return readdirSync(disk.data, { recursive: true, encoding: 'utf8' })
        .filter((path) => /drafts.*\.json$/.test(path))
        .map((path) => JSON.parse(readFileSync(join(disk.data, path), 'utf8')).text);
    },
    until: soon,
  };
}

/** `files` is a folder's files, or the text of its one level. */
export function openStudio(files = laneText(), options = {}) {
  return startStudio(onDisk({ files: typeof files === 'string' ? { [FILE]: files } : files }), options);
}

/** The lane, with its title changed to "Mine" and not saved. */
export async function openAndEdit(files = laneText(), options = {}) {
  const user = await openStudio(files, options);
  user.set(['title', 'en'], 'Mine');
  expect(await user.copies()).toEqual([titled('Mine')]);
  return user;
}
