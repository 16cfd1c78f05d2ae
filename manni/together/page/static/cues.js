// What is not seen: the narration for a screen reader, and the buzz and chime of one's turn.

import { find, h } from "./dom.js";
import { recall } from "./memory.js";

const LINES_KEPT = 12;
/** @type {AudioContext | undefined} */
let audio;

// A browser allows sound only once the page has been touched.
addEventListener("click", () => {
  if ("AudioContext" in window) void (audio ??= new AudioContext()).resume();
});

/** @param {string} words */
export function announce(words) {
  const log = /** @type {HTMLElement} */ (find("#narration"));
  // An open dialog hides all that is outside it from a screen reader.
  for (const each of [log, find("dialog[open] [role=log]")]) {
    each?.append(h("p", {}, words));
    if (each && each.childElementCount > LINES_KEPT) each.firstElementChild?.remove();
  }
}

export function signalTurn() {
  if (!audio) return;
  navigator.vibrate?.(80);
  if (recall("chime") === "off") return;
  for (const [pitch, delay] of [
    [659, 0],
    [880, 0.11],
  ]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.08, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  }
}
