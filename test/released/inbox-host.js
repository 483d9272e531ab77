// Drives the inboxes of any version on any database. Every argument and result is plain data, so that this can also run inside a
// Durable Object.

const HOUR_MS = 3_600_000;

/** A stack is stored, and must not name the folders of the machine that records it. */
const inApp = (error) => Object.assign(error, { stack: `${error}\n    at handle (file:///app/handler.js:1:1)` });

/** `library` has that version's `webhook`, `deskcomm` and `NonRetryableError`. `open(options)` gives an inbox. */
export function inboxHost({ webhook, deskcomm, NonRetryableError }, open, query) {
  const inboxOf = (name, options) => open({ name, provider: deskcomm(), ...options });
  return {
    query: (sql) => query(sql.replaceAll("@", "hooklatch_inbox_")),
    inbox: (name, method, ...values) => inboxOf(name)[method](...values),
    prune: (name, options) => inboxOf(name, options).prune(),

    /** Gives the answer's text. The endpoint's clock is `aheadMs` fast. */
    async send(name, { headers, body }, { tenant, secret, aheadMs = 0, inbox, ...options }) {
      const hook = webhook({
        inbox: inboxOf(name, inbox),
        tenant: () => ({ id: tenant, secret }),
        now: () => Date.now() + aheadMs,
        onOutcome() {},
        ...options,
      });
      const response = await hook(new Request("https://example.com/", { method: "POST", headers, body }));
      await hook.drain();
      return response.text();
    },

    /**
     * Works once, and gives the jobs of each try. A try whose first id is in `fails` is retried after an hour, and one in `dies`
     * never. The one that `hangs` names does not end, and the call returns when it has started.
     */
    work(name, { fails = {}, dies = {}, hangs, backoffMs = HOUR_MS, ...options } = {}) {
      const tries = [];
      return new Promise((resolve, reject) => {
        async function handle(given) {
          const jobs = [given].flat().map(({ id, tries, late }) => ({ id, tries, late }));
          const [{ id }] = jobs;
          tries.push(jobs);
          if (id in fails) throw inApp(new Error(fails[id]));
          if (id in dies) throw inApp(new NonRetryableError(dies[id]));
          if (id === hangs) await new Promise(() => resolve(tries));
        }
        const settings = { concurrency: 1, leaseMs: HOUR_MS, backoffMs: () => backoffMs, onOutcome() {}, ...options };
        inboxOf(name)
          .workOnce(handle, settings)
          .then(() => resolve(tries), reject);
      });
    },
  };
}
