/** Nobody can scroll a TV, so a table screen shrinks until all that it shows is in view. */

const SMALLEST = 0.5;
const STEP = 0.05;
const wide = matchMedia("(min-width: 56rem)");

export function fitTableScreen() {
  const page = document.documentElement;
  page.style.removeProperty("--fit");
  if (!wide.matches || !document.body.classList.contains("table-screen")) return;
  // Someone who has opened a fold is at the keyboard, and can scroll.
  if (document.querySelector("main details[open]")) return;
  for (let fit = 1 - STEP; page.scrollHeight > innerHeight && fit >= SMALLEST; fit -= STEP) {
    page.style.setProperty("--fit", fit.toFixed(2));
  }
}
