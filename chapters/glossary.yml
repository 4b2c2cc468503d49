Bayesian:
  bengali: Bayesian
  meaning: Bayesian
  section: sec-2
Bayes' theorem:
  bengali: Bayes' theorem
  meaning: Bayes' theorem
  section: sec-2
frequentist:
  bengali: frequentist
  meaning: frequentist
  section: sec-2
parameter:
  bengali: parameter
  meaning: parameter
  section: sec-2
prior:
  bengali: prior
  meaning: prior
  section: sec-2
likelihood:
  bengali: likelihood
  meaning: likelihood
  section: sec-2
posterior:
  bengali: posterior
  meaning: posterior
  section: sec-2
evidence:
  bengali: evidence
  meaning: evidence
  section: sec-2
kernel:
  bengali: kernel
  meaning: kernel
  section: sec-2
conjugate:
  bengali: conjugate
  meaning: conjugate
  section: sec-2
pseudo-count:
  bengali: pseudo-count
  meaning: pseudo-count
  section: sec-2
precision:
  bengali: precision
  meaning: precision
  section: sec-2
credible interval:
  bengali: credible interval
  meaning: credible interval
  section: sec-2
equal-tailed interval:
  bengali: equal-tailed interval
  meaning: equal-tailed interval
  section: sec-2
HPD:
  bengali: HPD
  meaning: HPD
  section: sec-2
confidence interval:
  bengali: confidence interval
  meaning: confidence interval
  section: sec-2
coverage:
  bengali: coverage
  meaning: coverage
  section: sec-2
Wald interval:
  bengali: Wald interval
  meaning: Wald interval
  section: sec-2
Wilson interval:
  bengali: Wilson interval
  meaning: Wilson interval
  section: sec-2
MAP:
  bengali: MAP
  meaning: MAP
  section: sec-2
MLE:
  bengali: MLE
  meaning: MLE
  section: sec-2
posterior predictive:
  bengali: posterior predictive
  meaning: posterior predictive
  section: sec-2
plug-in:
  bengali: plug-in
  meaning: plug-in
  section: sec-2
shrinkage:
  bengali: shrinkage
  meaning: shrinkage
  section: sec-2
regularisation:
  bengali: regularisation
  meaning: regularisation
  section: sec-2
flat prior:
  bengali: flat prior
  meaning: flat prior
  section: sec-2
informative prior:
  bengali: informative prior
  meaning: informative prior
  section: sec-2
improper prior:
  bengali: improper prior
  meaning: improper prior
  section: sec-2
Jeffreys prior:
  bengali: Jeffreys prior
  meaning: Jeffreys prior
  section: sec-2
sensitivity analysis:
  bengali: sensitivity analysis
  meaning: sensitivity analysis
  section: sec-2
loss function:
  bengali: loss function
  meaning: loss function
  section: sec-2
Bayes factor:
  bengali: Bayes factor
  meaning: Bayes factor
  section: sec-2
odds:
  bengali: odds
  meaning: odds
  section: sec-2
Bernstein–von Mises:
  bengali: Bernstein–von Mises
  meaning: Bernstein–von Mises
  section: sec-2
consistency:
  bengali: consistency
  meaning: consistency
  section: sec-2
Fisher information:
  bengali: Fisher information
  meaning: Fisher information
  section: sec-2
MCMC:
  bengali: MCMC
  meaning: MCMC
  section: sec-2
Markov chain:
  bengali: Markov chain
  meaning: Markov chain
  section: sec-2
Metropolis:
  bengali: Metropolis
  meaning: Metropolis
  section: sec-2
proposal:
  bengali: proposal
  meaning: proposal
  section: sec-2
acceptance rate:
  bengali: acceptance rate
  meaning: acceptance rate
  section: sec-2
burn-in:
  bengali: burn-in
  meaning: burn-in
  section: sec-2
trace plot:
  bengali: trace plot
  meaning: trace plot
  section: sec-2
mixing:
  bengali: mixing
  meaning: mixing
  section: sec-2
detailed balance:
  bengali: detailed balance
  meaning: detailed balance
  section: sec-2
stationary distribution:
  bengali: stationary distribution
  meaning: stationary distribution
  section: sec-2
autocorrelation:
  bengali: autocorrelation
  meaning: autocorrelation
  section: sec-2
effective sample size:
  bengali: effective sample size
  meaning: effective sample size
  section: sec-2
R-hat:
  bengali: R-hat
  meaning: R-hat
  section: sec-2
Monte Carlo error:
  bengali: Monte Carlo error
  meaning: Monte Carlo error
  section: sec-2
grid approximation:
  bengali: grid approximation
  meaning: grid approximation
  section: sec-2
KDE:
  bengali: KDE
  meaning: KDE
  section: sec-2
seed:
  bengali: seed
  meaning: seed
  section: sec-2
bootstrap:
  bengali: bootstrap
  meaning: bootstrap
  section: sec-2
hierarchical model:
  bengali: hierarchical model
  meaning: hierarchical model
  section: sec-2
i.i.d.:
  bengali: i.i.d.
  meaning: i.i.d.
  section: sec-2
probability:
  bengali: probability
  meaning: probability
  section: sec-2
distribution:
  bengali: distribution
  meaning: distribution
  section: sec-2
density:
  bengali: density
  meaning: density
  section: sec-2
mean:
  bengali: mean
  meaning: mean
  section: sec-2
median:
  bengali: median
  meaning: median
  section: sec-2
mode:
  bengali: mode
  meaning: mode
  section: sec-2
variance:
  bengali: variance
  meaning: variance
  section: sec-2
standard deviation:
  bengali: standard deviation
  meaning: standard deviation
  section: sec-2
quantile:
  bengali: quantile
  meaning: quantile
  section: sec-2
sample:
  bengali: sample
  meaning: sample
  section: sec-2
interval:
  bengali: interval
  meaning: interval
  section: sec-2
weighted average:
  bengali: weighted average
  meaning: weighted average
  section: sec-2
update:
  bengali: update
  meaning: update
  section: sec-2
