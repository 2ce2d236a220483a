import { spawn } from 'node:child_process';
import type { Command } from 'commander';
import { causeOf, codeOf } from '../../workspace/failure';
import { firstFolder } from '../../workspace/first-folder';
import { STOP_SIGNALS, WrongCall } from '../exit';
import { INSTALLATION } from '../installation';
import { wholeNumber } from '../options';
import { print, remark } from '../print';

const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

function launchBrowser(url: string): void {
  const [program, ...args] = OPENERS[process.platform] ?? ['xdg-open'];
  const reportFailure = (): void => remark('No browser could be started. Open the address above in one.');
  spawn(program, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', reportFailure)
    .on('exit', (code) => code && reportFailure())
    .unref();
}

async function open(
  target: string | undefined,
  { launch, port }: { launch: boolean; port?: number },
): Promise<void> {
  // Loaded only here, so that the other commands start sooner.
  const { startBrowserHost } = await import('../browser-host');
  const host = await startBrowserHost(INSTALLATION, target ?? firstFolder(INSTALLATION), port).catch(
    (error: unknown) => {
      const taken = codeOf(error) === 'EADDRINUSE' || codeOf(error) === 'EACCES';
      throw new WrongCall(
        taken ? `Port ${port} is not free. Choose another, or leave out --port.` : causeOf(error),
      );
    },
  );
  // With a handler, a signal waits for the save that is being written.
  for (const signal of STOP_SIGNALS) process.once(signal, host.close);
  print(host.url);
  remark(`The studio is open on ${host.folder} at the address above. Ctrl+C stops it.`);
  if (launch) launchBrowser(host.url);
}

export function openCommand(program: Command): void {
  program
    .command('open')
    .description('open the studio in your browser')
    .argument(
      '[folder]',
      'a folder or one level file (default: the last folder used, or a copy of the samples)',
    )
    .option('--no-launch', "only print the studio's address")
    .option(
      '--port <n>',
      'the port on 127.0.0.1 (default: the last one for this folder, or any free one)',
      wholeNumber(0, 65535),
    )
    .action(open);
}
