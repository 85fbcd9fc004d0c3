/** Every portrait in every mood and at several sizes, for the gallery. */

import { render } from "preact";
import { CHARACTERS } from "../../shared/cast/characters.ts";
import { lookOf, PORTRAITS, type Sitter } from "../../shared/cast/looks.ts";
import { InlinePortrait } from "../../shared/cast/portrait.tsx";

const MOODS = ["calm", "glad", "sly", "worried", "sad", "surprised"] as const;
const SITTERS: Record<string, Sitter[]> = {
  people: PORTRAITS.map((portrait) => ({ name: "", portrait })),
  bots: CHARACTERS.map(({ name, level }) => ({ name, bot: level })),
};

export function show(kind: string): void {
  const rows = SITTERS[kind].map(lookOf).map((look) => (
    <div key={look.portrait} style={{ display: "flex", alignItems: "center", gap: 6 }}>
      <InlinePortrait look={look} size={200} />
      <div style={{ display: "grid", gridTemplateColumns: "repeat(3, auto)", gap: 2 }}>
        {MOODS.map((mood) => (
          <InlinePortrait key={mood} look={look} size={96} mood={mood} />
        ))}
      </div>
      <InlinePortrait look={look} size={44} />
      <InlinePortrait look={look} size={24} />
    </div>
  ));
  document.body.replaceChildren();
  render(
    <main style={{ display: "flex", flexWrap: "wrap", gap: "10px 30px", padding: 10 }}>{rows}</main>,
    document.body,
  );
}
