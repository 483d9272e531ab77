import { NEEDS_SERVERS, onSource } from "../vitest.config.js";

export default onSource({
  name: "clients",
  include: ["test/clients/*.test.js"],
  ...NEEDS_SERVERS,
  globalSetup: [...NEEDS_SERVERS.globalSetup, "test/clients/generate-prisma.js"],
});
