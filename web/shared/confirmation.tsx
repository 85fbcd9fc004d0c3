import { Alarm, Button } from "./controls.tsx";
import { Dialog } from "./dialog.tsx";
import { t } from "./texts.ts";
import { useErrand } from "./use-errand.ts";

/** Something that cannot be undone. */
export interface Deed {
  /** Names it, and stands on the button that does it. */
  title: string;
  consequence: string;
  /** Safe to repeat. */
  request: () => Promise<unknown>;
  done?: () => void;
}

interface ConfirmationProps {
  deed: Deed;
  close: () => void;
}

export function ConfirmationDialog(props: ConfirmationProps) {
  return (
    <Dialog title={props.deed.title} close={props.close}>
      <Confirmation {...props} />
    </Dialog>
  );
}

export function Confirmation({ deed: { title, consequence, request, done }, close }: ConfirmationProps) {
  const { run, isBusy, trouble } = useErrand();
  const finish = () => {
    close();
    done?.();
  };
  // The second half of a double tap must not confirm what the first has asked for.
  const ignoreRepeat = (event: MouseEvent) => event.detail > 1 && event.stopPropagation();
  return (
    <div class="confirmation" onClickCapture={ignoreRepeat}>
      <p>{consequence}</p>
      <Alarm>{trouble}</Alarm>
      <div class="buttons begin">
        <Button name="confirm" label={title} press={() => run(request, finish)} busy={isBusy} primary />
        <Button name="cancel" label={t("leave.cancel")} press={close} />
      </div>
    </div>
  );
}
