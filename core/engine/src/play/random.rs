//! The seeded generator. It is ChaCha8, whose output is the same on every machine and version.
//!
//! Each answer starts far from the last and takes a few bytes, or none. A library's generator works out four
//! blocks at each such jump, which would be most of the time that a simple game takes.

/// Blocks set aside for each answer.
const BLOCKS: u64 = 1 << 12;
const NUMBERS_IN_A_BLOCK: u64 = 8;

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
    /// Numbers are worked out in pairs, and this is the second.
    spare: u64,
}

impl Random {
    /// The numbers for the `index`-th answer of a stream.
    #[inline]
    pub fn new(seed: u64, stream: u64, index: u64) -> Self {
        Random { seed, stream, index, drawn: 0, spare: 0 }
    }

    /// Any 64 bits.
    pub fn bits(&mut self) -> u64 {
        let at = self.drawn;
        self.drawn += 1;
        if at % 2 == 1 {
            return self.spare;
        }
        let words = block(
            self.seed,
            self.stream,
            self.index.wrapping_mul(BLOCKS).wrapping_add(at / NUMBERS_IN_A_BLOCK),
        );
        let number = |at: u64| {
            let low = 2 * (at % NUMBERS_IN_A_BLOCK) as usize;
            u64::from(words[low + 1]) << 32 | u64::from(words[low])
        };
        self.spare = number(at + 1);
        number(at)
    }

    /// A number from 0 to `count - 1`.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }
}

/// The key is the seed, followed by zeros.
#[inline(always)]
fn block(seed: u64, stream: u64, counter: u64) -> [u32; 16] {
    let high = |number: u64| (number >> 32) as u32;
    #[rustfmt::skip]
    let start = [
        0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574, seed as u32, high(seed), 0, 0,
        0, 0, 0, 0, counter as u32, high(counter), stream as u32, high(stream),
    ];
    let words = two_rounds(two_rounds(two_rounds(two_rounds(start))));
    std::array::from_fn(|at| words[at].wrapping_add(start[at]))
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
    use super::Random;

    /// The first are ChaCha8's published output for a key and a nonce of zeros.
    #[test]
    fn the_numbers_never_change() {
        let mut random = Random::new(0, 0, 0);
        assert_eq!(random.bits().to_le_bytes(), [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
        assert_eq!(random.bits().to_le_bytes(), [0x7f, 0x5b, 0xb8, 0xe8, 0x1f, 0x09, 0xa5, 0xa1]);
        assert_eq!(Random::new(7, 2, 3).bits(), 0x3320_f028_a2f9_f2bf);
    }
}
