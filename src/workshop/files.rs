//! Reading a contract's folder, and writing to it while other editors do too.

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::history::{History, Origin, Version};
use crate::error::{Error, Result};
use crate::lab::write_whole;
use crate::library::{Address, Library, decode, is_a_script_or_table, stays_inside};

const MOST_NEIGHBOURS: usize = 100;

pub(super) struct Folder {
    /// Its paths start from this folder.
    pub library: Library,
    /// Whoever holds it may change the files.
    history: Mutex<History>,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OpenFile {
    pub name: String,
    /// None if it cannot be read.
    pub text: Option<String>,
    /// Why not.
    pub refusal: Option<String>,
}

/// What has been typed.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Edit {
    pub file: String,
    /// The text that it was typed into. It is empty for a new file.
    pub base: String,
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Written {
    /// As the file has it now, with what others have changed.
    text: String,
    /// Someone else had changed the same lines. Their text is among the earlier versions.
    has_clashed: bool,
}

/// It stands for any file in the folder.
fn neighbour() -> Address {
    Address::Disk("any".into())
}

impl Folder {
    pub fn new(library: Library, history: &Path) -> Self {
        Self { library, history: Mutex::new(History(history.into())) }
    }

    /// None if there is no such file.
    pub fn text(&self, name: &str) -> Result<Option<String>> {
        let exists = self.library.whole(Path::new(name)).exists();
        exists.then(|| Ok(self.library.read(&Address::Disk(name.into()))?.text)).transpose()
    }

    /// These files, and then the other scripts and tables beside them.
    pub fn open(&self, first: &[String]) -> Vec<OpenFile> {
        let others = self.library.names_beside(&neighbour()).into_iter();
        let others = others.filter(|name| !first.contains(name)).take(MOST_NEIGHBOURS);
        let open = |name: String| {
            let text = self.text(&name).transpose()?;
            Some(OpenFile { name, refusal: text.as_ref().err().map(Error::to_string), text: text.ok() })
        };
        first.iter().cloned().chain(others).filter_map(open).collect()
    }

    /// Adds what another editor has saved to the earlier versions.
    pub fn note(&self, name: &str) -> Result<()> {
        let history = self.history();
        self.text(name)?.map_or(Ok(()), |text| history.keep(name, &text, Origin::Found))
    }

    pub fn versions(&self, name: &str) -> Vec<Version> {
        self.history().versions(name)
    }

    fn history(&self) -> MutexGuard<'_, History> {
        self.history.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn check_name(&self, file: &str) -> Result<()> {
        let is_plain = stays_inside(file) && !file.contains(char::is_control) && is_a_script_or_table(file);
        let leads_away = |folder: &str| self.library.leads_away(&Address::Disk(folder.into()), &neighbour());
        if !is_plain || file.rsplit_once('/').is_some_and(|(folder, _)| leads_away(folder)) {
            return Err(Error::new(format!(
                "'{file}' is no name for a file here. Try one such as parts.lua."
            )));
        }
        Ok(())
    }

    /// Changes that others have made since `base` stay, unless they are to the same lines.
    pub fn write(&self, Edit { file, base, text }: &Edit) -> Result<Written> {
        self.check_name(file)?;
        let typed = decode(file, text.as_bytes())?;
        let history = self.history();
        let found = self.text(file)?;
        found.iter().try_for_each(|found| history.keep(file, found, Origin::Found))?;
        let merged = match found.as_ref().filter(|found| *found != base && **found != typed) {
            Some(found) => diffy::merge(base, &typed, found).ok(),
            None => Some(typed.clone()),
        };
        let written = Written { has_clashed: merged.is_none(), text: merged.unwrap_or(typed) };
        // An edit that takes much away may be a slip.
        if written.has_clashed || found.as_ref().is_some_and(|found| written.text.len() < found.len() / 2) {
            history.pin_the_latest(file)?;
        }
        if found.as_ref() != Some(&written.text) {
            write_whole(&self.library.whole(Path::new(file)), written.text.as_bytes())?;
        }
        history.keep(file, &written.text, Origin::Typed).map(|()| written)
    }

    /// Changes a file as it is now, which stays among the earlier versions.
    pub fn change(&self, file: &str, change: impl FnOnce(&str) -> String) -> Result<()> {
        self.check_name(file)?;
        self.history().pin_the_latest(file)?;
        let base = self.text(file)?.unwrap_or_default();
        self.write(&Edit { file: file.into(), text: change(&base), base }).map(drop)
    }
}
