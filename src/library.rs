//! Where scripts come from: the files built into the program, and a folder that may replace or add to them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use crate::{Error, Result, spelling};

static BUNDLED: [(&str, Dir<'_>); 3] = [
    ("stdlib", include_dir!("$CARGO_MANIFEST_DIR/stdlib")),
    ("scripts", include_dir!("$CARGO_MANIFEST_DIR/scripts")),
    ("contracts", include_dir!("$CARGO_MANIFEST_DIR/contracts")),
];

/// The games and contracts at hand.
#[derive(Clone, Debug, Default)]
pub struct Library {
    root: Option<PathBuf>,
}

/// A script or a table of data.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    /// As errors show it.
    pub name: String,
    pub text: String,
}

/// Where a file is to be found.
#[derive(Clone, Debug)]
pub(crate) enum Address {
    /// A path such as `scripts/GAME/init.lua`, under the root or else built in.
    Library(String),
    Disk(PathBuf),
}

impl Address {
    /// A file in the same folder as this one.
    pub fn beside(&self, relative: &str) -> Self {
        match self {
            Self::Library(path) => {
                Self::Library(format!("{}/{relative}", path.rsplit_once('/').map_or("", |it| it.0)))
            }
            Self::Disk(path) => Self::Disk(path.with_file_name(relative)),
        }
    }
}

impl Library {
    /// Only what is built in.
    pub fn bundled() -> Self {
        Self::default()
    }

    /// Files under `root`, in its `scripts` and `contracts` folders, win over those built in.
    pub fn with_root(root: impl Into<PathBuf>) -> Self {
        Self { root: Some(root.into()) }
    }

    /// The names of the games that have contracts.
    pub fn games(&self) -> Vec<String> {
        self.entries("contracts").into_iter().filter(|name| !name.contains('.')).collect()
    }

    /// The ids of a game's contracts, numbered ones first.
    pub fn contracts(&self, game: &str) -> Result<Vec<String>> {
        Ok(self.contract_files(game)?.into_iter().map(|(id, _)| id).collect())
    }

    /// Each contract's id and path. A file `023-any-title.lua` has the id `GAME/23`.
    fn contract_files(&self, game: &str) -> Result<Vec<(String, String)>> {
        let games = self.games();
        if !games.iter().any(|known| known == game) {
            let hint = spelling::hint(game, games.iter().map(String::as_str));
            return Err(Error::new(format!("There is no game '{game}'.{hint}")));
        }
        let folder = format!("contracts/{game}");
        let mut files = Vec::new();
        for entry in self.entries(&folder) {
            let (stem, path) = match entry.split_once('.') {
                Some((stem, "lua")) => (stem, format!("{folder}/{entry}")),
                None => (entry.as_str(), format!("{folder}/{entry}/init.lua")),
                Some(_) => continue,
            };
            let number = stem.split('-').next().and_then(|number| number.parse::<u32>().ok());
            let short = number.map_or(stem.to_owned(), |number| number.to_string());
            files.push((number.unwrap_or(u32::MAX), format!("{game}/{short}"), path));
        }
        files.sort();
        Ok(files.into_iter().map(|(_, id, path)| (id, path)).collect())
    }

    /// Finds a contract by its path, its id, or its id without the default game's name. Returns its full id.
    pub(crate) fn locate(&self, contract: &str) -> Result<(String, Address)> {
        let path = Path::new(contract);
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua")) || path.is_file() {
            return Ok((contract.to_owned(), Address::Disk(path.to_owned())));
        }
        if path.join("init.lua").is_file() {
            return Ok((contract.to_owned(), Address::Disk(path.join("init.lua"))));
        }
        let (game, short) = match contract.split_once('/') {
            Some((game, short)) => (game.to_lowercase(), short),
            None => (self.default_game()?, contract),
        };
        let short = short.parse::<u32>().map_or(short.to_lowercase(), |number| number.to_string());
        let id = format!("{game}/{short}");
        let files = self.contract_files(&game)?;
        if let Some((id, path)) = files.iter().find(|(known, _)| known.to_lowercase() == id) {
            return Ok((id.clone(), Address::Library(path.clone())));
        }
        let names = files.iter().filter_map(|(id, _)| id.split_once('/')).map(|(_, name)| name);
        let near = spelling::nearest(&short, names.filter(|name| name.parse::<u32>().is_err()));
        let hint =
            near.map_or("`huntmaster list` shows them all.".into(), |near| format!("Did you mean '{near}'?"));
        Err(Error::new(format!("There is no contract '{id}'. {hint}")))
    }

    fn default_game(&self) -> Result<String> {
        #[derive(Deserialize)]
        struct Games {
            default: String,
        }
        let source = self.read(&Address::Library("scripts/games.toml".into()))?;
        let games = toml::from_str::<Games>(&source.text);
        Ok(games.map_err(|error| Error::new(format!("{}: {error}", source.name)))?.default)
    }

    pub(crate) fn read(&self, address: &Address) -> Result<Source> {
        let path = match address {
            Address::Disk(path) => return read_from_disk(path),
            Address::Library(path) => path,
        };
        if let Some(on_disk) = self.root.as_ref().map(|root| root.join(path)).filter(|path| path.exists()) {
            return read_from_disk(on_disk.strip_prefix(".").unwrap_or(&on_disk));
        }
        let file = bundled_folder(path).and_then(|(folder, rest)| folder.get_file(rest));
        let file = file.ok_or_else(|| Error::new(format!("There is no file {path}.")))?;
        decode(path.clone(), file.contents().to_vec())
    }

    /// The names in a folder, built in or under the root.
    fn entries(&self, folder: &str) -> BTreeSet<String> {
        let bundled = bundled_folder(folder)
            .and_then(|(top, rest)| if rest.is_empty() { Some(top) } else { top.get_dir(rest) });
        let bundled = bundled.into_iter().flat_map(Dir::entries).map(|entry| entry.path().to_owned());
        let on_disk = self.root.iter().flat_map(|root| fs::read_dir(root.join(folder))).flatten().flatten();
        let paths = bundled.chain(on_disk.map(|entry| entry.path()));
        paths.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect()
    }
}

fn bundled_folder(path: &str) -> Option<(&'static Dir<'static>, &str)> {
    let (top, rest) = path.split_once('/').unwrap_or((path, ""));
    BUNDLED.iter().find(|(name, _)| *name == top).map(|(_, folder)| (folder, rest))
}

fn read_from_disk(path: &Path) -> Result<Source> {
    let name = path.display().to_string();
    match fs::read(path) {
        Ok(bytes) => decode(name, bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(Error::new(format!("There is no file {name}.")))
        }
        Err(error) => Err(Error::new(format!("{name} cannot be read: {error}."))),
    }
}

/// Gives the same text whichever editor saved the file.
fn decode(name: String, bytes: Vec<u8>) -> Result<Source> {
    match String::from_utf8(bytes) {
        Ok(text) => Ok(Source { text: text.trim_start_matches('\u{feff}').replace("\r\n", "\n"), name }),
        Err(_) => {
            Err(Error::new(format!("{name} is not UTF-8 text. Save it again with the encoding UTF-8.")))
        }
    }
}
