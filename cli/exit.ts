export const EXIT = { fine: 0, levelErrors: 1, wrongCall: 2, interrupted: 130 } as const;

/** The command was called wrongly: the message is printed, and the exit code is 2. Any other error gives 1. */
export class WrongCall extends Error {}

/** Long commands catch these signals, so that they end with no file half written. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];
