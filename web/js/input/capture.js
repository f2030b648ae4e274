// While a control is being rebound, the next press goes to whoever is waiting for it and not to the game.

/** @type {((device: "keyboard" | "gamepad", control: string) => void) | null} */
let waiting = null;

/**
 * @param {NonNullable<typeof waiting>} receive
 * @param {AbortSignal} signal ends the wait
 */
export function captureNextPress(receive, signal) {
  waiting = receive;
  signal.addEventListener("abort", () => {
    waiting = null;
  });
}

/**
 * @param {"keyboard" | "gamepad"} device
 * @param {string} control
 * @returns {boolean} whether the press was taken
 */
export function offerPress(device, control) {
  const receive = waiting;
  waiting = null;
  receive?.(device, control);
  return Boolean(receive);
}
