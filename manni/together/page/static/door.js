// Before the table and after it: giving a name, waiting for the line, and being told why the visit is over.

import { figure, logo } from "./art.js";
import { button, form, languageSwitch } from "./controls.js";
import { find, h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { say, vocabulary } from "./texts.js";

/** @typedef {import("./visit.js").Visit} Visit */

/**
 * The logo between Lundi and Tófa, over the table's edge.
 * @param {string} name
 * @param {import("./dom.js").Child[]} children
 */
export function porch(name, ...children) {
  const hosts = [figure("lundi", "pleased"), h("h1", {}, logo()), figure("tofa", "calm", "left")];
  return h("div.porch", { key: name, "data-screen": name }, h("div.hosts", {}, hosts), h("div.felt", {}, children));
}

/** @param {Visit} visit */
export function door(visit) {
  const refusal = visit.turnedAway;
  const sit = () => {
    const name = /** @type {HTMLInputElement} */ (find("#name")).value.trim();
    if (!name) return visit.tell(say("page.door.nameless"));
    remember("name", name);
    visit.enter("sit");
  };
  const field = {
    id: "name",
    value: recall("name"),
    maxlength: 2 * vocabulary.longest_name, // an emoji counts as two here
    autocomplete: "nickname",
    enterkeyhint: "go",
    dir: "auto",
    "data-first": true,
  };
  return porch(
    "door",
    form(
      sit,
      h("h2", {}, say("page.door.title")),
      h("label", { for: "name" }, say("page.door.name")),
      h("input", field),
      refusal && h("p.trouble", { role: "alert" }, refusal.detail),
      h(
        "div.row",
        {},
        h("button.button", { "data-main": true }, say("page.door.sit")),
        button(say("page.door.watch"), () => visit.enter("watch")),
      ),
    ),
    languageSwitch((language) => void visit.switchLanguage(language)),
  );
}

export function connecting() {
  return porch("connecting", h("div.panel", {}, h("h2", {}, say("page.line.connecting"))));
}

/**
 * @param {Visit} visit
 * @param {{error: string, detail: string}} ending
 */
export function farewell(visit, { error, detail }) {
  const words = vocabulary.texts[`page.end.${error}`] ?? detail;
  const again = () => visit.enter(/** @type {"sit" | "watch" | null} */ (visit.role));
  const onward =
    error === "protocol"
      ? button(say("page.end.reload"), () => location.reload(), { "data-main": true })
      : button(say(["left", "replaced"].includes(error) ? "page.end.back" : "page.end.retry"), again, {
          "data-main": true,
        });
  return porch(
    "farewell",
    h("div.panel", {}, h("p.lead", { role: "alert" }, words), !["removed", "closed"].includes(error) && onward),
  );
}
