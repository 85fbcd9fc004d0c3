// WebKit's driver has no console and no script that runs before a page's own. But a new window keeps its listeners
// when it loads its first page, if that has the opener's origin.

window.errors = [];

window.openWatched = (url) =>
  new Promise((loaded) => {
    const watched = open(url);
    const note = (...what) => window.errors.push(what.map((part) => `${part} ${part?.stack ?? ""}`).join(" "));
    watched.addEventListener("error", (event) => note(event.error ?? event.message));
    watched.addEventListener("unhandledrejection", (event) => note(event.reason));
    watched.addEventListener("securitypolicyviolation", (event) => note("Blocked:", event.violatedDirective));
    watched.console.error = note;
    watched.addEventListener("load", () => loaded());
  });
