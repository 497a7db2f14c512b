//! Where saves go when the user names no file.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, process};

use anyhow::{Context, Result};

/// Holds the path of the last save that the user put elsewhere.
const POINTER: &str = "latest.txt";

fn data_folder() -> Result<PathBuf> {
    let chosen = env::var_os("HUNTMASTER_DATA").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen
        .or_else(|| Some(dirs::data_dir()?.join("huntmaster")))
        .context("There is no data folder. Set HUNTMASTER_DATA to one.")
}

/// A new file's path in a folder of the user's data, named after a contract.
pub fn new_path(folder: &str, contract: &str) -> Result<PathBuf> {
    let folder = data_folder()?.join(folder);
    fs::create_dir_all(&folder).with_context(|| format!("The folder {} cannot be made", folder.display()))?;
    let name = if contract.to_lowercase().ends_with(".lua") { Path::new(contract).file_stem() } else { None };
    let name = name.and_then(|name| name.to_str()).unwrap_or(contract).chars().take(40).collect::<String>();
    let name = name.replace(|letter: char| !letter.is_alphanumeric(), "-");
    let paths = (1..).map(|nth| folder.join(format!("{name}-{}-{nth}.jsonl", process::id())));
    paths.into_iter().find(|path| !path.exists()).context("No file name is free.")
}

/// Lets `resume` find a save outside the data folder. If that fails, the user still knows where it is.
pub fn remember(save: &Path) {
    if let (Ok(folder), Ok(save)) = (data_folder(), std::path::absolute(save)) {
        let pointer = folder.join(POINTER);
        let is_a_pointer = |text: String| Path::new(&text).is_absolute() && !text.contains('\n');
        if !pointer.exists() || fs::read_to_string(&pointer).is_ok_and(is_a_pointer) {
            drop(
                fs::create_dir_all(&folder)
                    .and_then(|()| fs::write(pointer, save.to_string_lossy().as_bytes())),
            );
        }
    }
}

pub fn named_or_latest(named: Option<PathBuf>) -> Result<PathBuf> {
    if let Some(path) = named {
        return Ok(path);
    }
    let folder = data_folder()?;
    let own = fs::read_dir(folder.join("saves")).into_iter().flatten().flatten().map(|entry| entry.path());
    let own = own.filter(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
    let saves = own.chain(fs::read_to_string(folder.join(POINTER)).ok().map(PathBuf::from));
    let written = |path: PathBuf| {
        Some((
            path.metadata().ok().filter(|it| it.len() > 0)?.modified().unwrap_or(SystemTime::UNIX_EPOCH),
            path,
        ))
    };
    let latest = saves.filter_map(written).max().map(|(_, path)| path);
    latest.with_context(|| format!("There is no saved game in {}.", folder.join("saves").display()))
}
