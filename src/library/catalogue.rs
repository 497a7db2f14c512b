//! The games and contracts that a library has, and finding one by what a user calls it.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{Address, Library, disk, has_the_name_of_a_pack};
use crate::error::{Error, Result};
use crate::spelling;

impl Library {
    /// The names of the games that have contracts.
    pub fn games(&self) -> Vec<String> {
        self.entries("contracts")
            .into_iter()
            .filter_map(|(name, is_folder)| is_folder.then_some(name))
            .filter(|name| self.has(&format!("scripts/{name}/init.lua")))
            .collect()
    }

    /// The ids of a game's contracts, numbered ones first.
    pub fn contracts(&self, game: &str) -> Result<Vec<String>> {
        Ok(self.contract_files(game)?.into_iter().map(|(id, _)| id).collect())
    }

    pub(crate) fn has_companion(&self, game: &str) -> bool {
        self.has(&String::from(Address::of_companion(game)))
    }

    /// A game's name as the library spells it, or with none given, the default game's.
    #[doc(hidden)]
    pub fn game(&self, typed: Option<&str>) -> Result<String> {
        let (typed, games) =
            (typed.map_or_else(|| self.default_game(), |typed| Ok(typed.to_lowercase()))?, self.games());
        if !games.contains(&typed) {
            let hint = spelling::hint(&typed, games.iter().map(String::as_str));
            return Err(Error::new(format!("There is no game '{typed}'.{hint}")));
        }
        Ok(typed)
    }

    /// Each contract's id and path. A file `023-any-title.lua` has the id `GAME/23`.
    pub(crate) fn contract_files(&self, game: &str) -> Result<Vec<(String, String)>> {
        let game = self.game(Some(game))?;
        let mut files = Vec::new();
        for (entry, is_folder) in self.entries(&format!("contracts/{game}")) {
            let (stem, path) = match entry.split_once('.') {
                Some((stem, "lua")) => (stem, format!("contracts/{game}/{entry}")),
                None if is_folder => (entry.as_str(), format!("contracts/{game}/{entry}/init.lua")),
                _ => continue,
            };
            if !self.has(&path) {
                continue;
            }
            let number = stem.split('-').next().and_then(|number| number.parse::<u32>().ok());
            let short = number.map_or(stem.to_owned(), |number| number.to_string());
            files.push((number.unwrap_or(u32::MAX), format!("{game}/{short}"), path));
        }
        files.sort();
        Ok(files.into_iter().map(|(_, id, path)| (id, path)).collect())
    }

    /// Finds a contract by its path or its pack's, its id, or its id without the default game's name. Returns its full id.
    pub(crate) fn locate(&self, contract: &str) -> Result<(String, Address)> {
        if self.memory.is_some() {
            let path = [contract.into(), format!("{contract}/init.lua")]
                .into_iter()
                .find(|it| self.in_memory(it).is_some());
            return path.map_or_else(
                || self.locate_by_id(contract),
                |path| Ok((path.clone(), Address::Library(path))),
            );
        }
        if has_the_name_of_a_pack(Path::new(contract)) && !self.folder.join(contract).is_dir() {
            let file = Path::new(contract).join(&self.open_pack(Path::new(contract))?.contract);
            return Ok((contract.into(), Address::Disk(file)));
        }
        let on_disk =
            |path: PathBuf| disk::find(&self.folder, &path).filter(|path| self.folder.join(path).is_file());
        let by_path = |path: PathBuf| (path.display().to_string(), Address::Disk(path));
        if let Some(path) = on_disk(contract.into()).or_else(|| on_disk(Path::new(contract).join("init.lua")))
        {
            return Ok(by_path(path));
        }
        if contract.to_lowercase().ends_with(".lua") {
            return Ok(by_path(contract.into()));
        }
        self.locate_by_id(contract)
            .or_else(|error| on_disk(format!("{contract}.lua").into()).map(by_path).ok_or(error))
    }

    pub(crate) fn locate_by_id(&self, contract: &str) -> Result<(String, Address)> {
        let (game, short) =
            contract.split_once('/').map_or((None, contract), |(game, short)| (Some(game), short));
        let (game, short) = (
            self.game(game)?,
            short.parse::<u32>().map_or(short.to_lowercase(), |number| number.to_string()),
        );
        let (id, files) = (format!("{game}/{short}"), self.contract_files(&game)?);
        if let Some((id, path)) = files.iter().find(|(known, _)| known.to_lowercase() == id) {
            return Ok((id.clone(), Address::Library(path.clone())));
        }
        let names = files.iter().filter_map(|(id, _)| id.split_once('/')).map(|(_, name)| name);
        let hint = spelling::did_you_mean(&short, names.filter(|name| name.parse::<u32>().is_err()));
        let hint = hint.unwrap_or(" `huntmaster list` shows them all.".into());
        Err(Error::new(format!("There is no contract '{id}'.{hint}")))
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
}
