//! The seeded generator. It is ChaCha8, whose output is the same on every machine and version.
//!
//! Each answer has a block of its own, far from the last, and uses a few bytes of it. A library's generator
//! works out four blocks in a row at each such jump; this one works out those of four answers side by side.

use std::array::from_fn;

/// Blocks set aside for each answer.
const BLOCKS: u64 = 1 << 12;
const NUMBERS_IN_A_BLOCK: u64 = 8;
const LANES: usize = 4;
/// Most answers take no more numbers than this.
const READY: usize = 2;

/// The random numbers behind one answer.
///
/// Chance is stream 0 and each seat has the next, so a bot's choices never shift the dice. Every
/// answer starts at its own position, so a game saves a count instead of a generator.
#[derive(Clone, Debug)]
pub struct Random {
    seed: u64,
    stream: u64,
    index: u64,
    drawn: u64,
    ready: Option<[u64; READY]>,
}

impl Random {
    /// The numbers for the `index`-th answer of a stream.
    pub fn new(seed: u64, stream: u64, index: u64) -> Self {
        Random { seed, stream, index, drawn: 0, ready: None }
    }

    /// Any 64 bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        let at = self.drawn;
        self.drawn += 1;
        self.ready.and_then(|ready| ready.get(at as usize).copied()).unwrap_or_else(|| self.work_out(at))
    }

    fn work_out(&self, at: u64) -> u64 {
        let block = self.index.wrapping_mul(BLOCKS).wrapping_add(at / NUMBERS_IN_A_BLOCK);
        number(&blocks(self.seed, self.stream, [block]), (at % NUMBERS_IN_A_BLOCK) as usize, 0)
    }

    /// A number from 0 to `count - 1`.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }
}

/// The streams of one seed, each with its next few answers ready.
pub struct Streams {
    seed: u64,
    ahead: smallvec::SmallVec<[Option<(u64, [[u64; READY]; LANES])>; 3]>,
}

impl Streams {
    pub fn new(seed: u64, players: usize) -> Self {
        Streams { seed, ahead: smallvec::smallvec![None; players + 1] }
    }

    #[inline]
    pub fn random(&mut self, stream: usize, index: u64) -> Random {
        let lane = |(first, ready): &(u64, [[u64; READY]; LANES])| {
            ready.get(index.wrapping_sub(*first) as usize).copied()
        };
        let ready = self.ahead[stream].as_ref().and_then(lane).unwrap_or_else(|| self.refill(stream, index));
        Random { ready: Some(ready), ..Random::new(self.seed, stream as u64, index) }
    }

    fn refill(&mut self, stream: usize, index: u64) -> [u64; READY] {
        let words = blocks::<LANES>(self.seed, stream as u64, from_fn(|lane| (index + lane as u64) * BLOCKS));
        self.ahead[stream].insert((index, from_fn(|lane| from_fn(|at| number(&words, at, lane))))).1[0]
    }
}

fn number<const N: usize>(words: &[[u32; N]; 16], at: usize, lane: usize) -> u64 {
    u64::from(words[2 * at + 1][lane]) << 32 | u64::from(words[2 * at][lane])
}

/// The 16 words of each of `N` blocks. The key is the seed, followed by zeros.
fn blocks<const N: usize>(seed: u64, stream: u64, counters: [u64; N]) -> [[u32; N]; 16] {
    let (mut words, high) = ([[0; N]; 16], |number: u64| (number >> 32) as u32);
    for (lane, counter) in counters.into_iter().enumerate() {
        #[rustfmt::skip]
        let start = [
            0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574, seed as u32, high(seed), 0, 0,
            0, 0, 0, 0, counter as u32, high(counter), stream as u32, high(stream),
        ];
        let mut x = start;
        for _ in 0..4 {
            for [a, b, c, d] in QUARTERS {
                for (rotation, [sum, part, mixed]) in
                    [(16, [a, b, d]), (12, [c, d, b]), (8, [a, b, d]), (7, [c, d, b])]
                {
                    x[sum] = x[sum].wrapping_add(x[part]);
                    x[mixed] = (x[mixed] ^ x[sum]).rotate_left(rotation);
                }
            }
        }
        (0..16).for_each(|word| words[word][lane] = x[word].wrapping_add(start[word]));
    }
    words
}

/// The columns, then the diagonals.
#[rustfmt::skip]
const QUARTERS: [[usize; 4]; 8] = [
    [0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15],
    [0, 5, 10, 15], [1, 6, 11, 12], [2, 7, 8, 13], [3, 4, 9, 14],
];

#[cfg(test)]
mod tests {
    use super::{Random, Streams};

    /// The first is ChaCha8's published output for a key and a nonce of zeros.
    #[test]
    fn the_numbers_never_change() {
        let mut random = Random::new(0, 0, 0);
        assert_eq!(random.bits().to_le_bytes(), [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
        assert_eq!(random.below(1000), 631);
        assert_eq!(Random::new(7, 2, 3).bits(), 0x3320_f028_a2f9_f2bf);
    }

    #[test]
    fn numbers_that_are_worked_out_ahead_are_the_same() {
        let mut streams = Streams::new(7, 2);
        for index in [0, 1, 2, 3, 4, 9, 2] {
            let [mut ahead, mut alone] = [streams.random(2, index), Random::new(7, 2, index)];
            (0..20).for_each(|_| assert_eq!(ahead.bits(), alone.bits()));
        }
    }
}
