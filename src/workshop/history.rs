//! Earlier texts of a contract's files, so that no editor's save can destroy another's.

use std::fs;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use crate::error::{Error, Result};
use crate::lab::write_whole;

/// What is typed within so many milliseconds counts as one version.
const SPELL: u64 = 60_000;
const MOST_LISTED: usize = 100;

/// Each version is a plain file, such as `1700000000000.typed`, in a folder for the file that it is of.
pub(super) struct History(pub PathBuf);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    /// In the workshop.
    Typed,
    /// On disk, or about to be replaced.
    Found,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Version {
    /// Milliseconds since 1970.
    at: u64,
    text: String,
}

impl Origin {
    fn extension(self) -> &'static str {
        if self == Self::Typed { "typed" } else { "found" }
    }
}

impl History {
    fn folder_of(&self, file: &str) -> PathBuf {
        self.0.join(format!("{:016x}", xxh3_64(file.as_bytes())))
    }

    /// The latest first.
    fn entries(&self, file: &str) -> Vec<(u64, Origin, PathBuf)> {
        let entry = |path: PathBuf| {
            let is_it = |origin: &Origin| path.extension().is_some_and(|end| end == origin.extension());
            let origin = [Origin::Typed, Origin::Found].into_iter().find(is_it)?;
            Some((path.file_stem()?.to_str()?.parse().ok()?, origin, path))
        };
        let paths = fs::read_dir(self.folder_of(file)).into_iter().flatten().flatten().map(|it| it.path());
        let mut entries: Vec<_> = paths.filter_map(entry).collect();
        entries.sort_by(|one, other| other.cmp(one));
        entries
    }

    /// Adds a text, unless it is the latest already.
    pub fn keep(&self, file: &str, text: &str, origin: Origin) -> Result<()> {
        let latest = self.entries(file).into_iter().next();
        if latest.as_ref().is_some_and(|(.., path)| fs::read(path).is_ok_and(|it| it == text.as_bytes())) {
            return Ok(());
        }
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64;
        let at = match latest {
            Some((at, Origin::Typed, _)) if origin == Origin::Typed && now < at + SPELL => at,
            latest => now.max(latest.map_or(0, |(at, ..)| at + 1)),
        };
        self.write(file, at, origin, text)
    }

    /// Keeps what is typed from now on from taking the place of the latest version.
    pub fn pin_the_latest(&self, file: &str) -> Result<()> {
        let Some((.., path)) = self.entries(file).into_iter().next() else { return Ok(()) };
        let pinned = fs::rename(&path, path.with_extension(Origin::Found.extension()));
        pinned.map_err(|error| Error::in_file(format!("{} cannot be renamed: {error}.", path.display())))
    }

    fn write(&self, file: &str, at: u64, origin: Origin, text: &str) -> Result<()> {
        let folder = self.folder_of(file);
        // If that fails, so does the writing, which says why.
        drop(fs::create_dir_all(&folder));
        write_whole(&folder.join(format!("{at}.{}", origin.extension())), text.as_bytes())
    }

    /// The latest first.
    pub fn versions(&self, file: &str) -> Vec<Version> {
        let version = |(at, _, path)| Some(Version { at, text: fs::read_to_string(path).ok()? });
        self.entries(file).into_iter().take(MOST_LISTED).filter_map(version).collect()
    }
}
