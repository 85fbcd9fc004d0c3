import type { ButtonHTMLAttributes, ComponentChildren, Ref } from "preact";

const OUTLINES = {
  talk: "M6 4.5h12a2.5 2.5 0 0 1 2.5 2.5v7a2.5 2.5 0 0 1-2.5 2.5h-6.5L7 20.5v-4H6A2.5 2.5 0 0 1 3.5 14V7A2.5 2.5 0 0 1 6 4.5",
  "talk-close": "M6 6l12 12M18 6 6 18",
  "talk-send": "M4.5 12 3.5 4.5 21 12 3.5 19.5zH12",
  "talk-muting": "M3.5 9.5v5h3.5l5 4v-13l-5 4zM16 9.5l5 5m0-5-5 5",
};

interface TalkButtonProps
  extends Pick<ButtonHTMLAttributes<HTMLButtonElement>, "onClick" | "aria-expanded" | "disabled"> {
  name: keyof typeof OUTLINES;
  label: string;
  submits?: boolean;
  ref?: Ref<HTMLButtonElement>;
  children?: ComponentChildren;
}

export function TalkButton({ name, label, submits, children, ...attributes }: TalkButtonProps) {
  return (
    <button
      type={submits ? "submit" : "button"}
      class="icon"
      data-key={name}
      aria-label={label}
      title={label}
      {...attributes}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={OUTLINES[name]} />
      </svg>
      {children}
    </button>
  );
}
