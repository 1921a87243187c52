/**
 * Redraws in place. Views arrive at any moment, and replacing elements would drop a tap that is
 * half made, the keyboard's focus, what was typed and what was scrolled.
 */

/** @import { Child } from "./dom.js" */

const HANDLERS = /** @type {const} */ (["onclick", "onchange", "oninput", "onsubmit"]);

/** @type {WeakMap<Node, Element>} */
const standingFor = new WeakMap();
/** @type {WeakSet<Node>} */
const selfDrawn = new WeakSet();

/**
 * A stand-in for an element that draws itself, which `patch` leaves as it is. Putting the element
 * itself into a new tree would take it out of the page, and it would lose the focus.
 * @param {Element} element
 */
export function asItIs(element) {
  const standIn = document.createElement("template");
  standingFor.set(standIn, element);
  selfDrawn.add(element);
  return standIn;
}

/**
 * Makes the parent's children look like these. An element is kept if it has the same tag, class
 * and `data-key` as a new one, and takes over that one's `on…` handlers. So a handler must reach
 * elements through its event.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  const wanted = children
    .filter((child) => child !== false && child !== null)
    .map((child) =>
      typeof child === "string" ? new Text(child) : (standingFor.get(child) ?? child),
    );
  const spare = [...parent.childNodes];
  const nodes = wanted.map((fresh) => {
    const at = spare.findIndex((old) => old === fresh || isSameKind(old, fresh));
    const [kept] = at < 0 ? [] : spare.splice(at, 1);
    if (!kept) fillStandIns(fresh);
    else if (kept !== fresh) merge(kept, fresh);
    return kept ?? fresh;
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, at) => {
    const occupant = parent.childNodes[at] ?? null;
    if (occupant !== node) parent.insertBefore(node, occupant);
  });
}

/** @param {Node} fresh */
function fillStandIns(fresh) {
  if (!(fresh instanceof Element)) return;
  for (const standIn of fresh.querySelectorAll("template")) {
    standIn.replaceWith(standingFor.get(standIn) ?? standIn);
  }
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function isSameKind(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return false;
  if (!(old instanceof Element && fresh instanceof Element)) return true;
  if (selfDrawn.has(old) || selfDrawn.has(fresh)) return false;
  return ["class", "data-key"].every((name) => old.getAttribute(name) === fresh.getAttribute(name));
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function merge(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  copyAttributes(old, fresh);
  if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
    // Through the style object, as the Content-Security-Policy forbids setting the attribute.
    if (old.style.cssText !== fresh.style.cssText) old.style.cssText = fresh.style.cssText;
    for (const handler of HANDLERS) Object.assign(old, { [handler]: fresh[handler] });
  }
  patch(old, ...fresh.childNodes);
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function copyAttributes(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    // Whether a fold is open is for the reader to say.
    if (name === "style" || name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
}
