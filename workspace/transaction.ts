// Replaces and removes files so that all change or none does. Saves and exports both go through here.
import { readFileSync, renameSync, rmSync } from 'node:fs';
import {
  assertWritable,
  discard,
  flushFolders,
  remove,
  rename,
  retryWhileLocked,
  writeAtomically,
  writeTemporary,
} from './atomic';
import { tryTo } from './failure';
import type { Step } from './journal';
import { realPath } from './paths';

export interface Operation {
  step: Step;
  /** The file as messages name it. */
  name: string;
  /** Where the file is now, once links are followed. */
  real: string;
  /** The file whose mode the new one takes. */
  model?: string;
}

/** What puts one file back, by the name of that file. */
type Undo = [name: string, undo: () => void];

export class Transaction {
  private readonly temporaries = new Map<Operation, string>();

  /** `verb` is for messages, as in "Cannot save Level1.json". */
  constructor(
    private readonly verb: 'save' | 'write',
    private readonly operations: readonly Operation[],
  ) {}

  /** Writes the temporary files, and so meets a full disk or a read-only file while nothing has changed. */
  prepare(): void {
    for (const operation of this.operations) {
      const { step, real, model } = operation;
      this.tryOn(operation, () => {
        assertWritable(real);
        if (step.text === null) return;
        const content = step.encoding ? Buffer.from(step.text, step.encoding) : step.text;
        this.temporaries.set(operation, writeTemporary(real, content, { model }));
      });
    }
  }

  /** If one operation fails, those before it are undone. If that fails too, the journal stays, to be finished later. */
  perform(journal: string | undefined): void {
    const undos: Undo[] = [];
    try {
      for (const operation of this.operations) this.tryOn(operation, () => this.performOne(operation, undos));
    } catch (error) {
      for (const [name, undo] of undos.reverse()) tryTo(`put back ${name}`, undo);
      if (journal) discard(journal);
      throw error;
    }
    flushFolders(this.operations.map(({ real }) => real));
  }

  /** Removes the temporary files that were not used. */
  dispose(): void {
    for (const temporary of this.temporaries.values()) discard(temporary);
  }

  private tryOn({ step, name }: Operation, action: () => void): void {
    tryTo(`${step.text === null ? 'remove' : this.verb} ${name}`, action);
  }

  private performOne(operation: Operation, undos: Undo[]): void {
    const { file, before, oldSpelling } = operation.step;
    if (oldSpelling) {
      rename(oldSpelling, file);
      undos.push([operation.name, () => rename(file, oldSpelling)]);
    }
    const real = oldSpelling ? realPath(file) : operation.real;
    const original = before === null ? undefined : readFileSync(real);
    const temporary = this.temporaries.get(operation);
    retryWhileLocked((isRetry) => {
      // The program that had the file locked may have been writing it.
      if (isRetry && original && !readFileSync(real).equals(original))
        throw new Error('another program has just changed it');
      if (temporary) renameSync(temporary, real);
      else rmSync(file);
    });
    this.temporaries.delete(operation);
    undos.push([operation.name, () => (original ? writeAtomically(real, original) : remove(real))]);
  }
}
