export const Exit = { ran: 0, no: 1, failed: 2, interrupted: 130 } as const;

/** The command could not run. Its message goes to standard error, and the exit code is 2. */
export class Failure extends Error {}
