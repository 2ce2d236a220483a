import { setFlagsFromString } from 'node:v8';

/**
 * For a command that runs much code for a few seconds, and no search. It is over before V8's usual inlining has repaid the
 * time and memory that it takes, so this lets V8 inline only small functions, on every thread.
 */
export function compileQuickly(): void {
  setFlagsFromString('--max-inlined-bytecode-size=120 --max-inlined-bytecode-size-cumulative=120');
}
