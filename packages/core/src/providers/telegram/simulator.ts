import { randomInteger, type Simulator } from "../simulator.js";

export const telegram: Simulator = {
  usualType: "message",
  sample: ({ type }) => ({ update_id: randomInteger(2 ** 31), [type]: { text: "Hello" } }),
};
