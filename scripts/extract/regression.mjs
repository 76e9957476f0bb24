// Logistic regression on named features. An example is `{ features, isRight, share }`.

const ROUNDS = 40;

export const chanceOf = (score) => 1 / (1 + Math.exp(-score));

/**
 * The weights that best explain the examples, under a normal prior with the standard deviation `spread` round `start`.
 * It takes a Newton step for one weight at a time.
 */
export function fitWeights(examples, start, spread) {
  const weights = { ...start };
  const rows = examples.map((example) => {
    const names = ['base', ...example.features].filter((name) => name in start);
    return { ...example, names, score: names.reduce((sum, name) => sum + start[name], 0) };
  });
  const columns = Object.keys(start).map((name) => [name, rows.filter(({ names }) => names.includes(name))]);
  for (let round = 0; round < ROUNDS; round++)
    for (const [name, column] of columns) {
      let slope = (start[name] - weights[name]) / spread ** 2;
      let curve = 1 / spread ** 2;
      for (const { score, isRight, share } of column) {
        const chance = chanceOf(score);
        slope += share * (Number(isRight) - chance);
        curve += share * chance * (1 - chance);
      }
      const step = Math.max(-1, Math.min(1, slope / curve));
      weights[name] += step;
      for (const row of column) row.score += step;
    }
  return weights;
}

/** The mean surprise of `{ chance, isRight }` predictions; lower is better. */
export function logLoss(predictions) {
  const losses = predictions.map(({ chance, isRight }) => -Math.log(Math.max(1e-6, isRight ? chance : 1 - chance)));
  return losses.reduce((sum, loss) => sum + loss, 0) / losses.length;
}
