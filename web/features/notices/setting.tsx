import "./notices.css";
import { useState } from "preact/hooks";
import { Alarm, Setting } from "../../shared/controls.tsx";
import { useWindowEvent } from "../../shared/hooks.ts";
import { isInstalled } from "../../shared/service-worker.ts";
import { t, wordsFor } from "../../shared/texts.ts";
import { OpenLink } from "./open-link.tsx";
import { askForNotices, isArranged, obstacle, stopNotices, trouble, wantsNotices } from "./subscription.ts";

export function NoticesSetting() {
  const [isAsking, setAsking] = useState(false);
  const [hindrance, setHindrance] = useState(obstacle);
  useWindowEvent("focus", () => setHindrance(obstacle())); // back from the browser's own settings
  const isOn = !hindrance && (wantsNotices.value || isAsking);
  const failure = trouble.value;
  const toggle = async () => {
    setAsking(!isOn);
    await (isOn ? stopNotices() : askForNotices());
    setAsking(false);
    setHindrance(obstacle());
  };
  return (
    <div class="notices">
      <Setting label={t("notices.setting")}>
        <input
          type="checkbox"
          data-key="notices"
          aria-describedby="about-notices"
          checked={isOn}
          disabled={Boolean(hindrance)}
          onChange={toggle}
        />
      </Setting>
      <p id="about-notices" class="soft" role="status">
        {t(`notices.${hindrance ?? (isOn ? (isArranged.value ? "on" : "arranging") : "off")}`)}
      </p>
      <Alarm>{failure && (failure === "noService" ? t("notices.noService") : wordsFor(failure))}</Alarm>
      {isInstalled() && <OpenLink />}
    </div>
  );
}
