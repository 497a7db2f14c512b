//! All the files that a contract was loaded from, but for the stdlib. A save carries them.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Address, Library, Source};

pub(crate) type Files = BTreeMap<Address, Source>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Rulebook {
    pub id: String,
    pub contract: Address,
    pub house_rules: Vec<Address>,
    /// Where relative paths start, if there are any. Only a reload looks there.
    folder: Option<PathBuf>,
    root: Option<PathBuf>,
    pub files: Arc<Files>,
}

impl Rulebook {
    pub fn new(library: &Library, id: String, contract: Address, house_rules: Vec<Address>) -> Self {
        let uses_disk =
            library.root.is_some() || !house_rules.is_empty() || matches!(contract, Address::Disk(_));
        let folder = std::env::current_dir().ok().filter(|folder| uses_disk && folder.to_str().is_some());
        Self { id, contract, house_rules, folder, root: library.root.clone(), files: Arc::default() }
    }

    /// The library in which its files are as they are today.
    pub fn todays_library(&self) -> Library {
        Library { root: self.root.clone(), folder: self.folder.clone().unwrap_or_default(), pinned: None }
    }

    /// The library in which its files are as they were.
    pub fn own_library(&self) -> Library {
        Library { pinned: Some(self.files.clone()), ..Library::default() }
    }

    /// The files on disk that a reload would read, if they exist.
    pub fn paths(&self) -> Vec<PathBuf> {
        let library = self.todays_library();
        self.files.keys().filter_map(|address| Some(library.folder.join(library.on_disk(address)?))).collect()
    }
}
