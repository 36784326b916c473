// The player's language. The page words its own messages, and Rust words a game's, from one catalogue.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { Language } from "../parlour.js";

/** Which `data-` attribute of the markup words which property. */
const WORDED = { text: "textContent", label: "ariaLabel", title: "title", placeholder: "placeholder" };

/** @type {{ tag: string, catalogue: string, bundle: FluentBundle, forRust?: Language }} */
let current;
let latestWanted = "";
let folders = ["locales"];

/** Fires `change` once the page speaks another language. */
export const language = new EventTarget();

/** A file of the build's own folder. @param {string} path */
export async function fetchText(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.text();
}

/** Adds another folder's words to the language, and to any that is chosen later. @type {(folder: string) => Promise<void>} */
export async function speakAlso(folder) {
  if (folders.includes(folder)) return;
  const { tag } = current;
  const words = await fetchText(`${folder}/${tag}.ftl`);
  if (tag !== current.tag) return speakAlso(folder);
  if (folders.includes(folder)) return;
  folders = [...folders, folder];
  use(tag, current.catalogue + words);
}

/** @type {(tag: string, catalogue: string) => void} */
function use(tag, catalogue) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(catalogue));
  current?.forRust?.free();
  current = { tag, catalogue, bundle };
}

/** Fetches a catalogue, and words the page from it. @param {string} tag */
export async function speak(tag) {
  latestWanted = tag;
  const parts = await Promise.all(folders.map((folder) => fetchText(`${folder}/${tag}.ftl`)));
  if (tag !== latestWanted) return;
  if (parts.length < folders.length) return speak(tag);
  use(tag, parts.join(""));
  document.documentElement.lang = tag;
  for (const [attribute, property] of Object.entries(WORDED)) {
    for (const node of document.querySelectorAll(`[data-${attribute}]`))
      Object.assign(node, { [property]: say(/** @type {Label} */ (node.getAttribute(`data-${attribute}`))) });
  }
  language.dispatchEvent(new Event("change"));
}

/**
 * @template {keyof Messages} Id
 * @param {Id} id
 * @param {Messages[Id]} variables
 */
export function say(id, ...variables) {
  const pattern = current.bundle.getMessage(id)?.value;
  return pattern ? current.bundle.formatPattern(pattern, variables.at(0)) : id;
}

/** The language as the wasm takes it. */
export function rustLanguage() {
  current.forRust ??= new Language(current.tag, current.catalogue);
  return current.forRust;
}

/** A refusal of the page's own. Its reason is worded when it is shown. */
export class Refusal extends Error {
  /** @param {() => string} word */
  constructor(word) {
    super(word());
    this.word = word;
  }
}

/**
 * Why the wasm or the page refused something, and perhaps an example of what would do.
 * @param {unknown} error
 * @returns {{ reason: string, introduction?: string, example?: string, draft?: string }}
 */
export function explain(error) {
  if (error instanceof Refusal) return { reason: error.word() };
  const { reason, introduction, example, draft } = /** @type {Record<string, string | undefined>} */ (Object(error));
  if (!reason) console.error(error);
  return {
    reason: reason ? rustLanguage().word(reason) : say("unexpected-error"),
    introduction: introduction && rustLanguage().word(introduction),
    example,
    draft,
  };
}

/** A time as the player's region writes it, in the page's language. @param {number} time */
export function sayTime(time) {
  const region = navigator.languages.find((tag) => tag.split("-")[0] === current.tag) ?? current.tag;
  return new Date(time).toLocaleString(region, { dateStyle: "medium", timeStyle: "short" });
}
