/** A fault that the operator can fix. The command line prints its message, with no stack trace. */
export class StartupError extends Error {
  override name = 'StartupError';
}
