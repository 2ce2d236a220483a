import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import config from '../../forge.config';
import { ROOT } from '../folders';
import { onDisk } from '../workspace/opened';

test('the packaged app holds the built app, schemas and samples, and nothing else', () => {
  const kept = [
    '',
    '/package.json',
    '/dist',
    '/dist/electron/main.cjs',
    '/dist/renderer/assets/index.js',
    '/dist/renderer/player-template.txt',
    '/dist/icons/icon.png',
    '/schemas/puzzle.schema.json',
    '/sample-levels/diner/Level1.json',
  ];
  const others = [
    '/node_modules',
    '/dist/cli',
    '/schemas/generated',
    '/electron',
    '/tests',
    '/.git',
    '/package-lock.json',
  ];
  expect([...kept, ...others].filter((path) => !config.packagerConfig.ignore(path))).toEqual(kept);
});

const PLIST = '<plist version="1.0"><dict><key>CFBundleName</key><string>Electron</string></dict></plist>';
const CHECKSUM = 'find . -type f -exec cksum {} + | sort | cksum';

test.runIf(process.platform === 'linux')(
  'the real packager signs a Mac app ad hoc, and changes nothing after that',
  async () => {
    const contents = 'runtime/Electron.app/Contents';
    const helper = `${contents}/Frameworks/Electron Helper.app/Contents`;
    const { folder, read } = onDisk({
      files: {
        'app/package.json': { name: 'parlour', main: 'main.js' },
        'app/main.js': '',
        'out/.keep': '',
        [`${contents}/Info.plist`]: PLIST,
        [`${contents}/MacOS/Electron`]: Buffer.alloc(8),
        [`${contents}/Resources/default_app.asar`]: '',
        [`${helper}/Info.plist`]: PLIST,
        [`${helper}/MacOS/Electron Helper`]: Buffer.alloc(8),
        // Notes its arguments, and what the app holds at that moment.
        'bin/codesign': `#!/bin/sh
        for target; do :; done
        [ "$1" = --sign ] && [ -d "$target" ] && cd "$target" && { echo "$*"; ${CHECKSUM}; } > "$SIGNED"
        exit 0`,
      },
    });
    chmodSync(join(folder, 'bin/codesign'), 0o755);
    vi.stubEnv('PATH', join(folder, 'bin') + delimiter + process.env.PATH);
    vi.stubEnv('SIGNED', join(folder, 'signed'));
    // The package's own entry point would download Electron.
    const { App } = await import(
      pathToFileURL(join(ROOT, 'node_modules/@electron/packager/dist/mac.js')).href
    );
    const { osxSign, asar, appBundleId } = config.packagerConfig;
    const options = {
      osxSign,
      asar,
      appBundleId,
      name: 'Parlour',
      platform: 'darwin',
      arch: 'arm64',
      electronVersion: '45.0.0',
    };
    const folders = {
      dir: join(folder, 'app'),
      out: join(folder, 'out'),
      tmpdir: false,
      ignore: [],
      prune: false,
      quiet: true,
    };
    const app = join(
      await new App({ ...options, ...folders }, join(folder, 'runtime')).create(),
      'Parlour.app',
    );
    const [args, whenSigned] = read('signed').split('\n');
    expect(args).toMatch(/^--sign - .*Parlour\.app$/);
    expect(args).not.toContain('runtime');
    expect(readFileSync(join(app, 'Contents/Info.plist'), 'utf8')).toContain(appBundleId);
    expect(execFileSync('sh', ['-c', CHECKSUM], { cwd: app, encoding: 'utf8' }).trim()).toBe(whenSigned);
  },
);
