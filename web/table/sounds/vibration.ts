import { canVibrate, settings, whenSwitched } from "../../shared/settings.ts";

/** In milliseconds, on and off in turn. */
const PATTERNS = { turn: [35], call: [70, 60, 70], win: [50, 50, 50, 50, 160] };

whenSwitched("vibration", () => vibrate("turn"));

export function vibrate(occasion: keyof typeof PATTERNS): void {
  // Chrome reports an error if a page vibrates before it has been touched.
  const wasTouched = navigator.userActivation?.hasBeenActive ?? true;
  if (canVibrate && wasTouched && settings.peek().vibration) navigator.vibrate(PATTERNS[occasion]);
}
