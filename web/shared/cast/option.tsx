import type { ComponentChildren } from "preact";

interface OptionProps {
  /** The same for all options of one radio group. */
  group: string;
  /** Its `data-key`. */
  name: string;
  /** For a screen reader, where the children are only a picture. */
  label?: string;
  isChosen: boolean;
  choose: () => void;
  children: ComponentChildren;
}

/** A radio button that looks like its children. The real one lies unseen over them, and takes the touch. */
export function Option({ group, name, label, isChosen, choose, children }: OptionProps) {
  return (
    <label class="option" title={label}>
      <input type="radio" name={group} data-key={name} aria-label={label} checked={isChosen} onChange={choose} />
      <span class="option-face">{children}</span>
    </label>
  );
}
