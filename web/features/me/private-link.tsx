import { useRef, useState } from "preact/hooks";
import { Alarm, Button } from "../../shared/controls.tsx";
import { useFetched } from "../../shared/hooks.ts";
import { LinkCard } from "../../shared/link-card.tsx";
import { fetchMe } from "../../shared/me.ts";
import { asRefusal, type Refused } from "../../shared/refused.ts";
import { t } from "../../shared/texts.ts";
import { delayInWords } from "../../shared/trouble.tsx";
import { knownLink, newLink } from "./requests.ts";

/** A person has one link. One that another device has made is replaced only if they say so. */
export function PrivateLink() {
  const [made, setMade] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const make = () => newLink().then(setMade, (error) => setRefusal(asRefusal(error)));
  // Making one is not safe to repeat: a late attempt would void the link that is shown.
  const hasTried = useRef(false);
  const known = useFetched(async () => {
    const link = await knownLink();
    const isElsewhere = !link && Boolean((await fetchMe())?.has_link);
    if (!link && !isElsewhere && !hasTried.current) {
      hasTried.current = true;
      await make();
    }
    return { link, isElsewhere };
  });
  const link = made ?? known.value?.link;
  if (link) return <LinkCard route={`device/${link}`} about={t("me.link.about")} />;
  if (!known.value) return <div class="link-card">{delayInWords(known)}</div>;
  return (
    <div class="confirmation">
      {known.value.isElsewhere && <p>{t("me.link.elsewhere")}</p>}
      <Alarm refusal={refusal} />
      <Button name="new-link" label={t("me.link.new")} press={make} primary />
    </div>
  );
}
