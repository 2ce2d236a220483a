// Writes the library's type declarations: those that its entry reaches, in a form that any module resolution can follow.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const RELATIVE_IMPORT = /(?<=(?:from |import\()["'])\.[^"']*/g;

export function writeEngineTypes(out: string): void {
  const emitted = mkdtempSync(join(tmpdir(), 'parlour-types-'));
  try {
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    execFileSync(process.execPath, [tsc, '-p', join(ROOT, 'engine'), '--outDir', emitted], {
      stdio: 'inherit',
    });
    const reached = new Set([join('engine', 'index')]);
    for (const name of reached) {
      // Node's own resolution, which TypeScript can be set to follow, needs each import's extension.
      const text = readFileSync(join(emitted, `${name}.d.ts`), 'utf8').replaceAll(RELATIVE_IMPORT, (path) => {
        reached.add(join(dirname(name), path));
        return `${path}.js`;
      });
      mkdirSync(dirname(join(out, name)), { recursive: true });
      writeFileSync(join(out, `${name}.d.ts`), text);
    }
  } finally {
    rmSync(emitted, { recursive: true, force: true });
  }
}
