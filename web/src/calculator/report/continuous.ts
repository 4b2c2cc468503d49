// The report on one continuous quantity. Only its sentence is computed at once.
import { highestDensity } from "../../maths/distribution";
import { once } from "../../maths/once";
import { fill } from "../../text/html";
import {
  bracketed,
  chanceInWords,
  intervalHead,
  intervalName,
  levelInWords,
  NONE,
  shareInWords,
  spoken,
  step,
} from "../format";
import { clipped, groupNames, possessive } from "../inputs/names";
import { models } from "../models/index";
import type { Fit, Inputs } from "../models/model";
import type { OtherPrior } from "../models/priors";
import type { Report, Texts } from "../types";
import { unlessRefused, words } from "../words";
import { axisOf, densityChart } from "./chart";
import { factorSection } from "./factor";
import { predictionSection } from "./prediction";
import { type Estimate, estimateOf, inWords, notesOn, summaryTables } from "./summary";
import { aboutData, present, sentences } from "./tables";

/** What a model says of its quantity, with gaps to fill. */
type Sentences = typeof words.proportion & { caution?: string };

interface Method {
  /** Throws a `Refusal` where there is no posterior. */
  fit(inputs: Inputs): Fit;
  /** The first two that differ from the reader's are tried. */
  otherPriors(inputs: Inputs): OtherPrior[];
  /** Warnings that the model does not suit the data. */
  misfit?(inputs: Inputs): string[];
  /** Of a quantity that follows from this one: more gaps for the answer, and its own sentence. */
  derived?(inputs: Inputs, estimate: Estimate): { ends: Texts; centre: string };
}

/** The gaps of a model's sentences that its inputs fill. */
function gapsOf({ model, shown, values }: Inputs, text: Sentences, spread: number) {
  const name = clipped(shown.name);
  const success = clipped(shown.success) || words.yes;
  const owner = name && `${possessive(name)} `;
  return {
    ...Object.fromEntries(
      Object.entries(values).map(([box, value]) => [
        box,
        step(value, box.startsWith("xbar") ? spread : undefined),
      ]),
    ),
    ...groupNames(model, shown),
    success,
    subject: fill(text.subject, { owner, success }),
    level: levelInWords(values.level),
    c: (model === "proportion" ? levelInWords : step)(values.threshold),
  };
}

function priorInWords(
  { model, shown, values }: Inputs,
  text: Sentences,
  fit: Fit,
  gaps: Texts,
): string {
  const { prior = [], groupPriors = [] } = models[model];
  const hasDefaultPrior = [...prior, ...groupPriors].every(({ name, start }) =>
    Object.is(values[name], parseFloat(start)),
  );
  const own = hasDefaultPrior ? text.default : words.prior.own;
  const name = fill(shown.guess?.trim() ? words.prior.guessed : own, gaps);
  if (!fit.prior) return sentences(name, !fit.groups && words.prior.improper);
  const say = fit.prior.family === "Beta" ? shareInWords : spoken;
  return sentences(name, fill(words.prior.range, inWords(estimateOf(fit.prior, 0.95), say)));
}

/** The inputs under each prior that is to be tried. */
function alternativesTo(inputs: Inputs, priors: OtherPrior[]) {
  const { values } = inputs;
  const differs = ([name, value]: [string, number]) => !Object.is(value, values[name] ?? NaN);
  return priors
    .filter(([, prior]) => Object.entries(prior).some(differs))
    .slice(0, 2)
    .map(([label, prior]) => ({ label, inputs: { ...inputs, values: { ...values, ...prior } } }));
}

export const reporterOf = (text: Sentences, method: Method) => (inputs: Inputs) =>
  continuousReport(inputs, text, method);

