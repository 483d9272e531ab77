import { fixedUuid, type Simulator } from "../simulator.js";

export const twitch: Simulator = {
  usualType: "channel.follow",
  sample: ({ type }) => ({ subscription: { id: fixedUuid(1), type, status: "enabled" }, event: { user_id: "1" } }),
  otherHeaders: () => ({ "twitch-eventsub-message-type": "notification" }),
};
