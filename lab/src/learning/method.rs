//! The figures of the two ways to learn. Each was found by trial, on the bundled games and the starters.

#[derive(Clone, Copy)]
pub struct Method {
    /// Decisions in a batch of games, and in one step of the weights.
    pub batch: u64,
    pub minibatch: usize,
    /// The size of a step of the layer, and of the options' rows.
    pub steps: [f32; 2],
    /// How much it values keeping its choices open.
    pub curiosity: f32,
    /// How much of what the next decision gains is put down to this one.
    pub foresight: f32,
    /// What a usual final lead is worth beside the win, where the score decides the game.
    pub score: f32,
}

impl Method {
    pub fn of(has_mentor: bool) -> Method {
        if has_mentor {
            // It starts out good, and has more to lose from noise than to gain from trying things.
            Method {
                batch: 12_000,
                minibatch: 512,
                steps: [0.007, 0.004],
                curiosity: 0.001,
                foresight: 0.97,
                score: 3.0,
            }
        } else {
            Method {
                batch: 6_000,
                minibatch: 384,
                steps: [0.02, 0.004],
                curiosity: 0.04,
                foresight: 0.94,
                score: 1.0,
            }
        }
    }
}
