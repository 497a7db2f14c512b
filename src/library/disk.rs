//! Files as people and their editors name and save them.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::Source;
use crate::error::{Error, Result, ScriptLine};
use crate::spelling;

const LARGEST_FILE: u64 = 1 << 20;

pub(super) fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

/// The path as it is on disk. Letter case and the encoding of accents may differ, as on Windows and macOS,
/// so long as only one name fits.
pub(super) fn find(folder: &Path, path: &Path) -> Option<PathBuf> {
    if folder.join(path).exists() {
        return Some(path.to_owned());
    }
    let plain = |name: &str| name.to_lowercase().nfc().collect::<String>();
    let wanted = plain(path.file_name()?.to_str()?);
    let parent = path.parent()?;
    let parent = if parent.as_os_str().is_empty() { PathBuf::new() } else { find(folder, parent)? };
    match &names_in(&folder.join(&parent)).filter(|name| plain(name) == wanted).collect::<Vec<_>>()[..] {
        [only] => Some(parent.join(only)),
        _ => None,
    }
}

pub(super) fn not_found(folder: &Path, path: &Path) -> Error {
    let names: Vec<_> = names_in(&folder.join(path.with_file_name(""))).collect();
    let wanted = path.file_name().unwrap_or_default().to_string_lossy();
    let hint = spelling::did_you_mean(&wanted, names.iter().map(String::as_str)).unwrap_or_default();
    Error::in_file(format!("There is no file {}.{hint}", path.display()))
}

/// `name` is what errors are to call the file.
pub(super) fn read(path: &Path, name: &Path) -> Result<Source> {
    let name = name.strip_prefix(".").unwrap_or(name).display().to_string();
    // Opening a pipe or a device could wait for ever.
    if !path.is_file() {
        return Err(Error::in_file(format!("{name} is not a plain file.")));
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes));
    read.map_err(|error| Error::in_file(format!("{name} cannot be read: {error}.")))?;
    Ok(Source { text: decode(&name, &bytes)?, name })
}

/// Gives the same text whichever editor saved the file.
pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<String> {
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(Error::in_file(format!(
            "{name} is larger than 1 MB, the most that a script or table may be."
        )));
    }
    let refuse = |number: usize, cause: &str| {
        Error::in_file(format!("{cause} Save the file again as plain text, with the encoding UTF-8."))
            .at(Some(ScriptLine { file: name.into(), number, text: None }))
    };
    if super::has_the_name_of_a_pack(Path::new(name)) {
        return Err(Error::in_file(format!(
            "{name} is a pack. It holds a whole contract, and no house rules."
        )));
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"{\\rtf") {
        return Err(refuse(
            1,
            "This is a word processor's document, or a pack whose name does not end in .hunt.",
        ));
    }
    let (text, encoding, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let line_with = |letter| text.find(letter).map(|at| text[..at].matches('\n').count() + 1);
    match (line_with(char::REPLACEMENT_CHARACTER).filter(|_| is_damaged), line_with('\0')) {
        (Some(line), _) => Err(refuse(line, &format!("This line is not {} text.", encoding.name()))),
        // Lua would take a NUL for the end of the file.
        (_, Some(line)) => Err(refuse(line, "This line has a NUL character, so the file may be UTF-16.")),
        _ => Ok(text),
    }
}
