//! Turns bytes, as any editor saved them, into plain text.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use super::say;
use crate::finding::{Finding, Location};

/// Reads a text file of at most `limit` bytes.
pub fn read_file(path: &Path, limit: usize) -> Result<String, Finding> {
    let refuse = |message| Finding::at(Location::whole(&path.display().to_string()), message);
    // Opening a pipe or a device could wait for ever.
    if !path.metadata().map_err(|error| refuse(say::unreadable(crate::text::io_cause(&error))))?.is_file() {
        return Err(refuse(say::not_a_file()));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| refuse(say::unreadable(crate::text::io_cause(&error))))?;
    if bytes.len() > limit {
        return Err(refuse(say::file_too_large(limit >> 20)));
    }
    Ok(decode(&bytes))
}

pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_of(bytes).decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{a0}', '\u{202f}'], " ");
    if text.is_ascii() { text } else { text.nfc().collect() }
}

/// A byte-order mark, if there is one, overrules this guess.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match (bytes, std::str::from_utf8(bytes)) {
        ([1..=255, 0, ..], _) => UTF_16LE,
        ([0, 1..=255, ..], _) => UTF_16BE,
        (_, Err(error)) if error.error_len().is_some() => WINDOWS_1252,
        _ => UTF_8,
    }
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let utf16: Vec<u8> = "a: é\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let marked = [&[0xff, 0xfe], &utf16[..]].concat();
        let forms: [&[u8]; 6] = [
            "\u{feff}a: é\n".as_bytes(),
            "a:\u{a0}é\n".as_bytes(),
            "a: e\u{301}\n".as_bytes(),
            b"a: \xe9\r\n",
            &utf16,
            &marked,
        ];
        for bytes in forms {
            assert_eq!(decode(bytes), "a: é\n");
        }
    }
}
