import { webhook } from "hooklatch/fetch";
import { zazz } from "hooklatch/providers";
import { memoryStore } from "hooklatch/stores";
import { sign } from "hooklatch/testing";

const options = { provider: zazz(), secret: "key" };
const hook = webhook(
  { ...options, name: "crm", store: memoryStore(), maxHandlerMs: Infinity },
  () => new Promise(() => console.log("running")),
);
hook(new Request("http://localhost/", { method: "POST", ...(await sign({ ...options, body: { eventType: "x" } })) }));
