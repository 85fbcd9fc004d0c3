/** The registry: the one place in the page that knows which games there are. */

import { page as help } from "./help/page.js";
import { page as uitbrekers } from "./uitbrekers/page.js";

/** @type {Record<string, import("./shared/types.js").GamePage<any, any>>} */
export const GAMES = { help, uitbrekers };
