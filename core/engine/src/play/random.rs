//! The seeded generator. It is ChaCha8, whose output is the same on every machine and version.
//!
//! Each answer starts far from the last and takes a few bytes. A library's generator works out four blocks in
//! a row at each such jump, which would be most of the time that a simple game takes.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x8};

/// Blocks set aside for each answer.
const BLOCKS: u64 = 1 << 12;
const NUMBERS_IN_A_BLOCK: u64 = 8;
const LANES: usize = 8;
const MOST_BATCHES: usize = 16;

/// The random numbers behind one answer.
///
/// Each seat, die and deck has a stream, so that neither a bot's choices nor one roll more shift the rest. Every
/// answer starts at its own position, so a game saves a count instead of a generator.
#[derive(Clone, Debug)]
pub struct Random {
    seed: u64,
    stream: u64,
    index: u64,
    drawn: u64,
    /// Numbers are worked out in pairs.
    pair: Option<[u64; 2]>,
}

impl Random {
    /// The numbers for the `index`-th answer of a stream.
    #[inline]
    pub fn new(seed: u64, stream: u64, index: u64) -> Self {
        Random { seed, stream, index, drawn: 0, pair: None }
    }

    /// Any 64 bits.
    #[inline(always)]
    pub fn bits(&mut self) -> u64 {
        let pair = self.pair.take().unwrap_or_else(|| self.next_pair());
        self.drawn += 1;
        if self.drawn.is_multiple_of(2) {
            return pair[1];
        }
        self.pair = Some(pair);
        pair[0]
    }

    fn next_pair(&self) -> [u64; 2] {
        let counter = self.index.wrapping_mul(BLOCKS).wrapping_add(self.drawn / NUMBERS_IN_A_BLOCK);
        pairs(self.seed, self.stream, counter, (self.drawn % NUMBERS_IN_A_BLOCK) as usize)[0]
    }

    /// A number from 0 to `count - 1`.
    #[inline(always)]
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }
}

/// Gives the same as [`Random::new`], but works out the first numbers of several answers side by side.
pub struct Generator {
    seed: u64,
    /// The latest of each stream, as far as there is room.
    batches: Vec<Batch>,
}

struct Batch {
    stream: u64,
    /// The index of its first answer, over [`LANES`].
    number: u64,
    pairs: [[u64; 2]; LANES],
}

impl Generator {
    #[inline]
    pub fn new(seed: u64) -> Self {
        Generator { seed, batches: Vec::with_capacity(4) }
    }

    #[inline(always)]
    pub fn random(&mut self, stream: u64, index: u64) -> Random {
        let (number, lane) = (index / LANES as u64, index as usize % LANES);
        let pair = match self.batches.iter().find(|batch| batch.stream == stream) {
            Some(batch) if batch.number == number => batch.pairs[lane],
            _ => self.work_out(stream, number)[lane],
        };
        Random { pair: Some(pair), ..Random::new(self.seed, stream, index) }
    }

    #[inline(never)]
    fn work_out(&mut self, stream: u64, number: u64) -> &[[u64; 2]; LANES] {
        let first = (number * LANES as u64).wrapping_mul(BLOCKS);
        let batch = Batch { stream, number, pairs: pairs(self.seed, stream, first, 0) };
        let own = self.batches.iter().position(|batch| batch.stream == stream);
        let at = own.unwrap_or(self.batches.len().min(MOST_BATCHES - 1));
        if at < self.batches.len() {
            self.batches[at] = batch
        } else {
            self.batches.push(batch)
        }
        &self.batches[at].pairs
    }
}

/// Two numbers, from the `skipped`-th on, of this block and of the same one of each following answer.
#[inline(never)]
fn pairs(seed: u64, stream: u64, block: u64, skipped: usize) -> [[u64; 2]; LANES] {
    let counters = std::array::from_fn(|lane| block.wrapping_add(lane as u64 * BLOCKS));
    dispatch!(Level::new(), simd => {
        let words = blocks(simd, seed, stream, counters);
        let number = |at: usize, lane: usize| u64::from(words[2 * at + 1][lane]) << 32 | u64::from(words[2 * at][lane]);
        std::array::from_fn(|lane| [number(skipped, lane), number(skipped + 1, lane)])
    })
}

/// Each word, of a block for each counter. The key is the seed, followed by zeros.
#[inline(always)]
fn blocks<S: Simd>(simd: S, seed: u64, stream: u64, counters: [u64; LANES]) -> [u32x8<S>; 16] {
    let mut start = [u32x8::splat(simd, 0); 16];
    let constants = [[0x3320_646e_6170_7865; LANES], [0x6b20_6574_7962_2d32; LANES]];
    for (at, numbers) in
        [(0, constants[0]), (2, constants[1]), (4, [seed; LANES]), (12, counters), (14, [stream; LANES])]
    {
        start[at] = numbers.map(|number| number as u32).simd_into(simd);
        start[at + 1] = numbers.map(|number| (number >> 32) as u32).simd_into(simd);
    }
    let mut words = start;
    for _ in 0..4 {
        two_rounds(&mut words);
    }
    for (word, start) in words.iter_mut().zip(start) {
        *word += start;
    }
    words
}

/// The columns, then the diagonals.
#[inline(always)]
fn two_rounds<S: Simd>(words: &mut [u32x8<S>; 16]) {
    quarter(words, [0, 4, 8, 12]);
    quarter(words, [1, 5, 9, 13]);
    quarter(words, [2, 6, 10, 14]);
    quarter(words, [3, 7, 11, 15]);
    quarter(words, [0, 5, 10, 15]);
    quarter(words, [1, 6, 11, 12]);
    quarter(words, [2, 7, 8, 13]);
    quarter(words, [3, 4, 9, 14]);
}

#[inline(always)]
fn quarter<S: Simd>(words: &mut [u32x8<S>; 16], [a, b, c, d]: [usize; 4]) {
    for (sum, part, mixed, rotation) in [(a, b, d, 16_u32), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)] {
        words[sum] += words[part];
        let word = words[mixed] ^ words[sum];
        words[mixed] = word << rotation | word >> (32 - rotation);
    }
}

#[cfg(test)]
mod tests {
    use super::{Generator, Random};

    /// The first are ChaCha8's published output for a key and a nonce of zeros.
    #[test]
    fn the_numbers_never_change() {
        let mut random = Random::new(0, 0, 0);
        assert_eq!(random.bits().to_le_bytes(), [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
        assert_eq!(random.bits().to_le_bytes(), [0x7f, 0x5b, 0xb8, 0xe8, 0x1f, 0x09, 0xa5, 0xa1]);
        assert_eq!(Random::new(7, 2, 3).bits(), 0x3320_f028_a2f9_f2bf);
    }

    #[test]
    fn working_ahead_gives_the_same_numbers() {
        let mut ahead = Generator::new(7);
        for index in [0, 1, 5, 2, (1 << 20) - 1, 1 << 20, u64::MAX] {
            let numbers = |mut random: Random| [(); 20].map(|()| random.bits());
            assert_eq!(numbers(ahead.random(2, index)), numbers(Random::new(7, 2, index)), "{index}");
        }
    }
}
