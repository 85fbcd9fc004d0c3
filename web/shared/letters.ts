/** Text in any script: how it is counted, and where it may be cut. */

/** Thai and Lao write these vowels before their consonant. */
const LEADING_VOWEL = String.raw`[\u0e40-\u0e44\u0ec0-\u0ec4]`;
/** Indic scripts, Khmer and Burmese join two consonants with one of these signs. */
const CONJUNCT = String.raw`[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u0dca\u1039\u17d2]\u200d?\p{L}`;
/** Accents, skin tones, joiners, the tags of a region's flag, Thai and Lao vowels, Hangul's parts and narrow kana's marks. */
const TRAILING = String.raw`[\p{M}\p{Emoji_Modifier}\u200c\u200d\u{e0020}-\u{e007f}\u0e30-\u0e33\u0eb0-\u0eb3\u1160-\u11ff\uff9e\uff9f]`;
const LETTER = new RegExp(
  String.raw`${LEADING_VOWEL}?(?:\p{RI}{2}|.)(?:${CONJUNCT}|\u200d\p{Extended_Pictographic}|${TRAILING})*`,
  "gsu",
);

/**
 * The pieces that a reader sees as one: a letter with its accents, a syllable, a flag, a family of emoji.
 * `Intl.Segmenter` is missing before Firefox 125, and it parts a Thai vowel from its consonant.
 */
export function lettersOf(text: string): string[] {
  return text.match(LETTER) ?? [];
}

/** As the server counts. A field's `maxlength` would count an emoji twice, and cut it in half. */
export function lengthOf(text: string): number {
  return [...text.normalize("NFC")].length;
}

/**
 * What a field keeps of its text: one line, no longer than `most`.
 * What is too much is taken from before the caret, where it has just been typed or pasted, in whole letters.
 */
export function fitted(text: string, caret: number, most: number): { text: string; caret: number } {
  const line = text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Cs}]/gu, " ");
  if (lengthOf(line) <= most) return { text: line, caret };
  const after = startOf(line.slice(caret), most);
  const before = startOf(line.slice(0, caret), most - lengthOf(after));
  return { text: before + after, caret: before.length };
}

function startOf(text: string, most: number): string {
  let start = "";
  for (const letter of lettersOf(text)) {
    if (lengthOf(start + letter) > most) break;
    start += letter;
  }
  return start;
}
