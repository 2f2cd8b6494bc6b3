//! Keeps trained brains in a folder. Any that cannot be read or written is only trained again.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_128;

use crate::players::learned::brain::Brain;

const EXTENSION: &str = "brain";
/// The oldest go once there are more than this.
const MOST_KEPT: usize = 64;
const DIGEST_BYTES: usize = 16;

/// The place of the brain that one description of a training gives.
pub struct Shelf {
    path: PathBuf,
    key: u128,
}

impl Shelf {
    pub fn new(folder: &Path, description: &str) -> Self {
        let key = xxh3_128(description.as_bytes());
        Shelf { path: folder.join(format!("{key:032x}.{EXTENSION}")), key }
    }

    /// It ties the contents to the name, too.
    fn digest(&self, body: &[u8]) -> [u8; DIGEST_BYTES] {
        (xxh3_128(body) ^ self.key).to_le_bytes()
    }

    pub fn read(&self) -> Option<Brain> {
        let bytes = fs::read(&self.path).ok()?;
        let (digest, body) = bytes.split_first_chunk::<DIGEST_BYTES>()?;
        postcard::from_bytes(body)
            .ok()
            .filter(|brain: &Brain| *digest == self.digest(body) && brain.is_whole())
    }

    pub fn write(&self, brain: &Brain) -> io::Result<()> {
        let (folder, body) =
            (self.path.parent().unwrap_or(&self.path), postcard::to_stdvec(brain).map_err(io::Error::other)?);
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(&[&self.digest(&body)[..], &body].concat())?;
        file.persist(&self.path)?;
        let kept = fs::read_dir(folder)?
            .flatten()
            .filter(|file| file.path().extension().is_some_and(|end| end == EXTENSION));
        let mut kept: Vec<_> =
            kept.filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file.path()))).collect();
        kept.sort();
        kept.iter().rev().skip(MOST_KEPT).try_for_each(|(_, path)| fs::remove_file(path))
    }
}
