import { figureStatements } from "./figures.js";
import { nextTimeStatements } from "./next-times.js";
import { pauseStatements } from "./pauses.js";
import { queueStatements } from "./queues.js";
import { refusedStatements } from "./refused.js";
import { searchStatements } from "./search.js";
import { settingStatements } from "./settings.js";
import { tryStatements } from "./tries.js";

/** The operations whose statements are the same on both databases. */
export const commonStatements = {
  ...searchStatements,
  ...figureStatements,
  ...settingStatements,
  ...queueStatements,
  ...pauseStatements,
  ...nextTimeStatements,
  ...refusedStatements,
  ...tryStatements,
};
