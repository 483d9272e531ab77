// Which failing statuses a sender tries again after. Each provider names one of these, or has a rule of its own.

/** Whether the sender tries again after this failing status. */
export type RetriedStatuses = (status: number) => boolean;

export const everyFailure: RetriedStatuses = () => true;
export const noFailure: RetriedStatuses = () => false;
/** For senders that take 410 Gone as an order to stop sending. */
export const allButGone: RetriedStatuses = (status) => status !== 410;
export const serverErrors: RetriedStatuses = (status) => status >= 500;
export const serverErrorsAnd429: RetriedStatuses = (status) => status >= 500 || status === 429;

export interface RetryRules {
  readonly retries: RetriedStatuses;
  /** What is sent in place of a status that it does not retry. 500 by default. */
  readonly retryStatus?: number | undefined;
}

/** The status to send for a failure that should be tried again: this one, unless the sender would take it as final. */
export function statusForRetry({ retries, retryStatus = 500 }: RetryRules, status: number): number {
  // A sender may follow a redirect to a page that answers 200.
  const stands = status >= 400 && (retries(status) || retries === noFailure);
  return stands ? status : retryStatus;
}
