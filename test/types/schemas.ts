import { type } from "arktype";
import { verify, withSchemas } from "hooklatch";
import { type DeskcommEvent, deskcomm, stripe } from "hooklatch/providers";
import * as v from "valibot";
import { z } from "zod";

type Same<One, Other> = (<T>() => T extends One ? 1 : 2) extends <T>() => T extends Other ? 1 : 2 ? true : false;
const request = { secret: "", headers: {}, body: "" };

const untyped = await verify({
  ...request,
  provider: withSchemas(stripe(), {
    zod: z.object({ total: z.string().transform(Number) }),
    valibot: v.object({ count: v.number() }),
    arktype: type({ paid: "boolean" }),
  }),
});
if (untyped.type === "zod") true satisfies Same<typeof untyped.event.total, string>;
else if (untyped.type === "valibot") true satisfies Same<typeof untyped.event.count, number>;
else if (untyped.type === "arktype") true satisfies Same<typeof untyped.event.paid, boolean>;
else true satisfies Same<typeof untyped.event, Record<string, unknown>>;
// @ts-expect-error A misspelt type does not compile.
if (untyped.type === "zdo") console.log(untyped);

const typed = await verify({
  ...request,
  provider: withSchemas(deskcomm(), { "lead.won": z.object({ own: z.number() }) }),
});
if (typed.type === "lead.won") true satisfies Same<typeof typed.event, { own: number }>;
if (typed.type === "lead.lost")
  true satisfies Same<typeof typed.event, Extract<DeskcommEvent, { type: "lead.lost" }>["event"]>;

// @ts-expect-error A function is no schema.
withSchemas(stripe(), { paid: () => true });
