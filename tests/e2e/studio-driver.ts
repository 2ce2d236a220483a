// A user's steps outside the canvas.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect as playwrightExpect } from '@playwright/test';

/** Playwright's `expect`, which waits for the page. */
export const see = playwrightExpect.configure({ timeout: 30_000 });

export const par = (page) => page.getByRole('status', { name: 'Par' });
export const notices = (page) => page.getByRole('region', { name: 'Notices' });
export const tabs = (page) => page.getByRole('navigation', { name: 'Open levels' });
export const unsavedMarks = (page) => tabs(page).getByRole('img', { name: 'unsaved' });
export const inspector = (page) => page.getByRole('region', { name: 'Inspector' });
export const field = (page, label) => inspector(page).getByLabel(label, { exact: true });
export const levelRow = (page, name) =>
  page
    .getByRole('navigation', { name: 'Campaigns' })
    .getByRole('listitem')
    .filter({ hasText: name })
    .locator('button.level-row');

/** Waits until the page has drawn what it has been given. */
export function nextFrames(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Waits for the panels, which follow an edit on the canvas or in the JSON pane once its frame is on screen. */
export function panelsFollowed(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 1))));
}

export async function menu(page, name, item) {
  await page.getByRole('menubar').getByRole('menuitem', { name }).click();
  await page.getByRole('menu').getByLabel(item, { exact: true }).click();
}

export function answer(page, choice) {
  return page.getByRole('dialog').getByRole('button', { name: choice, exact: true }).click();
}

export function pressSave(page) {
  return page.getByRole('banner').getByRole('button', { name: 'Save', exact: true }).click();
}

export async function focusJson(page) {
  await page.locator('.view-line').first().waitFor();
  await page.getByRole('textbox', { name: 'Level JSON' }).focus();
}

/** Selects the first occurrence of a text in the JSON pane. */
export async function findInJson(page, text) {
  await focusJson(page);
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('ControlOrMeta+f');
  // Only a search for something new moves the selection.
  for (const typed of ['', text]) await page.getByRole('textbox', { name: 'Find', exact: true }).fill(typed);
  await see(page.locator('.find-widget .matchesCount')).toHaveText(/^1 of/);
  await page.keyboard.press('Escape');
}

async function pasteInJson(page, text) {
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.keyboard.press(text ? 'ControlOrMeta+v' : 'Delete');
}

/** Pastes over the first occurrence of a text in the JSON pane. */
export async function editJson(page, from, to) {
  await findInJson(page, from);
  await pasteInJson(page, to);
}

export async function replaceJson(page, text) {
  await focusJson(page);
  await page.keyboard.press('ControlOrMeta+a');
  await pasteInJson(page, text);
}

/** The JSON pane's whole text, with LF line ends. */
export async function jsonText(page) {
  await focusJson(page);
  await page.keyboard.press('ControlOrMeta+a');
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText('not copied yet'));
  await page.keyboard.press('ControlOrMeta+c');
  await see.poll(clipboard).not.toBe('not copied yet');
  return (await clipboard()).replaceAll('\r\n', '\n');
}

/** The texts of the recovery copies in a studio's data folder. */
export function draftTexts({ data }) {
  return readdirSync(data, { recursive: true, encoding: 'utf8' })
    .filter((path) => /drafts.*\.json$/.test(path))
    .map((path) => JSON.parse(readFileSync(join(data, path), 'utf8')).text);
}

/** Resolves with whether the browser was kept from opening the files itself. */
export function dropFiles(page, files: Record<string, string | Uint8Array>) {
  return page.evaluate(
    (given) => {
      const dataTransfer = new DataTransfer();
      for (const [name, content] of Object.entries<BlobPart>(given))
        dataTransfer.items.add(new File([content], name));
      const event = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
      return !document.querySelector('main').dispatchEvent(event);
    },
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === 'string' ? content : new Uint8Array(content),
      ]),
    ),
  );
}
