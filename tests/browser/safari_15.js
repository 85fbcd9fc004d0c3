// Takes away functions that came after Safari 15.0. Playwright's own scripts need some, so only the page's calls fail.

{
  const LATER = [
    [Array.prototype, "at findLast findLastIndex toSorted toReversed toSpliced with"],
    [String.prototype, "at isWellFormed"],
    [Object, "hasOwn groupBy"],
    [Promise, "withResolvers"],
    [AbortSignal, "timeout any"],
    [Element.prototype, "checkVisibility"],
    [HTMLDialogElement.prototype, "show showModal close"],
    [Crypto.prototype, "randomUUID"],
    [window, "structuredClone reportError requestIdleCallback"],
  ];
  for (const [owner, names] of LATER) {
    for (const name of names.split(" ")) {
      const real = owner[name];
      owner[name] = function (...given) {
        if (new Error().stack.split("\n")[2].includes("/web/assets/")) throw new TypeError(`${name} is not a function`);
        return real.apply(this, given);
      };
    }
  }
  for (const name of ["OffscreenCanvas", "BroadcastChannel"]) delete window[name];
  delete Navigator.prototype.userActivation;
  Object.defineProperty(HTMLElement.prototype, "inert", { set() {} });
}
