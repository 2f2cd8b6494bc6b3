//! Weights, and how they learn. There is a row of them for each thing that a player has ever noticed.

pub const WIDTH: usize = 32;
pub type Units = [f32; WIDTH];

/// The slope of a unit below 0.
const LEAK: f32 = 0.1;
/// How slowly the running size of each weight's gradient changes.
const MEMORY: f32 = 0.998;

/// A row, and how strongly it applies.
pub type Input = (u32, f32);

#[inline]
pub fn add(sum: &mut Units, row: &Units, times: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * times);
}

#[inline]
pub fn dot(a: &Units, b: &Units) -> f32 {
    // In four lanes, which the processor adds side by side.
    let mut lanes = [0.0; 4];
    for (a, b) in a.chunks_exact(4).zip(b.chunks_exact(4)) {
        (0..4).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    lanes.iter().sum()
}

#[inline]
pub fn sum(rows: &[Units], inputs: &[Input]) -> Units {
    let mut sum = [0.0; WIDTH];
    inputs.iter().for_each(|(row, times)| add(&mut sum, &rows[*row as usize], *times));
    sum
}

/// One layer of leaky rectifiers over the inputs. The first unit is always 1, and the second is linear.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Layer {
    pub rows: Vec<Units>,
    pub bias: Units,
}

impl Layer {
    #[inline]
    pub fn units(&self, inputs: &[Input]) -> Units {
        let mut units = sum(&self.rows, inputs);
        add(&mut units, &self.bias, 1.0);
        let linear = units[1];
        units.iter_mut().for_each(|unit| *unit = unit.max(*unit * LEAK));
        (units[0], units[1]) = (1.0, linear);
        units
    }
}

/// Turns the slope at a layer's units into that at its sums.
#[inline]
pub fn through(mut slope: Units, units: &Units) -> Units {
    let linear = slope[1];
    slope.iter_mut().zip(units).for_each(|(slope, unit)| *slope *= if *unit > 0.0 { 1.0 } else { LEAK });
    (slope[0], slope[1]) = (0.0, linear);
    slope
}

/// The gradient of some rows over a few decisions, and RMSprop's memory of each.
#[derive(Clone, Default)]
pub struct Slopes {
    rows: Vec<Slope>,
    touched: Vec<u32>,
    /// Of a layer's bias.
    bias: Slope,
    decisions: f32,
}

#[derive(Clone, Default)]
struct Slope {
    sum: Units,
    size: Units,
    /// How much of `size` is still the 0 that it started from, from 1.
    warmth: f32,
    inputs: f32,
    is_touched: bool,
}

impl Slope {
    /// The change to a row that goes up this slope, which is then spent.
    #[inline]
    fn spend(&mut self, step: f32) -> Units {
        self.warmth = MEMORY * self.warmth + 1.0 - MEMORY;
        let (mut change, step) = (std::mem::take(&mut self.sum), step * self.warmth.sqrt());
        for (change, size) in change.iter_mut().zip(&mut self.size) {
            *size = MEMORY * *size + (1.0 - MEMORY) * *change * *change + 1e-20;
            *change *= step / (size.sqrt() + 1e-4);
        }
        (self.inputs, self.is_touched) = (0.0, false);
        change
    }
}

impl Slopes {
    pub fn grow(&mut self, rows: usize) {
        self.rows.resize(rows, Slope::default());
    }

    #[inline]
    pub fn note(&mut self, inputs: &[Input], slope: &Units, times: f32) {
        for (row, strength) in inputs {
            let own = &mut self.rows[*row as usize];
            if !std::mem::replace(&mut own.is_touched, true) {
                self.touched.push(*row);
            }
            add(&mut own.sum, slope, strength * times);
            own.inputs += strength;
        }
    }

    /// The same for one decision of a layer.
    pub fn note_layer(&mut self, inputs: &[Input], slope: &Units) {
        self.note(inputs, slope, 1.0);
        add(&mut self.bias.sum, slope, 1.0);
        self.decisions += 1.0;
    }

    pub fn climb(&mut self, rows: &mut [Units], step: f32) {
        for row in self.touched.drain(..) {
            add(&mut rows[row as usize], &self.rows[row as usize].spend(step), 1.0);
        }
    }

    /// Each input counts only as far as it differs from its mean, or those that are always there would drown the rest.
    pub fn climb_layer(&mut self, layer: &mut Layer, step: f32, bias_step: f32) {
        for row in self.touched.drain(..) {
            let own = &mut self.rows[row as usize];
            let mean = own.inputs / self.decisions;
            add(&mut own.sum, &self.bias.sum, -mean);
            let change = own.spend(step);
            add(&mut layer.rows[row as usize], &change, 1.0);
            add(&mut layer.bias, &change, -mean);
        }
        add(&mut layer.bias, &self.bias.spend(bias_step), 1.0);
        self.decisions = 0.0;
    }
}
