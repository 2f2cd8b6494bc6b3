//! Turns bytes into plain text.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::say;
use crate::text::finding::{Finding, Location};
use crate::text::{io_cause, printable};

/// Reads a text file of at most `limit` bytes.
pub fn read_file(path: &Path, limit: usize) -> Result<String, Finding> {
    decode(&path.display().to_string(), &read_bytes(path, limit)?)
}

pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Finding> {
    let refuse = |message| Finding::at(Location::whole(&path.display().to_string()), message);
    let unreadable = |error| refuse(say::unreadable(io_cause(&error)));
    // Opening a pipe or a device could wait for ever.
    if !path.metadata().map_err(unreadable)?.is_file() {
        return Err(refuse(say::not_a_file()));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    if bytes.len() > limit { Err(refuse(say::file_too_large(limit >> 20))) } else { Ok(bytes) }
}

/// UTF-8, or UTF-16 with its mark. Line ends, no-break spaces and accents are each given one form.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Finding> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Other wide encodings pass for UTF-8, with zeros between the letters.
    let is_wrong = |c: char| c == '\0' || is_malformed && c == char::REPLACEMENT_CHARACTER;
    if let Some((index, line)) = text.split('\n').enumerate().find(|(_, line)| line.contains(is_wrong)) {
        let column = line.chars().take_while(|c| !is_wrong(*c)).count() + 1;
        let at = Location { line: index + 1, column, quote: printable(line), ..Location::whole(name) };
        return Err(Finding::at(at, say::not_utf8()));
    }
    let text = text.replace(['\u{a0}', '\u{202f}'], " ");
    Ok(if is_nfc(&text) { text } else { text.nfc().collect() })
}

#[cfg(test)]
mod tests {
    use super::decode;

    fn utf16(text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }

    #[test]
    fn every_form_of_unicode_gives_the_same_text() {
        let forms: [&[u8]; 4] = [
            "\u{feff}a: é\n".as_bytes(),
            "a:\u{a0}é\r".as_bytes(),
            "a: e\u{301}\n".as_bytes(),
            &utf16("\u{feff}a: é\r\n"),
        ];
        for bytes in forms {
            assert_eq!(decode("f", bytes).unwrap(), "a: é\n");
        }
    }

    #[test]
    fn anything_else_is_refused_at_its_line() {
        let cases: [(&[u8], usize); 3] =
            [(b"a: caf\xc3\xa9\r\n\r\n# l\x92avare\n", 3), (b"a: 1\nb: caf\xe9", 2), (&utf16("a: 1"), 1)];
        for (bytes, line) in cases {
            let refusal = decode("f", bytes).unwrap_err().to_string();
            assert_eq!(refusal, format!("f:{line}: this file is in another encoding; save it as UTF-8"));
        }
    }
}
