//! A file is written under a hidden name, then renamed, so that nobody ever sees half of it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use same_file::Handle;
use tempfile::NamedTempFile;

const PREFIX: &str = ".spacepaper-";
const RANDOM_LETTERS: usize = 6;

/// Who may read a new file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Usual,
    /// Its owner alone.
    Private,
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Following a link keeps it a link.
pub fn target_of(path: &Path) -> PathBuf {
    let linked = path.is_symlink().then(|| {
        path.canonicalize().or_else(|_| Ok::<_, io::Error>(folder_of(path).join(path.read_link()?)))
    });
    linked.and_then(Result::ok).unwrap_or_else(|| path.to_owned())
}

/// Waits for the lock on an open file, and tells whether it is still the one at `path`.
pub fn lock_at(file: &File, path: &Path) -> io::Result<bool> {
    // Some network drives have no locks, and a game must be saved there all the same.
    _ = file.lock();
    Ok(Handle::from_path(path).ok() == Some(Handle::from_file(file.try_clone()?)?))
}

/// Removes what killed writes have left beside `path`. A write that is under way holds a lock.
pub fn sweep(path: &Path) {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !SWEPT.lock().unwrap_or_else(PoisonError::into_inner).insert(folder_of(path).to_owned()) {
        return;
    }
    for entry in folder_of(path).read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name();
        let letters = name.to_str().and_then(|name| name.strip_prefix(PREFIX));
        if letters
            .is_some_and(|it| it.len() == RANDOM_LETTERS && it.chars().all(|c| c.is_ascii_alphanumeric()))
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

fn create(path: &Path, access: Access) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(
        &mut options,
        if access == Access::Private { 0o600 } else { 0o666 },
    );
    options.write(true).create_new(true).open(path)
}

pub fn staged(beside: &Path, text: &str, access: Access) -> io::Result<NamedTempFile> {
    sweep(beside);
    loop {
        // Its name would only confuse an error.
        let mut file = tempfile::Builder::new()
            .prefix(PREFIX)
            .rand_bytes(RANDOM_LETTERS)
            .make_in(folder_of(beside), |path| create(path, access))
            .map_err(|error| error.kind())?;
        // Another program may have swept it away before it was locked.
        if lock_at(file.as_file(), file.path())? {
            file.as_file_mut().write_all(text.as_bytes())?;
            file.as_file().sync_data()?;
            return Ok(file);
        }
    }
}

/// Writes `path`, which keeps any permissions that it has.
pub fn replace(path: &Path, text: &str, access: Access) -> io::Result<()> {
    let path = target_of(path);
    let old = path.metadata();
    let file = staged(&path, text, if old.is_ok() { Access::Private } else { access })?;
    if let Ok(old) = old {
        #[cfg(unix)]
        let _ =
            std::os::unix::fs::fchown(file.as_file(), None, Some(std::os::unix::fs::MetadataExt::gid(&old)));
        // Some drives have no permissions to set.
        _ = file.as_file().set_permissions(old.permissions());
    }
    file.persist(path)?;
    Ok(())
}

/// Takes the first of the numbered names that `take` does not find in use.
pub fn first_free(
    name: impl Fn(u32) -> PathBuf,
    mut take: impl FnMut(&Path) -> io::Result<()>,
) -> io::Result<PathBuf> {
    let attempt = |path: PathBuf| match take(&path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => None,
        result => Some(result.map(|()| path)),
    };
    (1..u32::MAX).map(name).find_map(attempt).unwrap_or_else(|| Err(io::ErrorKind::AlreadyExists.into()))
}

/// Gives a staged file its name, unless that is in use. It stays staged then.
pub fn settle(staged: &mut Option<NamedTempFile>, path: &Path) -> io::Result<()> {
    staged.take().ok_or(io::ErrorKind::NotFound)?.persist_noclobber(path).map(drop).map_err(|refusal| {
        *staged = Some(refusal.file);
        refusal.error
    })
}

/// Renames a file to the first of the numbered names that is free.
pub fn move_aside(path: &Path, name: impl Fn(u32) -> PathBuf) -> io::Result<PathBuf> {
    let reserved = first_free(name, |free| File::create_new(free).map(drop))?;
    fs::rename(path, &reserved).inspect_err(|_| _ = fs::remove_file(&reserved))?;
    Ok(reserved)
}
