import type { SenderName } from "./senders.js";

/** Products that people name in place of the provider that receives from them. These are only suggested, never chosen. */
export const ALIASES: ReadonlyMap<string, readonly SenderName[]> = new Map([
  ["whatsapp", ["meta", "zazz", "evolutionApi", "waha", "twilio"]],
  ["facebook", ["meta"]],
  ["instagram", ["meta"]],
  ["messenger", ["meta"]],
  ["supabase", ["standardWebhooks"]],
  ["openpix", ["woovi"]],
  ["tiendanube", ["nuvemshop"]],
]);
