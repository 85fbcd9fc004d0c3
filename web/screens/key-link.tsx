/** Where the link that `spieltisch --share` prints leads: it lets this browser open tables. */

import { useLayoutEffect } from "preact/hooks";
import type { Routed } from "../shared/route.ts";
import { remember } from "../shared/storage.ts";

export function KeyScreen({ path: [key] }: Routed) {
  useLayoutEffect(() => {
    if (key) remember("key", key);
    location.replace("#/"); // so the key is not passed on with a copy of the address
  }, [key]);
  return null;
}
