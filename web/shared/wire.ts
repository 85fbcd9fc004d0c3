/** Short names for what the server sends. `openapi.d.ts` is generated from its description. */

import type { components } from "./openapi.d.ts";

export type Schemas = components["schemas"];

export type Advice = Schemas["Advice"];
export type Catalogue = Schemas["Catalogue"];
export type Chances = Schemas["Chances"];
export type Company = Schemas["Company"];
export type Continuation = Schemas["Continuation"];
export type Fortune = Schemas["Fortune"];
export type GameRecord = Schemas["GameRecord"];
export type Hello = Schemas["Hello"];
export type NewTable = Schemas["NewTable"];
export type Offered = Schemas["Offered"];
export type Option = Offered["options"][number];
export type Options = GameRecord["options"];
export type Position = Schemas["Position"];
export type Problem = Schemas["Problem"];
export type ReviewPart = Schemas["ReviewPart"];
export type Said = Schemas["Line"];
export type Slip = Schemas["Slip"];
export type Snapshot = Schemas["Snapshot"];
export type TalkNews = Schemas["TalkNews"];
export type Tell = Schemas["Tell"];
export type View = Schemas["View"];
export type GameEvent = View["history"][number];
