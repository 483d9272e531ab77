import { randomInteger, type Simulator } from "../simulator.js";

export const hubspot: Simulator = {
  usualType: "contact.creation",
  sample: ({ type, at }) => [
    {
      eventId: randomInteger(2 ** 32),
      subscriptionType: type,
      occurredAt: Date.parse(at),
      attemptNumber: 0,
      objectId: 1,
    },
  ],
  options: { url: "text" },
};
