export { abacatePay } from "./abacate-pay/provider.js";
export { asaas } from "./asaas/provider.js";
export type { ChatwootBody, ChatwootContact, ChatwootConversation, ChatwootMessage } from "./chatwoot/events.js";
export { chatwoot } from "./chatwoot/provider.js";
export { clerk } from "./clerk/provider.js";
export type { DeskcommContact, DeskcommEvent, DeskcommLead } from "./deskcomm/events.js";
export { deskcomm, deskcommLegacy } from "./deskcomm/provider.js";
export { discord } from "./discord/provider.js";
export { dodoPayments } from "./dodo-payments/provider.js";
export type { EvolutionApiBody, EvolutionApiMessage } from "./evolution-api/events.js";
export { evolutionApi } from "./evolution-api/provider.js";
export { github } from "./github/provider.js";
export { gitlab } from "./gitlab/provider.js";
export { grafana } from "./grafana/provider.js";
export { hmacProvider } from "./hmac-provider.js";
export { hubspot } from "./hubspot/provider.js";
export { ifood } from "./ifood/provider.js";
export { kiwify } from "./kiwify/provider.js";
export { lemonSqueezy } from "./lemon-squeezy/provider.js";
export { linear } from "./linear/provider.js";
export { mercadoPago } from "./mercado-pago/provider.js";
export type {
  MetaEvent,
  MetaItem,
  WhatsAppBody,
  WhatsAppContact,
  WhatsAppMessage,
  WhatsAppStatus,
} from "./meta/events.js";
export { meta } from "./meta/provider.js";
export { mux } from "./mux/provider.js";
export { notion } from "./notion/provider.js";
export { nuvemshop } from "./nuvemshop/provider.js";
export { openai } from "./openai/provider.js";
export { paddle } from "./paddle/provider.js";
export { polar } from "./polar/provider.js";
export { razorpay } from "./razorpay/provider.js";
export { replicate } from "./replicate/provider.js";
export { resend } from "./resend/provider.js";
export { sanity } from "./sanity/provider.js";
export { sendgrid } from "./sendgrid/provider.js";
export { sentry } from "./sentry/provider.js";
export { shopify } from "./shopify/provider.js";
export { slack } from "./slack/provider.js";
export { square } from "./square/provider.js";
export { standardWebhooks } from "./standard-webhooks/provider.js";
export { stripe } from "./stripe/provider.js";
export { svix } from "./svix/provider.js";
export { telegram } from "./telegram/provider.js";
export { twilio } from "./twilio/provider.js";
export { twitch } from "./twitch/provider.js";
export { vercel } from "./vercel/provider.js";
export type { WahaBody, WahaMessage } from "./waha/events.js";
export { waha } from "./waha/provider.js";
export { woocommerce } from "./woocommerce/provider.js";
export { woovi } from "./woovi/provider.js";
export { workos } from "./workos/provider.js";
export { type ZazzEvent, type ZazzMessage, zazz } from "./zazz/provider.js";
export { zoom } from "./zoom/provider.js";
