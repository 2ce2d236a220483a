import { messageOf } from '../core/wording';
const CAUSES: Record<string, string> = {
  EACCES: 'permission is denied',
  EBUSY: 'another program has locked it',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file is in the way of its folder',
  EFBIG: 'the disk has no room for a file of that size',
  EISDIR: 'it is a folder',
  ELOOP: 'its links lead in a circle',
  ENAMETOOLONG: 'its name is too long',
  ENOENT: 'it does not exist',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a part of its path is not a folder',
  EPERM: 'it is locked or protected',
  EROFS: 'the disk is read-only',
};

export function codeOf(error: unknown): string {
  return String((error as NodeJS.ErrnoException | undefined)?.code);
}

/** Why something failed, in a designer's words where the system's code is a common one. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? messageOf(error);
}

/** Runs `step`, and words its failure as in "Cannot save Level1.json: the disk is full." */
export function tryTo<Result>(what: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw new Error(`Cannot ${what}: ${causeOf(error)}.`, { cause: error });
  }
}

/** For reading what may not be there, and for chores whose failure must not stop a save. */
export function ifPossible<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}
