export { checkStore } from "./check-store.js";
export { sample } from "./sample.js";
export { sign } from "./sign.js";
