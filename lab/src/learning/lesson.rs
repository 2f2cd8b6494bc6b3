//! Learns from a batch of games, by proximal policy optimisation: each choice is made more likely if it turned
//! out better than a second network, the critic, foresaw.

use std::ops::Range;

use spacepaper_core::Random;

use super::method::Method;
use super::practice::{Decision, Episode};
use crate::players::learned::brain::{Brain, soften};
use crate::players::learned::net::{self, Input, Layer, Slopes, Units, WIDTH};

/// The streams of first weights, and of the order in which decisions are gone over.
const WEIGHTS: u64 = 1;
const ORDER: u64 = 2;

/// In so many lessons, only the critic learns.
const FIRST_LESSONS: u64 = 1;
/// A round is too long once it has this many times the steps of the longest in the first games.
const PATIENCE: u64 = 3;
/// How many times the brain goes over a batch. The critic does so once.
const PASSES: usize = 2;
/// Even a small batch makes this many steps in a pass.
const FEWEST_STEPS: usize = 8;
/// How far one lesson may move the chance of a choice, as a share of it.
const CLIP: f32 = 0.2;
/// The size of a step of the critic's layer, and of its output; then of any layer's bias.
const CRITIC_STEPS: [f32; 2] = [0.02, 0.002];
const BIAS_STEP: f32 = 0.003;
/// The largest of the first weights.
const FIRST_WEIGHTS: f32 = 0.5;
/// What a result is worth one round earlier, and what an action costs where it could have passed.
const DISCOUNT: f32 = 0.99;
const EFFORT: f32 = 0.002;
/// How much of its trust in the score it loses over a training, where the score does not decide the game.
const FADE: f32 = 0.8;
/// How much scores count beside leads in the usual size of a lead, so that a close game does not magnify it.
const SCORE_IN_SPREAD: f32 = 0.1;

/// A decision, with rows in place of keys.
struct Example {
    inputs: Vec<Input>,
    decision: Decision,
    advantage: f32,
    /// What the critic should have foreseen.
    outcome: f32,
}

impl Example {
    fn position(&self) -> &[Input] {
        &self.inputs[..self.decision.sight.bounds[0]]
    }

    fn option(&self, at: usize) -> &[Input] {
        &self.inputs[self.decision.sight.bounds[at]..self.decision.sight.bounds[at + 1]]
    }
}

/// Foresees how a position will turn out.
#[derive(Clone, Default)]
struct Critic {
    layer: Layer,
    output: [Units; 1],
    slopes: [Slopes; 2],
}

/// A brain, with all that it needs only while it learns.
#[derive(Clone, Default)]
pub struct Pupil {
    pub brain: Brain,
    slopes: [Slopes; 2],
    critic: Critic,
    seed: u64,
    lessons: u64,
    /// Running means: of the square of the final lead, and of how often the leader in score wins.
    spread: f32,
    agreement: f32,
}

impl Pupil {
    pub fn new(brain: Brain, seed: u64) -> Self {
        Pupil { brain, seed, ..Pupil::default() }
    }

    pub fn method(&self) -> Method {
        Method::of(self.brain.mentor.is_some())
    }

    /// `progress` goes from 0 to 1 over the whole training.
    pub fn learn(&mut self, episodes: Vec<Episode>, progress: f32) {
        self.take_measure(&episodes);
        let (mut examples, mut ends) = (Vec::new(), Vec::new());
        for episode in episodes {
            let start = examples.len();
            examples.extend(episode.decisions.into_iter().map(|decision| self.example(decision)));
            ends.push((start..examples.len(), episode.result));
        }
        self.grow();
        ends.into_iter().for_each(|(own, result)| self.judge(&mut examples, own, result, progress));
        let size = (examples.iter().map(|it| it.advantage * it.advantage).sum::<f32>()
            / examples.len() as f32)
            .sqrt();
        let mean = examples.iter().map(|it| it.advantage).sum::<f32>() / examples.len() as f32;
        examples.iter_mut().for_each(|it| it.advantage = (it.advantage - mean) / (size + 1e-3));
        let mut random = Random::new(self.seed, ORDER, self.lessons << 8);
        let mut order: Vec<&Example> = examples.iter().collect();
        (1..order.len()).for_each(|last| order.swap(last, random.below(last + 1)));
        let (pace, method) = (1.0 - 0.9 * progress, self.method());
        // Advice from a critic that knows nothing yet would undo what the brain knows.
        let is_ready = self.lessons >= FIRST_LESSONS;
        let minibatch = method.minibatch.min(order.len().div_ceil(FEWEST_STEPS));
        let passes = |count: usize| (0..count).flat_map(|_| order.chunks(minibatch));
        let Pupil { brain, slopes, critic, .. } = self;
        rayon::join(
            || {
                passes(if is_ready { PASSES } else { 0 })
                    .for_each(|some| improve(brain, slopes, some, pace, method))
            },
            || passes(1).for_each(|some| critic.improve(some, pace)),
        );
        self.lessons += 1;
    }

    fn take_measure(&mut self, episodes: &[Episode]) {
        let results = || episodes.iter().filter_map(|episode| episode.result);
        let (count, pull) = (results().count().max(1) as f32, (1.0 / (self.lessons + 1) as f32).max(0.05));
        let spread = episodes
            .iter()
            .filter_map(|it| it.result.map(|(_, lead)| lead * lead + SCORE_IN_SPREAD * it.score * it.score))
            .sum::<f32>()
            / count;
        let agreement =
            results().filter(|(share, lead)| *lead == 0.0 || (*share > 0.5) == (*lead > 0.0)).count() as f32
                / count;
        self.brain.has_seen_stakes |= episodes.windows(2).any(|pair| pair[0].result != pair[1].result);
        self.spread += pull * (spread - self.spread);
        self.agreement += pull * (agreement - self.agreement);
        let decisions = || episodes.iter().flat_map(|episode| &episode.decisions);
        if self.brain.scale == 0.0 {
            let inputs: usize = decisions().map(|it| it.sight.position().len()).sum();
            self.brain.scale = (decisions().count() as f32 / inputs as f32).sqrt();
            self.brain.patience = PATIENCE * decisions().map(|it| it.sight.steps).fold(20, u64::max);
        }
    }

