/** Reads a number as people type or paste it. */

const DIGIT = /\p{Nd}/u;
const PADDING = /^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu;

/** The digits may be of any script, with spaces around them. Anything else is not a number. */
export function wholeNumber(entry: string): number {
  const digits = [...entry.replace(PADDING, "")];
  if (!digits.length || !digits.every((digit) => DIGIT.test(digit))) return Number.NaN;
  return Number(digits.map(valueOfDigit).join(""));
}

/** Unicode gives each script's digits ten code points in a row, from zero to nine. */
function valueOfDigit(digit: string): number {
  const code = digit.codePointAt(0) as number;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return before % 10;
}
