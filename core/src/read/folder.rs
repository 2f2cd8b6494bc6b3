//! The other files that rules name: spreadsheets and pictures. They must lie inside the ruleset's folder.

use std::borrow::Cow;
use std::path::{Component, Path, PathBuf};

use super::decode::read_bytes;
use super::say;
use crate::text::Text;

/// What a browser shows as a picture, by a file's ending.
const PICTURES: [(&str, &str); 6] = [
    ("svg", "image/svg+xml"),
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("jpeg", "image/jpeg"),
    ("gif", "image/gif"),
    ("webp", "image/webp"),
];

/// The media type of a picture with this name.
pub fn picture_type(name: &str) -> Option<&'static str> {
    let (_, ending) = name.rsplit_once('.')?;
    PICTURES.iter().find(|(known, _)| ending.eq_ignore_ascii_case(known)).map(|(_, sort)| *sort)
}

/// Where an icon may be, best first.
pub fn icon_paths(name: &str) -> [String; 2] {
    ["svg", "png"].map(|ending| format!("icons/{}.{ending}", name.to_lowercase()))
}

/// That of a ruleset, or the one that a ruleset in one file lies in.
pub enum Folder<'b> {
    /// Each file's path starts with the id.
    Bundled(&'b str, &'b [(PathBuf, &'static [u8])]),
    Disk(PathBuf),
}

impl Folder<'_> {
    pub fn of(ruleset: &Path) -> Self {
        Folder::Disk(if ruleset.is_dir() { ruleset } else { ruleset.parent().unwrap_or(ruleset) }.to_owned())
    }

    fn path_of(&self, file: &str) -> PathBuf {
        let root = match self {
            Folder::Bundled(id, _) => Path::new(id),
            Folder::Disk(root) => root,
        };
        root.join(file.replace('\\', "/").trim_start_matches("./"))
    }

    /// What messages call a file in it.
    pub fn name_of(&self, file: &str) -> String {
        self.path_of(file).display().to_string()
    }

    pub fn has(&self, file: &str) -> bool {
        self.read(file, super::limits::PICTURE_BYTES).is_ok_and(|bytes| bytes.is_some())
    }

    /// `None` if there is no such file.
    pub fn read(&self, file: &str, limit: usize) -> Result<Option<Cow<'static, [u8]>>, Text> {
        let (path, written) = (self.path_of(file), file.replace('\\', "/"));
        if written.contains(':')
            || !Path::new(&written)
                .components()
                .all(|it| matches!(it, Component::Normal(_) | Component::CurDir))
        {
            return Err(say::outside_folder(file));
        }
        match self {
            Folder::Bundled(_, files) => {
                Ok(files.iter().find(|(own, _)| *own == path).map(|(_, bytes)| Cow::Borrowed(*bytes)))
            }
            Folder::Disk(root) => {
                let (Ok(inside), Ok(target)) =
                    (Path::new(".").join(root).canonicalize(), path.canonicalize())
                else {
                    return Ok(None);
                };
                if !target.starts_with(inside) {
                    return Err(say::outside_folder(file));
                }
                read_bytes(&path, limit).map(|bytes| Some(bytes.into())).map_err(|refusal| refusal.summary())
            }
        }
    }
}
