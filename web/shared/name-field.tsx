import { TextField, type TextFieldProps } from "./text-field.tsx";

const LONGEST_NAME = 40;

export function NameField(props: Omit<TextFieldProps, "most">) {
  return (
    <TextField
      most={LONGEST_NAME}
      autocomplete="nickname"
      autocapitalize="words"
      autoCorrect="off"
      spellcheck={false}
      enterkeyhint="go"
      {...props}
    />
  );
}
