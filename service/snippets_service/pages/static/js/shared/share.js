/** Shares a link by the best means at hand. Plain HTTP has no share sheet and no clipboard API. */

import { button, element } from "./dom.js";
import { toast } from "./messages.js";

/**
 * @param {string} title
 * @param {string} url
 */
export async function shareLink(title, url) {
  if (await offerShareSheet(title, url)) return;
  try {
    await navigator.clipboard.writeText(url);
    toast("Link copied");
  } catch {
    showLink(url);
  }
}

/**
 * @param {string} title
 * @param {string} url
 * @returns {Promise<boolean>} Whether the sheet opened, even if it was then dismissed.
 */
async function offerShareSheet(title, url) {
  try {
    await navigator.share({ title, url });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** @param {string} url */
function showLink(url) {
  const heading = element("h2", { id: "share-title" }, "Copy this link");
  const link = element("input", { readonly: "", value: url });
  const dialog = element(
    "dialog",
    { class: "card dialog", "aria-labelledby": heading.id },
    heading,
    element("label", { class: "field" }, element("span", {}, "Link"), link),
    button({}, () => dialog.close(), "Done"),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  link.select();
  // Deprecated, but the only way to copy on an insecure origin.
  if (document.execCommand("copy")) heading.textContent = "Link copied";
}
