import type { Ref } from "preact";

const LONGEST_NAME = 40;

interface NameFieldProps {
  value: string;
  change: (name: string) => void;
  ref?: Ref<HTMLInputElement>;
  id?: string;
  placeholder?: string;
  "aria-label"?: string;
  "data-key"?: string;
}

export function NameField({ change, ...attributes }: NameFieldProps) {
  return (
    <input
      maxLength={LONGEST_NAME}
      autocomplete="nickname"
      dir="auto"
      onInput={(event) => change(event.currentTarget.value)}
      {...attributes}
    />
  );
}
