// The words of an erasure.
import { number, some } from "./numbers.js";

const amount = (events: number, refused: number): string =>
  [events > 0 && some(events, "event", "events"), refused > 0 && some(refused, "refused request", "refused requests")]
    .filter(Boolean)
    .join(" and ");

export const ERASE = {
  title: "Erase a person",
  values: "The person's phone numbers, e-mail addresses and ids, one on each line",
  how: "A number may be in any spelling. The id of a chat or a lead works too, and so does an event's number after a #. Nothing is erased until you have ticked it.",
  tenant: "Tenant, if you know it",
  look: "Look in every inbox",
  tickAdvice: "Tick what is this person's. Anything that you leave unticked stays.",
  sections: {
    person: {
      title: "People",
      about:
        "The same person is listed once for each inbox and id. Someone else may be here for mentioning one of the values.",
    },
    events: { title: "Events that name no person", about: "Read them before you tick. A link opens in a new tab." },
    refused: {
      title: "Refused requests",
      about: "They were not accepted, but could still be recovered. Each goes whole, with anyone else that it names.",
    },
  },
  kinds: { person: "Person", subject: "Subject", events: "Matching events of", refused: "Refused, about" },
  unnamed: { events: "No person named", refused: "Refused, with no person named" },
  foundBy: "Found by:",
  ledBy: "It holds none of the values, but is linked to:",
  tickAll: (count: string) => (count === "1" ? "Erase this event" : `Erase all ${count} events`),
  tickPart: (count: number) =>
    `Erase only the ${count === 1 ? "1 event that matches" : `${number(count)} events that match`}`,
  tickRefused: (count: string) => `Erase ${count} refused ${count === "1" ? "request" : "requests"}`,
  offers: "Also in these events. If one is this person's, press it to look for it too:",
  further: "Look further back",
  stopped: (name: string) => `In ${name} the time ran out. The search has not read the text of the events from before`,
  notSearched: (name: string) => `${name} was not searched. Look again to include it.`,
  hasMore: (name: string) =>
    `${name} has more matches than one list can hold. Look again after erasing, or give a more exact value.`,
  onlyTenant: (name: string) =>
    `Only the tenant ${name} was searched. To include other tenants, and events that have none, look with the tenant left empty.`,
  nothing: "Nothing holds these values",
  nothingAdvice: "Give a whole number with its area code, a whole address, or the id that the sender shows.",
  warning:
    "Erasing removes each event's text, errors and ids, and discards it if it is unfinished. It cannot be undone, and it destroys what links the person's values, so look for all of them first.",
  action: "Erase what is ticked",
  noneTicked: "Nothing was ticked, so nothing was erased.",
  done: (events: number, refused: number) =>
    events + refused > 0 ? `Erased: ${amount(events, refused)}.` : "Nothing was left to erase.",
  went: "What went",
  unticked: (count: number) =>
    `${some(count, "entry of the list was", "entries of the list were")} not ticked in full, so something that was found is still stored. Look again to see it.`,
  meanwhile: "What arrived meanwhile",
  arrived: (name: string, events: number, refused: number) =>
    `Not erased, since ${events + refused === 1 ? "it" : "they"} came after the search: ${amount(events, refused)} in ${name}.`,
  tooMuchArrived: (name: string) => `Too much has arrived in ${name} since the search to check it all. Look again.`,
  noneArrived: "Nothing that matches has arrived since the search.",
  lookAgain: "Look again",
  outOfReach: "What is out of reach",
  unreached: [
    "The application's own data, logs and backups.",
    "The sender's copy, and whatever it sends from now on.",
    "Deliveries that another server is still holding after an outage.",
    "Events that hold the person under a value that you did not give.",
  ],
};
