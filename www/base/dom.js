// Small helpers over the DOM. Text only ever goes in as text.

/**
 * The element with this id, which the markup is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`the page lacks #${id}`);
  return /** @type {T} */ (/** @type {Element} */ (found));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} [className]
 */
export function button(label, onclick, className = "") {
  return element("button", { type: "button", onclick, className }, label);
}

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
export function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  return made;
}

/** One of the icons in markup.html. @param {string} name */
export function icon(name) {
  const made = shape("svg", { "aria-hidden": "true" });
  made.append(shape("use", { href: `#icon-${name}` }));
  return made;
}

/**
 * Leaves unchanged text alone, or a live region would be read out again.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Rebuilds a container only when `content` or the language changes, so that focus within it survives.
 * @param {HTMLElement | SVGElement} container
 * @param {unknown} content
 * @param {() => Node[]} build
 */
export function fill(container, content, build) {
  const key = JSON.stringify([document.documentElement.lang, content]);
  if (filledWith.get(container) === key) return;
  filledWith.set(container, key);
  container.replaceChildren(...build());
}

/** @type {WeakMap<Element, string>} */
const filledWith = new WeakMap();

/**
 * Gives a container `count` children, keeping those that it has.
 * @param {HTMLElement} container
 * @param {number} count
 * @param {(index: number) => HTMLElement} make
 */
export function sizeTo(container, count, make) {
  for (let extra = container.childElementCount - count; extra > 0; extra--) container.lastElementChild?.remove();
  for (let index = container.childElementCount; index < count; index++) container.append(make(index));
  return /** @type {HTMLElement[]} */ ([...container.children]);
}

/**
 * Calls `choose` once an item is chosen. Keys change a closed list at every step, so a step only
 * counts on Enter, or on leaving the list. Escape takes it back.
 * @type {(list: HTMLSelectElement, choose: (value: string) => void) => void}
 */
export function onChoice(list, choose) {
  let [isInKeystroke, before] = [false, list.value];
  const settle = () => {
    if (!("stepping" in list.dataset)) return;
    delete list.dataset.stepping;
    if (list.value !== before) choose(list.value);
  };
  list.onkeydown = (event) => {
    if (!("stepping" in list.dataset)) before = list.value;
    else if (event.key === "Escape") list.value = before;
    else if (event.key === "Enter") event.preventDefault();
    if (event.key === "Escape" || event.key === "Enter") return settle();
    isInKeystroke = true;
    setTimeout(() => {
      isInKeystroke = false;
    });
  };
  list.onchange = () => {
    list.toggleAttribute("data-stepping", isInKeystroke);
    if (!isInKeystroke) choose(list.value);
  };
  list.onblur = settle;
}
