// A browser that lets the page neither store anything nor make a sound, and counts its attempts.

window.blocked = { storage: 0, sound: 0, tonesLeftWaiting: 0 };

for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, {
    get() {
      blocked.storage++;
      throw new DOMException("Access is denied.", "SecurityError");
    },
  });
}

Object.defineProperty(BaseAudioContext.prototype, "state", { value: "suspended" });
AudioContext.prototype.resume = () => {
  blocked.sound++;
  return Promise.reject(new DOMException("Not allowed to start.", "InvalidStateError"));
};
AudioBufferSourceNode.prototype.start = function () {
  if (this.context instanceof AudioContext) blocked.tonesLeftWaiting++;
};
AudioBufferSourceNode.prototype.stop = () => {};
