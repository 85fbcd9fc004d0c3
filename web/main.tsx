import "@fontsource-variable/fredoka/wght.css";
import "./shared/base.css";
import "./screens/front/front.css";
import "./table/stage.css";
import "./features/seats/seats.css";
import "./screens/me/me.css";
import "./features/coach/coach.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { keepJournal } from "./features/journal/keeping.ts";
import { keepNoticesComing } from "./features/notices/subscription.ts";
import { watchOffline } from "./features/offline/keeping.ts";
import { App } from "./screens/app.tsx";
import { afterPaint } from "./shared/after-paint.ts";
import { isStatic } from "./shared/edition.ts";
import { renewCookie } from "./shared/me.ts";
import { watchReleases } from "./shared/release.ts";
import { settings } from "./shared/settings.ts";
import { listed } from "./shared/texts.ts";
import { drawUnderTranslations } from "./shared/translation.ts";
import "./shared/aids.css";

effect(() => {
  document.documentElement.lang = settings.value.language;
  document.documentElement.dataset.theme = settings.value.theme;
});

// The page moves the focus by itself, which only those at a keyboard want to see.
addEventListener("keydown", () => document.body.classList.remove("pointing"), true);
addEventListener("pointerdown", () => document.body.classList.add("pointing"), true);
document.body.classList.add("pointing");

watchReleases();
drawUnderTranslations();
if (!isStatic) {
  renewCookie();
  keepNoticesComing();
}
render(<App />, document.getElementById("screen") as HTMLElement);
watchOffline();
keepJournal();
// A browser takes long over the first list that it words, and no touch should have to wait for that.
afterPaint().then(() => listed([]));
