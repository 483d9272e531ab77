// An object that opens no inbox until it is asked to, so that a test can first give it the tables of an earlier version.
import { DurableObject } from "cloudflare:workers";
import { durableInbox, handleAlarm } from "hooklatch/cloudflare";
import { webhook } from "hooklatch/fetch";
import { NonRetryableError } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { inboxHost } from "../../released/inbox-host.js";
import { serveCall } from "./wire.js";

export class Tested extends DurableObject {
  #handled = [];

  fetch(request) {
    const { storage } = this.ctx;
    const open = (options) => durableInbox(storage, options);
    const query = (sql) => storage.sql.exec(sql).toArray();
    return serveCall(request, {
      ...inboxHost({ webhook, deskcomm, NonRetryableError }, open, query),
      apply: (script) => void query(script),
      workByAlarm: (name) => void open({ name, provider: deskcomm() }).work(({ id }) => this.#handled.push(id)),
      handledByAlarm: () => this.#handled,
    });
  }

  alarm() {
    return handleAlarm(this.ctx.storage);
  }
}

export default {
  fetch: (request, env) => env.TESTED.getByName(new URL(request.url).pathname.split("/")[1]).fetch(request),
};
