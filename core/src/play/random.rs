//! The seeded generator. It is ChaCha8, whose output is the same on every machine and version.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The random numbers behind one answer.
///
/// Chance is stream 0 and each seat has the next, so a bot's choices never shift the dice. Every
/// answer starts at its own position, so a game saves a count instead of a generator.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The numbers for the `index`-th answer of a stream.
    pub fn new(seed: u64, stream: u64, index: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        generator.set_word_pos(u128::from(index) << 16);
        Random(generator)
    }

    /// Any 64 bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `count - 1`. The scaling is ours because rand's has changed between versions.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    /// The published ChaCha8 key stream for an all-zero key and nonce starts 3e00ef2f 895f40d6 7f5bb8e8 1f09a5a1.
    #[test]
    fn the_generator_is_chacha8() {
        let mut random = Random::new(0, 0, 0);
        assert_eq!(random.bits().to_le_bytes(), [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
        // 0xa1a5091f… / 2^64 is 0.631.
        assert_eq!(random.below(1000), 631);
    }

    /// Worked out from the cipher's definition, apart from this code.
    #[test]
    fn seed_stream_and_index_are_pinned() {
        assert_eq!(Random::new(7, 2, 3).bits(), 0x3320_f028_a2f9_f2bf);
    }
}
