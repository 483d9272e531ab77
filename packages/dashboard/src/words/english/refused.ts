import { number, some } from "./numbers.js";

export const REFUSED = {
  title: "Refused",
  about:
    "These requests failed verification, so they are not events and no handler has seen them. Anyone can send one: do not trust what it says.",
  notKept: "This inbox does not keep refused requests.",
  notKeptAdvice:
    "Give it the option keepRefused: true, so that deliveries refused during a change of secret can be recovered.",
  none: "No refused request is being kept.",
  requests: (count: number) => some(count, "request", "requests"),
  newest: (count: number) => `The newest ${count} are listed.`,
  noneAdvice: "Only requests with a wrong signature or a wrong time are kept.",
  others: "Other refusals, such as those for a missing signature, are not kept. The overview tells of them.",
  difference: "Its time was",
  behind: (span: string) => `${span} behind`,
  ahead: (span: string) => `${span} ahead`,
  signature: {
    name: "Wrong signature",
    fix: "The sender's secret may have changed, a proxy may be rewriting the bodies or the address, or these may be forgeries. If it is the secret, give your app the new one and make the calls below, which store the genuine requests. A rewritten body cannot be recovered: mend the proxy, and have the sender send it again.",
  },
  stale: {
    name: "Too old or too new",
    fix: "Check the clocks of your server and of the sender. A request can also be too old because it was held up, or because someone sent it again. If these are genuine, the calls below store them, with a tolerance that covers the difference.",
  },
  tenantAdvice: "If you expected these, tell whoever runs this service, who may be able to recover them.",
  alsoOutOfTime: (count: number, span: string) =>
    `The time of ${number(count)} of these was also wrong, by up to ${span}, so the calls above leave ${count === 1 ? "it" : "them"} refused. If a clock was wrong by that much, make these calls too. They also admit any genuine request that is that old.`,
  unknownGap: (count: number) =>
    `The difference in time is not known for ${some(count, "request", "requests")}, so choose a toleranceMs that covers it.`,
  notCovered: (count: number) =>
    `The calls may leave ${some(count, "older request", "older requests")}. Reload after you have made them, for the calls for those.`,
  whatIsLeft:
    "Each call needs the secret of its own tenant, if it names one. Whatever is not recovered stays on this screen.",
};
