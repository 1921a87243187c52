/** Keeps the screen on during play, where the browser allows it. Plain HTTP has no wake lock. */

export function stayAwake() {
  const ask = () => {
    if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
  };
  // The lock is lost whenever the page is hidden.
  document.addEventListener("visibilitychange", ask);
  ask();
}
