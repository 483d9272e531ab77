import { burstErrorStatements } from "./burst-errors.js";
import { figureStatements } from "./figures.js";
import { healthStatements } from "./health.js";
import { nextTimeStatements } from "./next-times.js";
import { pauseStatements } from "./pauses.js";
import { refusedStatements } from "./refused.js";
import { searchStatements } from "./search.js";
import { settingStatements } from "./settings.js";
import { tryStatements } from "./tries.js";

/** The operations whose statements are the same on both databases. */
export const commonStatements = {
  ...searchStatements,
  ...figureStatements,
  ...healthStatements,
  ...settingStatements,
  ...burstErrorStatements,
  ...pauseStatements,
  ...nextTimeStatements,
  ...refusedStatements,
  ...tryStatements,
};
