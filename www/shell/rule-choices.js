// A game's optional rules, as a form. The view says which there are, and gives their words.

import { element, fill } from "../base/dom.js";

/** @type {(container: HTMLElement, rules: RuleView[], choose: (word: string, isOn: boolean) => void) => void} */
export function showRuleChoices(container, rules, choose) {
  container.hidden = rules.length === 0;
  /** @param {RuleView} rule */
  const group = ({ word, question, answers }) => {
    if (!answers) return element("label", { className: "switch" }, question, element("input", { type: "checkbox" }));
    const radio = () => element("input", { type: "radio", name: `${container.id}-${word}` });
    const labels = answers.map((answer) => element("label", {}, radio(), answer));
    return element("fieldset", { className: "choices", ariaLabel: question }, ...labels);
  };
  const questions = rules.map(({ question }) => question);
  fill(container, questions, () => rules.map(group));
  for (const [index, { word, isOn }] of rules.entries()) {
    const [off, on] = container.children[index].querySelectorAll("input");
    const last = on ?? off;
    Object.assign(off, { checked: !isOn, onchange: () => choose(word, false) });
    Object.assign(last, { checked: isOn, onchange: () => choose(word, last.checked) });
  }
}
