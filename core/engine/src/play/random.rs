//! The seeded generator. It is ChaCha8, whose output is the same on every machine and version.
//!
//! Each answer starts far from the last and takes a few bytes. A library's generator works out four blocks in
//! a row at each such jump, which would be most of the time that a simple game takes.

/// Blocks set aside for each answer.
const BLOCKS: u64 = 1 << 12;
const NUMBERS_IN_A_BLOCK: u64 = 8;
const LANES: usize = 4;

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
    #[inline]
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
        pair_in(
            &blocks(self.seed, self.stream, [counter])[2 * (self.drawn % NUMBERS_IN_A_BLOCK) as usize..],
            0,
        )
    }

    /// A number from 0 to `count - 1`.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }
}

/// The first numbers of a stream's next few answers, which the processor can work out side by side.
#[derive(Clone, Default)]
pub struct Ahead {
    /// One more than the index of the first answer, over [`LANES`]; 0 while there is none.
    batch: u64,
    stream: u64,
    words: [[u32; LANES]; 4],
}

impl Ahead {
    /// The same as [`Random::new`]. The seed must be the same at each call.
    #[inline]
    pub fn random(&mut self, seed: u64, stream: u64, index: u64) -> Random {
        let (batch, lane) = (index / LANES as u64, index as usize % LANES);
        if (self.batch, self.stream) != (batch + 1, stream) {
            self.fill(seed, stream, batch);
        }
        Random { pair: Some(pair_in(&self.words, lane)), ..Random::new(seed, stream, index) }
    }

    #[inline(never)]
    fn fill(&mut self, seed: u64, stream: u64, batch: u64) {
        let counter = |lane: usize| (batch * LANES as u64 + lane as u64).wrapping_mul(BLOCKS);
        self.words.copy_from_slice(&blocks(seed, stream, std::array::from_fn(counter))[..4]);
        (self.batch, self.stream) = (batch + 1, stream);
    }
}

#[inline(always)]
fn pair_in<const N: usize>(words: &[[u32; N]], lane: usize) -> [u64; 2] {
    let number = |low: usize| u64::from(words[low + 1][lane]) << 32 | u64::from(words[low][lane]);
    [number(0), number(2)]
}

/// Each word, of a block for each counter. The key is the seed, followed by zeros.
#[inline(always)]
fn blocks<const N: usize>(seed: u64, stream: u64, counters: [u64; N]) -> [[u32; N]; 16] {
    let high = |number: u64| (number >> 32) as u32;
    let mut start = [[0; N]; 16];
    start[..4].copy_from_slice(&[[0x6170_7865; N], [0x3320_646e; N], [0x7962_2d32; N], [0x6b20_6574; N]]);
    for (at, numbers) in [(4, [seed; N]), (12, counters), (14, [stream; N])] {
        for (lane, number) in numbers.iter().enumerate() {
            (start[at][lane], start[at + 1][lane]) = (*number as u32, high(*number));
        }
    }
    let mut words = start;
    for _ in 0..4 {
        #[allow(
            clippy::needless_range_loop,
            reason = "in this form, the compiler does all the lanes at once"
        )]
        for lane in 0..N {
            let mixed = two_rounds(std::array::from_fn(|at| words[at][lane]));
            (0..16).for_each(|at| words[at][lane] = mixed[at]);
        }
    }
    std::array::from_fn(|at| std::array::from_fn(|lane| words[at][lane].wrapping_add(start[at][lane])))
}

/// The columns, then the diagonals.
#[inline(always)]
fn two_rounds(mut words: [u32; 16]) -> [u32; 16] {
    quarter(&mut words, [0, 4, 8, 12]);
    quarter(&mut words, [1, 5, 9, 13]);
    quarter(&mut words, [2, 6, 10, 14]);
    quarter(&mut words, [3, 7, 11, 15]);
    quarter(&mut words, [0, 5, 10, 15]);
    quarter(&mut words, [1, 6, 11, 12]);
    quarter(&mut words, [2, 7, 8, 13]);
    quarter(&mut words, [3, 4, 9, 14]);
    words
}

#[inline(always)]
fn quarter(words: &mut [u32; 16], [a, b, c, d]: [usize; 4]) {
    for (sum, part, mixed, rotation) in [(a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)] {
        words[sum] = words[sum].wrapping_add(words[part]);
        words[mixed] = (words[mixed] ^ words[sum]).rotate_left(rotation);
    }
}

#[cfg(test)]
mod tests {
    use super::{Ahead, Random};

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
        let mut ahead = Ahead::default();
        for index in [0, 1, 5, 2, (1 << 20) - 1, 1 << 20, u64::MAX] {
            let numbers = |mut random: Random| [(); 20].map(|()| random.bits());
            assert_eq!(numbers(ahead.random(7, 2, index)), numbers(Random::new(7, 2, index)), "{index}");
        }
    }
}
