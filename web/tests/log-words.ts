/** For tests/support/page_words.py, which needs these from one bundle so that they share a language. */

export { settings } from "../shared/settings.ts";
export { logAsNotes } from "../table/log-copy.ts";
export { tellFrom } from "../table/sentences.ts";
