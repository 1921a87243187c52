/** A card's special bonus: in words, and as it is typed in from a printed card. */

import { field, plainInput } from "../shared/controls.js";
import { element } from "../shared/dom.js";

/** @import { Special } from "./types.js" */

const KINDS = {
  "": "None",
  starts_with: "Starts with the snippet",
  ends_with: "Ends with the snippet",
  length: "A number of letters",
  category: "A category",
};

/**
 * @param {Special} special
 * @param {string} snippet
 */
export function specialText({ kind, letters, category }, snippet) {
  if (kind === "length") return `words of ${letters} letters`;
  if (kind === "category") return category ?? "";
  return `words that ${kind === "starts_with" ? "start" : "end"} with ${snippet.toUpperCase()}`;
}

/** @param {Record<string, string>} attributes */
export function snippetInput(attributes) {
  return plainInput({ name: "snippet", maxlength: "8", placeholder: "letters", ...attributes });
}

/**
 * A form's boxes for a printed card. They look after themselves, so make them once.
 * @param {string} snippet
 * @param {Special | null} special
 */
export function cardFields(snippet = "", special = null) {
  const options = Object.entries(KINDS).map(([value, name]) => element("option", { value }, name));
  const kind = element("select", { name: "kind" }, ...options);
  kind.value = special?.kind ?? "";
  const letters = String(special?.letters ?? "");
  const details = {
    length: field(
      "Letters",
      element("input", {
        name: "letters",
        type: "number",
        min: "1",
        max: "64",
        required: "",
        value: letters,
      }),
    ),
    category: field(
      "Category",
      element("input", {
        name: "category",
        maxlength: "100",
        required: "",
        value: special?.category ?? "",
      }),
    ),
  };
  const detail = element("div", { class: "card-fields-detail" });
  const showDetail = () =>
    detail.replaceChildren(
      ...Object.entries(details).flatMap(([name, box]) => (name === kind.value ? [box] : [])),
    );
  kind.oninput = showDetail;
  showDetail();
  return element(
    "div",
    { class: "card-fields" },
    field(
      "Snippet",
      snippetInput({ required: "", minlength: "2", value: snippet }),
      "field-snippet",
    ),
    field("Special bonus", kind),
    detail,
  );
}

/**
 * @param {Record<string, string>} values Of a form that holds `cardFields`.
 * @returns {{snippet: string, special: Special | null}}
 */
export function cardIn({ snippet = "", kind, letters, category }) {
  const detail = letters ? { letters: Number(letters) } : category ? { category } : {};
  return { snippet: snippet.toUpperCase(), special: kind ? { kind, ...detail } : null };
}
