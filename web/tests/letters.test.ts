import assert from "node:assert/strict";
import { fitted, lengthOf, lettersOf } from "../shared/letters.ts";
import { shortNames } from "../shared/short-names.ts";

const FAMILY = "👨‍👩‍👧‍👦";
const SCOTLAND = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
const SPELLED = [
  ["Z", "o", "e\u0308"],
  ["🇩🇪", "🇳🇱", SCOTLAND, FAMILY, "👍🏽", "1️⃣", "❤️‍🔥"],
  ["ल", "क्ष्मी"],
  ["শ্রে", "য়া"],
  ["เก่", "ง", "น้ำ", "ใจ"],
  ["ស្រី", "ពៅ"],
  ["ع", "ل", "ی\u200c", "ر", "ض", "ا"],
  ["山", "田", "𠮷", "ｶﾞ"],
  ["한".normalize("NFD"), "별".normalize("NFD")],
];

Deno.test("what a reader sees as one letter stays in one piece", () => {
  for (const letters of SPELLED) assert.deepEqual(lettersOf(letters.join("")), letters);
});

Deno.test("a name is cut between its letters, however little room there is", () => {
  for (const letters of SPELLED) {
    const name = letters.join("");
    const starts = letters.map((_, last) => `${letters.slice(0, last + 1).join("")}…`);
    for (let room = 1; room < name.length; room++) {
      const [short] = shortNames([name, "Bo"], (text) => text === "Bo" || text.length <= room);
      assert.ok(starts.includes(short) || short === `…${letters[0]}`, short);
    }
  }
});

Deno.test("a text is as long as the server finds it", () => {
  assert.deepEqual(["e\u0308", "😄", "𠮷", FAMILY, "می\u200cروم"].map(lengthOf), [1, 1, 1, 7, 6]);
});

Deno.test("a field drops what has just been added beyond its limit, in whole letters", () => {
  assert.deepEqual(fitted("😄".repeat(4), 8, 4), { text: "😄".repeat(4), caret: 8 });
  assert.deepEqual(fitted(`ab${FAMILY}`, 13, 8), { text: "ab", caret: 2 });
  assert.deepEqual(fitted("abXYZcd", 5, 5), { text: "abXcd", caret: 3 });
});

Deno.test("pasted breaks and tabs become spaces, and joiners stay", () => {
  assert.equal(fitted("a\tb\u2028c\u0085d\ud83d می\u200cروم", 0, 40).text, "a b c d  می\u200cروم");
});
