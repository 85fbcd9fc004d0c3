/** Nothing takes the focus or a key from someone who is typing. Code that would do either asks here first. */

const FIELDS = "textarea, input:not([readonly], [type=checkbox], [type=radio], [type=range], [type=file])";
/** What a browser reports for a key that an input method has used. */
const INPUT_METHOD = 229;
/** In milliseconds. A game whose clock runs cannot wait longer for a word to be finished. */
const LONGEST_COMPOSITION = 4000;

let composingIn: EventTarget | null = null;

/** The talk's buttons count too: someone who is about to press one must not press the board's instead. */
export function isTyping(): boolean {
  return Boolean(document.activeElement?.closest(`${FIELDS}, .talk`));
}

/** Unlike a line of the talk, such a text cannot come along to another screen. */
export function isTypingInAForm(): boolean {
  return isTyping() && !document.activeElement?.closest(".talk");
}

/**
 * Whether the key belongs to an input method: Enter then picks a word, and Escape drops it.
 * Safari ends the composition before it reports that key, so only the key's code tells there.
 */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === INPUT_METHOD;
}

/** Acts at once, unless a word is being put together in an input method or with a dead key. */
export function afterComposition(act: () => void): void {
  if (composingIn !== document.activeElement) return void act();
  const finish = () => {
    clearTimeout(timer);
    removeEventListener("compositionend", finish, true);
    setTimeout(act); // the finished word may reach the field only after this event
  };
  const timer = setTimeout(finish, LONGEST_COMPOSITION);
  addEventListener("compositionend", finish, true);
}

/** An on-screen keyboard may rise over the field, or grow by a row of suggestions. */
function keepFieldInSight(): void {
  const field = document.activeElement;
  if (!visualViewport || !field?.matches(FIELDS)) return;
  const isCovered = field.getBoundingClientRect().bottom > visualViewport.offsetTop + visualViewport.height;
  if (isCovered) field.scrollIntoView({ block: "nearest" });
}

function noteComposition({ type, target }: Event): void {
  composingIn = type === "compositionstart" ? target : null;
}

for (const type of ["compositionstart", "compositionend"]) addEventListener(type, noteComposition, true);
visualViewport?.addEventListener("resize", keepFieldInSight);
