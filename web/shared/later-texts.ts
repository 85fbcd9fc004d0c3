/** The texts of the parts that later.tsx loads, in every language. */

export const LATER_TEXTS = import.meta.glob<Record<string, string | Record<string, string>>>(
  "../{games,screens,features,table}/**/texts/*.later.json",
  { eager: true, import: "default" },
);
