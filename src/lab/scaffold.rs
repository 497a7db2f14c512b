//! Writing files for a modder to edit. Nothing is ever overwritten.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use heck::ToTitleCase;
use serde_json::json;

use crate::error::{Error, Result};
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
    let beside = |file: &str| name.with_file_name(file);
    let copied = from.map(|contract| library.load(contract)).transpose()?;
    let game =
        copied.as_ref().map_or_else(|| library.game(game), |contract| Ok(contract.about().game.clone()))?;
    let template = library.text(&format!("scripts/{game}/template/contract.lua"));
    let copied = match (copied, &template) {
        (None, Err(_)) => library.contracts(&game)?.first().map(|first| library.load(first)).transpose()?,
        (copied, _) => copied,
    };

    let mut files = Vec::new();
    if let Some(rulebook) = copied.as_ref().map(|contract| &contract.rulebook) {
        let folder = String::from(rulebook.contract.beside(""));
        for (address, source) in rulebook.files.iter().filter(|(address, _)| !address.is_under("scripts")) {
            let module = String::from(address.clone()).replacen(&folder, "", 1);
            files.push((
                beside(&if *address == rulebook.contract { format!("{stem}.lua") } else { module }),
                source.text.clone(),
            ));
        }
        files.sort_by_key(|(path, _)| *path != beside(&format!("{stem}.lua")));
        files.push((beside(&format!("{stem}.test.lua")), library.text("stdlib/testing/template.lua")?));
    } else {
        let contract = template?.replace("My Hunt", &stem.to_title_case());
        files.push((beside(&format!("{stem}.lua")), contract));
        files.push((
            beside(&format!("{stem}.test.lua")),
            library.text(&format!("scripts/{game}/template/test.lua"))?,
        ));
    }
    write_all_or_none(&files)?;

    let mut support = copies(library, &["stdlib", &format!("scripts/{game}")], &beside(DEFINITIONS))?;
    support.push((beside(".luarc.json"), editor_settings()));
    support.retain(|(path, _)| path.symlink_metadata().is_err());
    write_all_or_none(&support)?;
    Ok(files.into_iter().map(|(path, _)| path).collect())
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
