//! The packs that the host has dropped on the lobby. They are kept as they came, in the data folder.

use std::fs;
use std::path::{Path, PathBuf};

use heck::ToKebabCase;
use xxhash_rust::xxh3::xxh3_64;

use super::hall::Hall;
use crate::error::{Error, Result};
use crate::game::{About, Contract};
use crate::lab::write_whole;
use crate::library::{Pack, has_the_name_of_a_pack};

const FOLDER: &str = "packs";

/// Each with the id by which the lobby knows it.
fn stored(hall: &Hall) -> Result<Vec<(String, PathBuf)>> {
    let paths =
        fs::read_dir(hall.config.data.made(FOLDER)?).into_iter().flatten().flatten().map(|it| it.path());
    let entry = |path: PathBuf| {
        Some((format!("pack/{}", path.file_stem()?.to_str()?), std::path::absolute(path).ok()?))
    };
    let mut packs: Vec<_> = paths.filter(|path| has_the_name_of_a_pack(path)).filter_map(entry).collect();
    packs.sort();
    Ok(packs)
}

fn load_at(hall: &Hall, path: &Path) -> Result<Contract> {
    // Errors then name the pack, and not the host's folders.
    let library = hall.config.library.within(path.parent().unwrap_or(path));
    library.load(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// A contract or a pack that the lobby lists. A client never names a path.
pub fn load_listed(hall: &Hall, id: &str) -> Result<Contract> {
    let library = &hall.config.library;
    if library.games().iter().flat_map(|game| library.contracts(game)).flatten().any(|it| it == id) {
        return library.load(id);
    }
    let found = stored(hall)?.into_iter().find(|(known, _)| known == id);
    load_at(hall, &found.ok_or_else(|| Error::new(format!("The lobby has no contract '{id}'.")))?.1)
}

fn about(hall: &Hall, id: String, path: &Path) -> Result<About> {
    Ok(About { id, ..load_at(hall, path)?.about().clone() })
}

pub fn all(hall: &Hall) -> Result<Vec<Result<About>>> {
    Ok(stored(hall)?.into_iter().map(|(id, path)| about(hall, id, &path)).collect())
}

/// One that does not load is not kept. Another version of a pack is kept beside the first.
pub fn add(hall: &Hall, bytes: &[u8]) -> Result<About> {
    let contract = Pack::from_bytes("That file", bytes)?.contract;
    let name: String = contract.trim_end_matches(".lua").to_kebab_case().chars().take(40).collect();
    let stem = format!("{name}-{:08x}", xxh3_64(bytes) >> 32);
    let path = hall.config.data.made(FOLDER)?.join(format!("{stem}.hunt"));
    let is_new = !path.exists();
    write_whole(&path, bytes)?;
    about(hall, format!("pack/{stem}"), &path).inspect_err(|_| drop(is_new.then(|| fs::remove_file(&path))))
}

pub fn remove(hall: &Hall, id: &str) -> Result<()> {
    let paths = stored(hall)?.into_iter().filter(|(known, _)| known == id);
    let removed = paths.map(|(_, path)| path).try_for_each(fs::remove_file);
    removed.map_err(|error| Error::in_file(format!("The pack cannot be removed: {error}.")))
}
