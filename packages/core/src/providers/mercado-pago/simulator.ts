import { exactId, fieldOf } from "../../verification/payload.js";
import { randomInteger, type Simulator } from "../simulator.js";

export const mercadoPago: Simulator = {
  usualType: "payment",
  sample: ({ type, at }) => ({
    id: randomInteger(2 ** 36),
    type,
    action: `${type}.updated`,
    live_mode: false,
    date_created: at,
    data: { id: "123456" },
  }),
  idHeader: "x-request-id",
  query({ fields }): Record<string, string> {
    const id = exactId(fieldOf(fields.data, "id"));
    if (id === undefined) return {};
    return { "data.id": id, ...(typeof fields.type === "string" && { type: fields.type }) };
  },
  alter: (body) => body.replace('"data":{"id":"', "$&9"),
};
