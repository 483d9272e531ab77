// A handler that posts each event to another service, whose status decides what happens next.
import { type InboxJob, NonRetryableError, RetryAfterError } from "hooklatch/inbox";

export const forwardTo =
  (url: string, token: string) =>
  async (job: InboxJob): Promise<void> => {
    const { type, tenant, event, signal } = job;
    const key = job.key ?? `${job.provider}:${job.ref}:${job.receivedAt}`;
    const response = await fetch(url, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json", "idempotency-key": key },
      body: JSON.stringify({ type, tenant, event }),
      redirect: "error",
      signal,
    });
    await response.body?.cancel();
    if (response.ok) return;
    const [fault, seconds] = [`The service answered ${response.status}.`, Number(response.headers.get("retry-after"))];
    if (response.status === 422) throw new NonRetryableError(fault);
    throw seconds > 0 ? new RetryAfterError(fault, seconds * 1000) : new Error(fault);
  };
