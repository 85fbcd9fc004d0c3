import assert from "node:assert/strict";
import { lookAlike } from "../shared/names.ts";

Deno.test("names that are drawn alike are alike, in whatever script", () => {
  const twins = ["Anna \u0410nna", "Zoë \u0396\u03bf\u0451", "COCO \u0421\u041e\u0421\u041e", "Bill BiII", "Вера вера"];
  for (const [one, other] of twins.map((pair) => pair.split(" "))) assert.ok(lookAlike(one, other), one);
});

Deno.test("names that a reader tells apart are not", () => {
  const strangers = ["Ian Lan", "Anna Анна", "Zoe Zoë", "Ben Вен", "北 南"];
  for (const [one, other] of strangers.map((pair) => pair.split(" "))) assert.ok(!lookAlike(one, other), one);
});
