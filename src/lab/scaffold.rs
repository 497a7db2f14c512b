//! Writing files for a modder to edit. Nothing is ever overwritten.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use heck::ToTitleCase;
use serde_json::json;

use super::TEST_SUFFIX;
use super::packing::OwnFiles;
use crate::error::{Error, Result};
use crate::game::Contract;
use crate::library::Library;

/// Where an editor finds the definitions of the words.
const DEFINITIONS: &str = ".huntmaster";

/// Writes `NAME.lua` and `NAME.test.lua`: a copy of a contract, or else the template of a game, or of the
/// default one. A game with no template lends its first contract. Beside them goes what lua-language-server
/// needs, where that is missing. Returns the contract's files.
pub fn scaffold(
    library: &Library,
    name: &Path,
    from: Option<&str>,
    game: Option<&str>,
) -> Result<Vec<PathBuf>> {
    let file_name = name.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    let stem = if file_name.to_lowercase().ends_with(".lua") {
        &file_name[..file_name.len() - 4]
    } else {
        file_name
    };
    if stem.is_empty() || stem.starts_with('.') || stem.ends_with(".test") || stem.contains(char::is_control)
    {
        return Err(Error::new(format!(
            "'{}' is no name for a contract. Try one such as my-hunt.",
            name.display()
        )));
    }
    let start = match from {
        Some(contract) => Start::copy(&library.load(contract)?, stem)?,
        None => Start::template(library, &library.game(game)?, stem)?,
    };
    start.write(library, name.parent().unwrap_or(Path::new("")))
}

/// The first files of a contract.
pub(crate) struct Start {
    game: String,
    /// Each with its path from the contract's folder. The contract comes first, and a test of it last.
    pub files: Vec<(String, String)>,
}

impl Start {
    pub fn template(library: &Library, game: &str, stem: &str) -> Result<Self> {
        let template = library.text(&format!("scripts/{game}/template/contract.lua"));
        if let (Err(_), Some(first)) = (&template, library.contracts(game)?.first()) {
            return Self::copy(&library.load(first)?, stem);
        }
        let files = vec![
            (format!("{stem}.lua"), template?.replace("My Hunt", &stem.to_title_case())),
            (format!("{stem}{TEST_SUFFIX}"), library.text(&format!("scripts/{game}/template/test.lua"))?),
        ];
        Ok(Self { game: game.into(), files })
    }

    /// A pack brings its tests.
    pub fn copy(contract: &Contract, stem: &str) -> Result<Self> {
        let library = &contract.rulebook.todays_library();
        let is_packed = library.pack_around(&contract.rulebook.contract).is_some();
        let own = if is_packed { OwnFiles::with_tests(library, contract) } else { OwnFiles::of(contract) };
        let OwnFiles { contract: old, mut texts } = own?;
        let (new, test) = (format!("{stem}.lua"), format!("{stem}{TEST_SUFFIX}"));
        let first = (new.clone(), texts.remove(&old).unwrap_or_default());
        let own_test = texts.remove(&old.replace(".lua", TEST_SUFFIX));
        let last = (test, own_test.map_or_else(|| library.text("stdlib/testing/template.lua"), Ok)?);
        let mut files: Vec<_> = [first].into_iter().chain(texts).chain([last]).collect();
        for (_, text) in files.iter_mut().filter(|(name, _)| name.ends_with(TEST_SUFFIX)) {
            *text = text.replace(&format!("\"{old}\""), &format!("\"{new}\""));
        }
        Ok(Self { game: contract.about().game.clone(), files })
    }

    /// Returns the contract's files.
    pub fn write(self, library: &Library, folder: &Path) -> Result<Vec<PathBuf>> {
        let files: Vec<_> = self.files.into_iter().map(|(name, text)| (folder.join(name), text)).collect();
        write_all_or_none(&files)?;
        let mut support =
            copies(library, &["stdlib", &format!("scripts/{}", self.game)], &folder.join(DEFINITIONS))?;
        support.push((folder.join(".luarc.json"), editor_settings()));
        support.retain(|(path, _)| path.symlink_metadata().is_err());
        write_all_or_none(&support)?;
        Ok(files.into_iter().map(|(path, _)| path).collect())
    }
}

/// Writes a game's base rules and tables under `folder`, which can then serve as a root.
pub fn export(library: &Library, game: &str, folder: &Path) -> Result<Vec<PathBuf>> {
    let files = copies(library, &[&format!("scripts/{}", library.game(Some(game))?)], folder)?;
    write_all_or_none(&files)?;
    Ok(files.into_iter().map(|(path, _)| path).collect())
}

fn copies(library: &Library, folders: &[&str], to: &Path) -> Result<Vec<(PathBuf, String)>> {
    let paths = folders
        .iter()
        .flat_map(|folder| library.files_under(folder))
        .filter(|path| !path.contains("/template"));
    paths.map(|path| Ok((to.join(&path), library.text(&path)?))).collect()
}

fn editor_settings() -> String {
    let missing =
        ["coroutine", "debug", "io", "os", "package"].map(|library| (library.to_owned(), json!("disable")));
    let settings = json!({
        "$comment": "Scripts are Luau: Lua 5.1 with `continue`, `+=` and `if` as an expression, and no `goto`.",
        "runtime.version": "Lua 5.1",
        "runtime.nonstandardSymbol": ["continue", "+=", "-=", "*=", "/=", "`"],
        "runtime.builtin": serde_json::Map::from_iter(missing),
        "runtime.path": ["?.lua", "scripts/?.lua"],
        "workspace.library": [DEFINITIONS],
        "workspace.ignoreDir": [DEFINITIONS],
        "diagnostics.libraryFiles": "Disable",
    });
    format!("{settings:#}\n")
}

fn write_all_or_none(files: &[(PathBuf, String)]) -> Result<()> {
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Error::new(format!("{} exists already, so nothing was written.", path.display())));
    }
    let mut created = Vec::new();
    for (path, text) in files {
        let file = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create_new(path));
        created.extend(file.is_ok().then_some(path));
        if let Err(error) = file.and_then(|mut file| file.write_all(text.as_bytes())) {
            created.into_iter().for_each(|path| drop(fs::remove_file(path)));
            return Err(Error::new(format!("{} cannot be written: {error}.", path.display())));
        }
    }
    Ok(())
}