function continuousReport(inputs: Inputs, text: Sentences, method: Method): Report {
  const { model, values } = inputs;
  const { level, threshold } = values;
  const fit = method.fit(inputs);
  const warnings = method.misfit?.(inputs) ?? [];
  const { posterior, groups } = fit;
  const say = model === "proportion" ? shareInWords : spoken;
  const isDifference = !!groups || model === "paired";

  const estimate = estimateOf(posterior, level, posterior.sd ?? Infinity);
  const { spread } = estimate;
  const ends = inWords(estimate, say);
  const more = method.derived?.(inputs, estimate);
  const greater = isDifference ? chanceInWords(posterior.tails(0)[1]) : "";
  const gaps = {
    ...gapsOf(inputs, text, spread),
    ...ends,
    ...more?.ends,
    greater,
    prior: fit.priorName,
  };
  const sentence = fill(text.sentence, gaps);

  const shortest = once(() => highestDensity(posterior, level));
  const others = Object.entries(fit.others ?? {}).map(([name, quantity]) =>
    once(() => ({
      name: name as keyof typeof words.others,
      estimate: estimateOf(quantity, level),
    })),
  );
  const rivals = alternativesTo(inputs, method.otherPriors(inputs)).map(({ label, inputs }) => {
    const fit = once(() => unlessRefused(() => method.fit(inputs)));
    const ends = once(
      () => fit() && inWords({ ...estimateOf(fit()!.posterior, level), spread }, say),
    );
    return { label: words.priors[label], fit, ends };
  });

  // With no events, or no failures, what a reader needs is how far from the edge it could still be.
  function bound(): string | false {
    const { mode, support } = posterior;
    if (groups || !support.includes(mode!)) return false;
    const [sentence, end] = mode === 0 ? [words.at_most, 1] : [words.at_least, 0];
    return fill(sentence, { ...gaps, value: say(shortest()![end]!, spread) });
  }

  function summary() {
    const readouts = {
      ...estimate,
      shortest: shortest(),
      others: others.map((other) => other()),
      chances: Number.isNaN(threshold) ? undefined : posterior.tails(threshold),
      greater: groups && posterior.tails(0)[1],
    };
    const notes = [...notesOn(fit), ...present(bound(), more?.centre)];
    return [...summaryTables(posterior, readouts, values, gaps), ...notes];
  }

  function sensitivity() {
    const own = { label: words.priors.own, fit: () => fit, ends: () => ends };
    const rows = [own, ...rivals].map(({ label, fit, ends }) => {
      if (!fit()) return [label, words.sensitivity.none, NONE];
      const { priorName } = fit()!;
      const name = label === priorName ? label : `${label}: ${priorName}`;
      return [name, ends()!.median, bracketed(ends()!)];
    });
    const head = ["Prior", words.sensitivity.median, intervalHead(level)];
    return [words.sensitivity.lead, { head, rows }];
  }

  function conclusion() {
    const { conclusion: says } = words;
    const asksMore = !Number.isNaN(threshold) && !(isDifference && threshold === 0);
    const counts = [values.k1, values.k2, values.total1, values.total2];
    return sentences(
      aboutData(inputs, fit.hasData ? fill(text.seen, gaps) : says.no_data),
      fill(says.method, { ...gaps, model: text.assumed }),
      sentence,
      bound(),
      more?.centre,
      ...others.map((other) => {
        const { name, estimate } = other();
        return fill(words.others[name].sentence, { ...gaps, ...inWords(estimate) });
      }),
      counts.includes(0) && says.no_events,
      asksMore &&
        fill(says.above, { ...gaps, above: chanceInWords(posterior.tails(threshold)[1]) }),
      ...rivals.map(
        ({ fit, ends }) =>
          fit() && fill(says.rival, { ...gaps, ...ends(), prior: fit()!.priorName }),
      ),
      warnings.length > 0 && says.misfit,
    );
  }

  const rivalSteps = rivals.map(({ ends }) => ends);
  const { axis, key } = axisOf(text.axis, gaps, groupNames(model, {}));
  const names = groups && [gaps.first, gaps.second];
  return {
    sentence,
    interval: { label: intervalName(level), ends: bracketed(ends) },
    warnings,
    key,
    prior: priorInWords(inputs, text, fit, gaps),
    chart: () => densityChart(fit, values, estimate, { axis, alt: sentence }),
    summary,
    sensitivity,
    prediction: () => predictionSection(fit.predict(), values, text.next, gaps, names),
    factor: () => factorSection(inputs, fit, present(...rivals.map(({ fit }) => fit())), gaps),
    conclusion,
    advice: present(words.conclusion.advice, text.caution),
    slowSteps: groups && {
      summary: [() => posterior.mode, shortest, ...others],
      sensitivity: rivalSteps,
      conclusion: [...others, ...rivalSteps],
    },
    source: { ...inputs, kind: "continuous", fit },
  };
}
