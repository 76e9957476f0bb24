// Fits src/extract/weights.ts to labelled sites: npm run fit -- FOLDER… [--dry] [--quiet]
// It prints the figures of a cross-validation by site, in which no site is scored by weights that saw it.
import { chooseListing } from '../../dist/extract/choose.js';
import { CALIBRATION, WEIGHTS } from '../../dist/extract/weights.js';
import { FIELDS, isJudgeable, isRight, isScored, judge, keyOf } from './compare.mjs';
import { labelsFromArguments, visit } from './corpus.mjs';
import { FEATURES } from './features.mjs';
import { INVENTED } from './invented.mjs';
import { fitWeights, logLoss } from './regression.mjs';
import { report } from './report.mjs';
import { writeWeights } from './weights-file.mjs';

const FOLDS = 5;
/** How far the labels are expected to move a weight from its start. Smaller is stronger regularisation. */
const SPREAD = 0.5;
/** Some features depend on the scores, such as `rival`, so the examples are drawn again with the fitted weights. */
const PASSES = 2;
/** A label lists at most this many services. With fewer, it has the main ones, and a list with none of them is in doubt. */
const SAMPLE_OF_SERVICES = 8;
const SHARE_IN_DOUBT = 0.25;
const SHARE_OF_BARE = 0.5;

/** Makes the built extractor use these weights. */
function use(weights) {
  for (const field of Object.keys(WEIGHTS)) WEIGHTS[field] = weights[field];
}

/** Each answer that the extractor weighs for a site, and whether the label bears it out. */
function examplesOf({ label, pages, context }) {
  const examples = [];
  const services = [];
  const observe = (field, { features, best }, value) => {
    if (field === 'services')
      services.push({ features, list: `${best.url} ${best.features}`, name: keyOf(value.name) });
    else if (isScored(field, label) && (field !== 'bookingLinks' || isJudgeable(value, label)))
      examples.push({ field, features, isRight: isRight(field, value, label), share: 1 });
  };
  chooseListing(pages, { ...context, observe });
  return label.services && !label.skip.includes('services')
    ? [...examples, ...listExamples(services, label)]
    : examples;
}

/** Labels hold only a sample of the services, so whole lists are judged: one is right if it has a labelled name. */
function listExamples(services, label) {
  const labelled = new Set(label.services.map(keyOf));
  return services.flatMap(({ features, list }) => {
    const entries = services.filter((other) => other.list === list);
    const isRight = entries.some(({ name }) => labelled.has(name));
    if (!isRight && labelled.size >= SAMPLE_OF_SERVICES) return [];
    return {
      field: 'services',
      features,
      isRight,
      share: (isRight || labelled.size === 0 ? 1 : SHARE_IN_DOUBT) / entries.length,
    };
  });
}

/** Few real sites leave their name in doubt. So each is also seen without its markup, under a domain that spells nothing. */
function bareNameExamples({ label, pages, context }) {
  const bare = pages.map(({ url, facts, ...page }) => ({
    ...page,
    url: url.replace(label.id, 'x'),
    facts: { ...facts, services: [], names: facts.names.filter(({ place }) => !/Markup|siteName/.test(place)) },
  }));
  return examplesOf({ label, pages: bare, context })
    .filter(({ field }) => field === 'name')
    .map((example) => ({ ...example, share: SHARE_OF_BARE }));
}

const withPages = (label) => ({ label, ...visit(label) });
const invented = INVENTED.map(withPages);

function fit(sites) {
  let weights = FEATURES;
  for (let pass = 0; pass < PASSES; pass++) {
    use(weights);
    const examples = [...[...sites, ...invented].flatMap(examplesOf), ...sites.flatMap(bareNameExamples)];
    const fitted = Object.entries(FEATURES).map(([field, start]) => {
      const own = examples.filter((example) => example.field === field);
      return [field, fitWeights(own, start, SPREAD)];
    });
    weights = Object.fromEntries(fitted);
  }
  return weights;
}

/** The scale for scores under which the confidence of unseen sites' facts comes nearest to the truth. */
function calibrate(results) {
  const facts = results.flatMap(({ label, listing }) =>
    Object.keys(FIELDS)
      .filter((field) => isScored(field, label))
      .map((field) => judge(field, listing, label))
      .filter(({ given }) => given),
  );
  const lossAt = (scale) =>
    logLoss(
      facts.map(({ confidence, right }) => {
        // Confidence is rounded down to hundredths.
        const odds = ((confidence + 0.005) / (0.995 - confidence)) ** (scale / CALIBRATION);
        return { chance: odds / (1 + odds), isRight: right };
      }),
    );
  // The rules were written with these sites in view, which no fold can undo, so scores are always damped.
  const scales = Array.from({ length: 8 }, (_, step) => 0.5 + step * 0.05);
  return scales.reduce((best, scale) => (lossAt(scale) < lossAt(best) ? scale : best));
}

const { labels, options } = labelsFromArguments({ dry: { type: 'boolean' }, quiet: { type: 'boolean' } });
const sites = labels.map(withPages);
const heldOut = Array.from({ length: FOLDS }).flatMap((_, fold) => {
  use(fit(sites.filter((_, index) => index % FOLDS !== fold)));
  return sites
    .filter((_, index) => index % FOLDS === fold)
    .map(({ label, pages, context }) => ({ label, listing: chooseListing(pages, context) }));
});
report(heldOut, options);
const calibration = calibrate(heldOut);
console.log(`calibration ${calibration.toFixed(2)}; the figures above were given under ${CALIBRATION}`);
if (!options.dry) writeWeights(fit(sites), calibration);
