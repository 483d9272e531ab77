import { randomInteger, type Simulator } from "../simulator.js";

export const hubspot: Simulator = {
  usualType: "batch",
  sample: ({ type, at }) => [
    {
      eventId: randomInteger(2 ** 32),
      subscriptionType: type === "batch" ? "contact.creation" : type,
      occurredAt: Date.parse(at),
      attemptNumber: 0,
      portalId: 1,
      objectId: 1,
    },
  ],
  options: { url: "text" },
};
