/** The page's sounds, for tests/browser/sound_files.py and test_sounds.py. */

import { RECIPES, type Sound } from "../../table/sounds/recipes.ts";
import { bufferOf } from "../../table/sounds.ts";

export { changeSettings } from "../../shared/settings.ts";
export { hush, playShow, sound } from "../../table/sounds.ts";

/** Each sound's samples as 32-bit floats, in Base64. */
export async function renderAll(): Promise<Record<string, string>> {
  const rendered: Record<string, string> = {};
  for (const name of Object.keys(RECIPES)) {
    const bytes = new Uint8Array((await bufferOf(name as Sound)).getChannelData(0).buffer);
    rendered[name] = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  }
  return rendered;
}
