// Stands in for what a headless browser lacks or must not use: a push service, a question of permission, a screen that
// sleeps, a hidden tab, a loudspeaker. `sessionStorage` holds the subscription to give and the answer to that question.
window.device = { locks: [], sounds: [], vibrations: [] };

Object.defineProperty(document, "hidden", { get: () => Boolean(device.isHidden) });
device.hide = (isHidden) => {
  device.isHidden = isHidden;
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
};

if (isSecureContext && location.host) {
  const subscription = {
    toJSON: () => JSON.parse(sessionStorage.offered),
    unsubscribe: async () => delete sessionStorage.serverKey,
  };
  PushManager.prototype.getSubscription = async () => (sessionStorage.serverKey ? subscription : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (!sessionStorage.offered) throw new DOMException("No push service", "AbortError");
    sessionStorage.serverKey = applicationServerKey;
    return subscription;
  };
  Object.defineProperty(Notification, "permission", { get: () => sessionStorage.permission ?? "default" });
  Notification.requestPermission = async () => (sessionStorage.permission = sessionStorage.answer ?? "granted");
  WakeLock.prototype.request = async () => {
    const lock = { released: false, release: () => (lock.released = true) };
    device.locks.push(lock);
    return lock;
  };
}

// A sound is known by its length in seconds. What an offline context plays is only a part of one in the making.
{
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (this.context instanceof AudioContext) device.sounds.push(Number(this.buffer.duration.toFixed(2)));
    start.apply(this, when);
  };
}
Navigator.prototype.vibrate = (pattern) => device.vibrations.push(pattern);
