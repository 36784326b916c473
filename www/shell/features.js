// What the shell asks of the features. It is given their list, and knows none of them by name.

/** @type {Feature[]} */
export const features = [];

/**
 * The first answer that any feature gives.
 * @template T
 * @param {(feature: Feature) => T | undefined} ask
 */
export function firstAnswer(ask) {
  for (const feature of features) {
    const answer = ask(feature);
    if (answer !== undefined) return answer;
  }
  return undefined;
}
