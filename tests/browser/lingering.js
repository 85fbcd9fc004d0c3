// What the page shows only for a few seconds stays, so that a slow machine cannot miss it.

window.setTimeout = (act, milliseconds = 0) => (milliseconds < 4000 ? eyes.setTimeout(act, milliseconds) : 0);
