/** Asking for a player's name. */

import { field, form, plainInput } from "./controls.js";
import { element } from "./dom.js";

const MAX_NAME_LENGTH = 40;

/** @param {Record<string, string>} attributes */
export function nameInput(attributes = {}) {
  return plainInput({
    name: "name",
    required: "",
    pattern: ".*\\S.*",
    maxlength: String(MAX_NAME_LENGTH),
    autocapitalize: "words",
    enterkeyhint: "go",
    ...attributes,
  });
}

/**
 * @param {string} label
 * @param {string} action
 * @param {(name: string) => boolean | Promise<boolean>} onName Whether it was taken up.
 */
export function nameForm(label, action, onName) {
  return form(
    { class: "inline-form" },
    async ({ name = "" }, filled) => (await onName(name)) && filled.reset(),
    field(label, nameInput()),
    element("button", { class: "button" }, action),
  );
}
