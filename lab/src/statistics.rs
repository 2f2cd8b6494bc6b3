//! Means, intervals, and how sure a difference must be when many are looked at.

use serde::{Deserialize, Serialize};

/// How many standard errors leave a 5% chance that any of `comparisons` is a fluke (Bonferroni).
pub fn threshold(comparisons: usize) -> f64 {
    let (chance, mut bounds) = (0.05 / comparisons.max(1) as f64, [0.0, 16.0]);
    for _ in 0..64 {
        let middle = f64::midpoint(bounds[0], bounds[1]);
        bounds[usize::from(libm::erfc(middle / std::f64::consts::SQRT_2) < chance)] = middle;
    }
    bounds[0]
}

/// How many standard errors a rate over so many trials is from the usual one, by the ratio of likelihoods. Unlike a
/// plain difference, that holds for rare wins too, once half a win is allowed for their being whole.
pub fn surprise(rate: f64, usual: f64, trials: f64) -> f64 {
    let rate = rate - (rate - usual).clamp(-0.5 / trials, 0.5 / trials);
    let term = |own: f64, usual: f64| if own > 0.0 { own * libm::log(own / usual) } else { 0.0 };
    (2.0 * trials * (term(rate, usual) + term(1.0 - rate, 1.0 - usual))).max(0.0).sqrt()
}

/// For a 95% interval.
const Z: f64 = 1.959_963_984_540_054;

/// A figure with its 95% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The figure.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Estimate {
    /// A share, with Wilson's interval.
    pub fn share(part: f64, whole: u64) -> Self {
        Estimate::wilson(part / whole as f64, whole as f64)
    }

    pub(crate) fn wilson(value: f64, count: f64) -> Self {
        if count == 0.0 {
            return Estimate { value: 0.0, low: 0.0, high: 1.0 };
        }
        let centre = (value + Z * Z / (2.0 * count)) / (1.0 + Z * Z / count);
        let reach = Z / (1.0 + Z * Z / count)
            * (value * (1.0 - value) / count + Z * Z / (4.0 * count * count)).sqrt();
        Estimate { value, low: (centre - reach).max(0.0), high: (centre + reach).min(1.0) }
    }

    pub(crate) fn around(value: f64, standard_error: f64) -> Self {
        Estimate { value, low: value - Z * standard_error, high: value + Z * standard_error }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moments {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Moments {
    pub fn of(count: f64, sum: f64, squares: f64) -> Self {
        Moments { count, sum, squares }
    }

    pub fn add(&mut self, value: f64) {
        *self = Moments::of(self.count + 1.0, self.sum + value, self.squares + value * value);
    }

    pub fn count(&self) -> f64 {
        self.count
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.count.max(1.0)
    }

    pub fn deviation(&self) -> f64 {
        ((self.squares - self.sum * self.mean()).max(0.0) / (self.count - 1.0).max(1.0)).sqrt()
    }

    pub fn standard_error(&self) -> f64 {
        self.deviation() / self.count.max(1.0).sqrt()
    }

    pub fn estimate(&self) -> Estimate {
        Estimate::around(self.mean(), self.standard_error())
    }
}

impl FromIterator<f64> for Moments {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut moments = Moments::default();
        values.into_iter().for_each(|value| moments.add(value));
        moments
    }
}

/// Two ratios measured on the same games. Each game gives a numerator and a denominator for each.
#[derive(Clone, Debug, Default)]
pub struct Paired {
    sums: [f64; 4],
    products: [[f64; 4]; 4],
}

impl Paired {
    pub fn add(&mut self, game: [f64; 4]) {
        for (row, value) in game.iter().enumerate() {
            self.sums[row] += value;
            self.products[row].iter_mut().zip(game).for_each(|(product, other)| *product += value * other);
        }
    }

    /// Both ratios, and the smaller denominator.
    pub fn result(&self) -> Option<([f64; 2], f64)> {
        let [x, m, y, n] = self.sums;
        (m > 0.0 && n > 0.0).then(|| ([x / m, y / n], m.min(n)))
    }

    /// The standard error of their difference by the delta method, were they truly these.
    pub fn error(&self, [a, b]: [f64; 2]) -> f64 {
        let [_, m, _, n] = self.sums;
        let slopes = [-1.0 / m, a / m, 1.0 / n, -b / n];
        let terms = (0..4).flat_map(|row| (0..4).map(move |column| (row, column)));
        let variance: f64 =
            terms.map(|(row, column)| slopes[row] * slopes[column] * self.products[row][column]).sum();
        // What is left when equal runs cancel out is rounding.
        if variance > 1e-12 { variance.sqrt() } else { 0.0 }
    }

    /// The same were they equal, which is what a test must suppose: a few lucky games look more alike than they are.
    pub fn error_if_equal(&self) -> f64 {
        let [x, m, y, n] = self.sums;
        self.error([(x + y) / (m + n); 2])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn close(a: f64, b: f64) -> bool {
        (a - b).abs() < 5e-4
    }

    /// Newcombe's worked example (1998): 81 of 263 gives 0.2553 to 0.3662.
    #[test]
    fn a_share_has_wilsons_interval() {
        let Estimate { low, high, .. } = Estimate::share(81.0, 263);
        assert!(close(low, 0.2553) && close(high, 0.3662));
    }

    #[test]
    fn more_comparisons_need_more_evidence() {
        assert!(close(threshold(1), 1.960) && close(threshold(5), 2.576) && close(threshold(50), 3.291));
    }

    /// The differences are 1, 1, 3 and 3: a mean of 2, and a standard error of √4 / 4.
    #[test]
    fn a_paired_difference_leaves_out_what_both_runs_share() {
        let mut paired = Paired::default();
        for (a, b) in [(10.0, 11.0), (90.0, 91.0), (20.0, 23.0), (80.0, 83.0)] {
            paired.add([a, 1.0, b, 1.0]);
        }
        let ([a, b], _) = paired.result().unwrap();
        assert!(close(b - a, 2.0) && close(paired.error([a, b]), 0.5));
    }
}
