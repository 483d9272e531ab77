import type { Simulator } from "../simulator.js";

export const evolutionApi: Simulator = {
  usualType: "messages.upsert",
  sample: ({ type, id, at }) => ({
    event: type,
    instance: "sample",
    data: { key: { id, remoteJid: "5511999999999@s.whatsapp.net", fromMe: false }, message: { conversation: "Olá" } },
    date_time: at,
  }),
  options: { header: "text" },
  retryGapsSeconds: [5, 10, 20, 40, 80, 160, 300, 300, 300],
};
