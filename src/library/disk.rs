//! Files as people and their editors name and save them.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::Source;
use crate::{Error, Result, spelling};

const LARGEST_FILE: u64 = 1 << 20;

fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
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
    let near = spelling::nearest(&wanted, names.iter().map(String::as_str));
    let hint = near.map(|near| format!(" Did you mean '{near}'?")).unwrap_or_default();
    Error::new(format!("There is no file {}.{hint}", path.display()))
}

pub(super) fn read(folder: &Path, path: &Path) -> Result<Source> {
    let (name, path) = (path.strip_prefix(".").unwrap_or(path).display().to_string(), folder.join(path));
    // Opening a pipe or a device could wait for ever.
    if !path.is_file() {
        return Err(Error::new(format!("{name} is not a plain file.")));
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes));
    if read.map_err(|error| Error::new(format!("{name} cannot be read: {error}.")))? as u64 > LARGEST_FILE {
        return Err(Error::new(format!(
            "{name} is larger than 1 MB, the most that a script or table may be."
        )));
    }
    Ok(Source { text: decode(&name, &bytes)?, name })
}

/// Gives the same text whichever editor saved the file.
pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<String> {
    let refuse = |line: usize, cause: &str| {
        Error::new(format!(
            "{name}:{line}: {cause} Save the file again as plain text, with the encoding UTF-8."
        ))
    };
    let line_at = |text: &[u8]| text.split(|byte| *byte == b'\n').count();
    let utf16 = |units: &[u8], unit: fn([u8; 2]) -> u16| {
        let (units, odd) = units.as_chunks();
        let text = String::from_utf16(&units.iter().copied().map(unit).collect::<Vec<_>>());
        text.ok().filter(|_| odd.is_empty()).ok_or_else(|| refuse(1, "This is UTF-16, and damaged."))
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [b'P', b'K', 3, 4, ..] | [b'{', b'\\', b'r', b't', b'f', ..] => {
            return Err(refuse(1, "This is a word processor's document."));
        }
        _ => str::from_utf8(bytes)
            .map_err(|error| refuse(line_at(&bytes[..error.valid_up_to()]), "This line is not UTF-8 text."))?
            .to_owned(),
    };
    // Lua would take a NUL for the end of the file.
    if let Some(at) = text.find('\0') {
        return Err(refuse(
            line_at(&text.as_bytes()[..at]),
            "This line has a NUL character, so the file may be UTF-16.",
        ));
    }
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}
