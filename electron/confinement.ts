// The page comes from the app's own scheme, under the browser host's policy, and can reach nothing else.
import { app, protocol, session } from 'electron';
import { refusal, studioFile } from '../workspace/studio-files';

const SCHEME = 'parlour';
export const STUDIO_URL = `${SCHEME}://studio/`;

const PERMITTED = new Set(['clipboard-read', 'clipboard-sanitized-write']);

/** Must run before the app is ready. */
export function prepareConfinement(): void {
  // Only a standard, secure scheme has an origin of its own, which modules, workers and the policy's 'self' all need.
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  // A session fetches a dictionary for each of its languages as soon as it is made, even with the checker off.
  app.on('session-created', (created) => {
    created.setSpellCheckerLanguages([]);
    created.setSpellCheckerEnabled(false);
  });
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    // The page may reload itself, and that is all.
    contents.on('will-frame-navigate', (event) => {
      if (!event.isMainFrame || event.url !== STUDIO_URL) event.preventDefault();
    });
  });
}

/** Must run once the app is ready, and before its window opens. */
export function serveStudio(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { status, headers, body } = url.startsWith(STUDIO_URL)
      ? await studioFile(app.getAppPath(), new URL(url).pathname.slice(1))
      : refusal(404, 'The studio has no such host.');
    return new Response(body, { status, headers });
  });
  const { defaultSession } = session;
  defaultSession.setPermissionCheckHandler((_, permission) => PERMITTED.has(permission));
  defaultSession.setPermissionRequestHandler((_, permission, grant) => grant(PERMITTED.has(permission)));
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] },
    (_, respond) => respond({ cancel: true }),
  );
}