    fn example(&mut self, mut decision: Decision) -> Example {
        let (brain, keys) = (&mut self.brain, std::mem::take(&mut decision.sight.inputs));
        let (position, options) = keys.split_at(decision.sight.bounds[0]);
        let position =
            position.iter().map(|(key, strength)| (brain.positions.row(*key), strength * brain.scale));
        let inputs =
            position.chain(options.iter().map(|(key, strength)| (brain.options.row(*key), *strength)));
        Example { inputs: inputs.collect(), decision, advantage: 0.0, outcome: 0.0 }
    }

    /// Gives rows to what has just been met.
    fn grow(&mut self) {
        let (positions, options) = (self.brain.positions.0.len(), self.brain.options.0.len());
        let mut random = Random::new(self.seed, WEIGHTS, self.lessons << 8);
        let mut row =
            || [(); WIDTH].map(|()| ((random.bits() >> 40) as f32 / (1 << 23) as f32 - 1.0) * FIRST_WEIGHTS);
        self.brain.layer.rows.resize_with(positions, &mut row);
        self.critic.layer.rows.resize_with(positions, &mut row);
        self.brain.option_rows.resize(options, [0.0; WIDTH]);
        self.slopes.iter_mut().zip([positions, options]).for_each(|(slopes, rows)| slopes.grow(rows));
        self.critic.slopes.iter_mut().zip([positions, 1]).for_each(|(slopes, rows)| slopes.grow(rows));
    }

    /// Works back from the end of one seat's game to what each decision gained.
    fn judge(&self, examples: &mut [Example], own: Range<usize>, result: Option<(f32, f32)>, progress: f32) {
        // A lead is a good guide early on. It stays one only where the score decides the game.
        let trust = if self.agreement > 0.95 { self.method().score } else { 1.0 - FADE * progress };
        let per_point = trust / self.spread.sqrt().max(1e-3);
        let last = &examples[own.end - 1].decision;
        let (share, mut lead) = result.unwrap_or((0.0, last.sight.lead));
        let (mut round, mut next, mut gain) = (last.round, 2.0 * share - 1.0, 0.0);
        for example in examples[own].iter_mut().rev() {
            let Decision { sight, chosen, .. } = &example.decision;
            let fade = libm::powf(DISCOUNT, (round - example.decision.round) as f32);
            let has_acted = sight.may_pass && chosen + 1 < sight.options.len();
            let reward = per_point * (lead - sight.lead) - if has_acted { EFFORT } else { 0.0 };
            let foreseen = net::dot(&self.critic.layer.units(example.position()), &self.critic.output[0]);
            gain = reward + fade * next - foreseen + fade * self.method().foresight * gain;
            (lead, round, next) = (sight.lead, example.decision.round, foreseen);
            (example.advantage, example.outcome) = (gain, foreseen + gain);
        }
    }
}

impl Critic {
    fn improve(&mut self, examples: &[&Example], pace: f32) {
        for example in examples {
            let units = self.layer.units(example.position());
            let error = example.outcome - net::dot(&units, &self.output[0]);
            self.slopes[0]
                .note_layer(example.position(), &net::through(self.output[0].map(|it| it * error), &units));
            self.slopes[1].note(&[(0, 1.0)], &units, error);
        }
        self.slopes[0].climb_layer(&mut self.layer, CRITIC_STEPS[0] * pace, BIAS_STEP * pace);
        self.slopes[1].climb(&mut self.output, CRITIC_STEPS[1] * pace);
    }
}

fn improve(
    brain: &mut Brain,
    [of_layer, of_options]: &mut [Slopes; 2],
    examples: &[&Example],
    pace: f32,
    method: Method,
) {
    let (mut rows, mut chances) = (Vec::new(), Vec::new());
    for example in examples {
        let (Decision { sight, chosen, chance, .. }, units) =
            (&example.decision, brain.layer.units(example.position()));
        rows.clear();
        rows.extend((0..sight.options.len()).map(|at| net::sum(&brain.option_rows, example.option(at))));
        chances.clear();
        chances
            .extend(rows.iter().zip(&sight.leanings).map(|(row, leaning)| leaning + net::dot(row, &units)));
        soften(&mut chances, 1.0);
        let ratio = chances[*chosen] / chance;
        let has_moved_enough = (ratio - 1.0) * example.advantage.signum() > CLIP;
        let pull = if has_moved_enough { 0.0 } else { ratio.min(3.0) * example.advantage };
        let entropy: f32 = chances.iter().map(|chance| -chance * libm::logf(*chance)).sum();
        let mut slope = [0.0; WIDTH];
        for (at, chance) in chances.iter().enumerate() {
            let variety = -method.curiosity * pace * chance * (libm::logf(*chance) + entropy);
            let own = pull * (f32::from(at == *chosen) - chance) + variety;
            if own.abs() > 1e-4 {
                net::add(&mut slope, &rows[at], own);
                of_options.note(example.option(at), &units, own);
            }
        }
        of_layer.note_layer(example.position(), &net::through(slope, &units));
    }
    of_layer.climb_layer(&mut brain.layer, method.steps[0] * pace, BIAS_STEP * pace);
    of_options.climb(&mut brain.option_rows, method.steps[1] * pace);
}
