import "./link-form.css";
import { useId, useState } from "preact/hooks";
import { Alarm, classes } from "./controls.tsx";

interface Props {
  words: { label: string; button: string; failure: string };
  primary?: boolean;
  /** Returns whether the text had a link that could be opened. */
  open: (text: string) => boolean;
}

/** A field into which a link is pasted. */
export function LinkForm({ words, primary, open }: Props) {
  const id = useId();
  const [text, setText] = useState("");
  const [hasFailed, setFailed] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    setFailed(!open(text));
  };
  return (
    <form class="link-form" onSubmit={submit}>
      <label for={id}>{words.label}</label>
      <input
        id={id}
        data-key="pasted"
        inputMode="url"
        autocomplete="off"
        autocapitalize="none"
        autoCorrect="off"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class={classes({ primary })} data-key="open-pasted">
        {words.button}
      </button>
      <Alarm>{hasFailed && words.failure}</Alarm>
    </form>
  );
}
