import type * as providers from "@hooklatch/core/providers";

/** Products that people name in place of the provider that receives from them. These are only suggested, never chosen. */
export const ALIASES: ReadonlyMap<string, readonly (keyof typeof providers)[]> = new Map([
  ["whatsapp", ["meta", "zazz", "evolutionApi", "waha", "twilio"]],
  ["facebook", ["meta"]],
  ["instagram", ["meta"]],
  ["messenger", ["meta"]],
  ["supabase", ["standardWebhooks"]],
  ["openpix", ["woovi"]],
  ["tiendanube", ["nuvemshop"]],
]);
