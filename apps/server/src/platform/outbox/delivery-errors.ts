/** A refusal that trying again will not change. */
export class PermanentFailure extends Error {
  override name = 'PermanentFailure';
}

/** A failure whose receiver may have said how long to stay away. */
export class RetryableFailure extends Error {
  override name = 'RetryableFailure';

  constructor(
    message: string,
    readonly pauseMs?: number,
  ) {
    super(message);
  }
}

/** Not a failure: its receiver is not to have it yet. It is looked at again in an hour, for as long as it takes. */
export class Postponed extends Error {
  override name = 'Postponed';
}
