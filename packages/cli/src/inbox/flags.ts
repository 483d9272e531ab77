// The flags of `hooklatch inbox`, each with its value and its help.

export const FLAGS = {
  inbox: ["NAME", "Which inbox, if the module exports several"],
  ref: ["REF", "The inbox's own number for an event, as list shows it"],
  id: ["ID", "The sender's id for an event"],
  type: ["TYPE", "Events of this type"],
  tenant: ["TENANT", "This tenant's events"],
  subject: ["SUBJECT", "Events about this subject"],
  person: ["PERSON", "Events about this person"],
  state: ["STATE", "waiting, running, retrying, handled, dead or discarded"],
  since: ["TIME", 'Received at or after this: 90m, 2h, 7d, yesterday, 14:30 or "2026-03-01 14:30"'],
  until: ["TIME", "Received before this. A time is local, unless it ends in Z or an offset"],
  text: ["TEXT", "Events whose body holds this text"],
  limit: ["N", "How many events list shows. 50 by default"],
  json: ["", "Print JSON, one object on each line"],
  yes: ["", "Make a change without asking"],
} satisfies Record<string, [string, string]>;
export type Flag = keyof typeof FLAGS;
