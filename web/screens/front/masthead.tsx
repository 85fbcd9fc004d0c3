import { LookButton } from "../../shared/cast/look-picker.tsx";
import { lookOf } from "../../shared/cast/looks.ts";
import { myLook } from "../../shared/cast/my-look.ts";
import { InlinePortrait } from "../../shared/cast/portrait.tsx";
import { chooseOwnLook, deviceToken } from "../../shared/me.ts";
import { SettingsButton } from "../../shared/settings-button.tsx";
import { t } from "../../shared/texts.ts";

/** One's portrait leads to one's own page. Someone whom no server knows has none, and just chooses a look. */
export function Masthead() {
  return (
    <header class="masthead">
      <img src="web/icon.svg" alt="" width={40} height={40} />
      <h1>Spieltisch</h1>
      <SettingsButton />
      {deviceToken() ? (
        <a class="own-page" href="#/me" data-key="me" aria-label={t("me")} title={t("me")}>
          <InlinePortrait look={lookOf({ name: "", ...myLook.value })} size={48} />
        </a>
      ) : (
        <LookButton chosen={myLook.value} choose={chooseOwnLook} />
      )}
    </header>
  );
}
