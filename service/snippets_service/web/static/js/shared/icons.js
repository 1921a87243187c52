/** Line icons, drawn here because fonts differ from phone to phone. */

const SVG = "http://www.w3.org/2000/svg";

const PATHS = {
  tick: "M4 13l5.5 5.5L20 6",
  cross: "M5 5l14 14M19 5L5 19",
  query: "M7 8c0-6.5 10-6.5 10 0 0 4-5 3.5-5 7.5M12 21v.01",
  dash: "M7 12h10",
  share: "M12 15V3M7.5 7.5L12 3l4.5 4.5M4 14v7h16v-7",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * An icon is decoration: always put words with it.
 * @param {IconName} name
 */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
