// Bodies of WhatsApp's Cloud API, built from items.

export const SECONDS = 1_767_225_600;
export const ANA = { name: "Ana", phone: "5511911110000", userId: "BR.1111" };
export const BIA = { name: "Bia", phone: "5511922220000", userId: "BR.2222" };

export const contactOf = ({ name, phone, userId }) => ({ profile: { name }, wa_id: phone, user_id: userId });

export function said(person, text, more) {
  const from = { from: person.phone, from_user_id: person.userId };
  const item = { ...from, id: `wamid.${text}`, timestamp: `${SECONDS}`, type: "text", text: { body: text }, ...more };
  return { person, list: "messages", item };
}

export function receipt(person, status, more) {
  const to = { recipient_id: person.phone, recipient_user_id: person.userId };
  const item = { ...to, id: `wamid.to${person.name}`, status, timestamp: `${SECONDS}`, ...more };
  return { person, list: "statuses", item };
}

export function whatsappChange(items, more, field = "messages") {
  const value = { messaging_product: "whatsapp", metadata: { display_phone_number: "1", phone_number_id: "7" } };
  const people = new Set(items.flatMap(({ person }) => person ?? []));
  if (people.size > 0) value.contacts = [...people].map(contactOf);
  for (const { list, item } of items) {
    value[list] ??= [];
    value[list].push(item);
  }
  return { field, value: { ...value, ...more } };
}

/** It goes through JSON, which drops the fields that are undefined. */
export function whatsappBody(items, more, field) {
  const entry = [{ id: "9", changes: [whatsappChange(items, more, field)] }];
  return JSON.parse(JSON.stringify({ object: "whatsapp_business_account", entry }));
}
