// Electron's runtime is a shell script here. ELECTRON_OVERRIDE_DIST_PATH keeps its package from downloading the real one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../folders';
import { onDisk } from '../workspace/opened';

/** Gives the first line that was printed, all that was said besides, and the exit code once it has been stopped. */
async function start(runtime, args, display = ':99') {
  const { folder } = onDisk({ files: runtime ? { electron: `#!/bin/sh\n${runtime}` } : {} });
  if (runtime) chmodSync(join(folder, 'electron'), 0o755);
  const env = {
    ...process.env,
    ELECTRON_OVERRIDE_DIST_PATH: folder,
    INIT_CWD: folder,
    DISPLAY: display,
    WAYLAND_DISPLAY: '',
  };
  const child = spawn(process.execPath, ['--import', 'tsx', 'scripts/start.ts', ...args], { cwd: ROOT, env });
  const [said, ended] = [text(child.stderr), once(child, 'close')];
  const [line] = await once(createInterface(child.stdout), 'line');
  if (line.startsWith('http')) {
    await fetch(line);
    child.kill();
  }
  return { folder, line, said: await said, code: (await ended)[0] };
}

describe.runIf(process.platform === 'linux')('npm start', () => {
  test("runs Electron on the project, from the user's own folder", async () => {
    const { folder, ...result } = await start('echo "$(pwd) $*"', ['levels']);
    expect(result).toEqual({ line: `${folder} ${ROOT} levels`, said: '', code: 0 });
  });

  test.each([
    [undefined, ':99', 'its runtime cannot be run'],
    ['exit 127', ':99', 'it ended at once with code 127'],
    ['echo ran', '', 'there is no display'],
  ])(
    'with the runtime %j and the display %j, says why and opens the browser host',
    async (runtime, display, why) => {
      const { line, said } = await start(runtime, ['--no-launch'], display);
      expect([line, said]).toEqual([
        expect.stringContaining('http://127.0.0.1:'),
        expect.stringContaining(why),
      ]);
      expect(said).toContain('Samples');
    },
  );

  test('gives the two commands that mend the sandbox, and does not try without it', async () => {
    const runtime = 'echo "ran with $*. The SUID sandbox helper binary was found" >&2; kill -TRAP $$';
    const { folder, said } = await start(`ulimit -c 0; ${runtime}`, ['--no-launch']);
    const helper = `'${folder}/chrome-sandbox'`;
    expect(said).toContain(`  sudo chown root ${helper}\n  sudo chmod 4755 ${helper}\n`);
    expect(said).toContain('AppArmor');
    expect(said.match(/ran with .*?\. /g)).toEqual([`ran with ${ROOT} --no-launch. `]);
  });

  test('goes straight there with --browser', async () => {
    const { folder, said, code } = await start('echo ran', ['--browser', '--no-launch', '.']);
    expect([said.split(' at the')[0], code]).toEqual([`The studio is open on ${folder}`, 0]);
  });
});
