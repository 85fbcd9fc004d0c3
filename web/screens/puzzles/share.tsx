import { IconButton } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { LinkCard } from "../../shared/link-card.tsx";
import { t } from "../../shared/texts.ts";

/** Offers the puzzle's address, also where the page is installed and has no address bar. */
export function ShareButton({ route }: { route: string }) {
  const dialog = useDialog();
  return (
    <>
      <IconButton name="share" label={t("puzzles.share")} press={dialog.open} />
      {dialog.isOpen && (
        <Dialog title={t("puzzles.share")} close={dialog.close}>
          <LinkCard route={route} about={t("puzzles.share.about")} />
        </Dialog>
      )}
    </>
  );
}
