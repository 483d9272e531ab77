import { onSource } from "./vitest.config.js";

// Tests that install the product outside the checkout.
export default onSource({ name: "install", include: ["test/**/*.install.test.js"] });
