/** People are told apart by their names, so no name may be blank or look like its neighbour's. */

const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Z}\u2800\u{1d159}]/gu;

/** Each Latin letter with those that are drawn like it: Cyrillic, Greek and Armenian ones, and a few of its own. */
const TWINS = (
  "AАΑ BВΒ CС EЕΕ HНΗ JЈ KКΚ MМΜ NΝ OОΟՕ0 PРΡ QԚ SЅՏ TТΤ WԜ XХΧ YУҮΥ ZΖ " +
  "aаɑα cс dԁ eе gɡ hһհ iіı jјϳ lIІӀӏΙ1 nո oоοօ pрρ qԛ sѕ uս vν wԝ xх yуү ΓГ ΠП ΦФ"
).split(" ");

function visible(name: string): string {
  return name.normalize("NFKD").replace(UNSEEN, "");
}

function caseless(name: string): string {
  return visible(name).toLowerCase().toUpperCase().normalize("NFKD");
}

/** It keeps the case, or Ian would be Lan. */
function shapes(name: string): string {
  return [...visible(name)].map((letter) => TWINS.find((twins) => twins.includes(letter))?.[0] ?? letter).join("");
}

export function isBlank(name: string): boolean {
  return !/\P{M}/u.test(visible(name));
}

export function lookAlike(one: string, other: string): boolean {
  return caseless(one) === caseless(other) || shapes(one) === shapes(other);
}

/** The key of the text that says what is wrong with a name beside these others, if anything is. */
export function faultInName(name: string, others: string[]): "join.needsName" | "join.nameTaken" | null {
  if (isBlank(name)) return "join.needsName";
  return others.some((other) => lookAlike(name, other)) ? "join.nameTaken" : null;
}
