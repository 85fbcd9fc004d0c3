/** People are told apart by their names, so no name may be blank or look like its neighbour's. */

const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Z}\u2800\u{1d159}]/gu;

/** The same for names that differ only in invisible characters, spaces, letter case or how a letter is encoded. */
function looksOf(name: string): string {
  return name.normalize("NFKD").replace(UNSEEN, "").toLowerCase().toUpperCase().normalize("NFKD");
}

export function isBlank(name: string): boolean {
  return !/\P{M}/u.test(looksOf(name));
}

export function lookAlike(one: string, other: string): boolean {
  return looksOf(one) === looksOf(other);
}

/** The key of the text that says what is wrong with a name beside these others, if anything is. */
export function faultInName(name: string, others: string[]): "join.needsName" | "join.nameTaken" | null {
  if (isBlank(name)) return "join.needsName";
  return others.some((other) => lookAlike(name, other)) ? "join.nameTaken" : null;
}
