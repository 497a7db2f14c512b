//! The command `show --html`.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use huntmaster::unstable::{CARD_MARK, printable_page, printout};
use huntmaster::{Contract, Setup};
use serde_json::json;

use super::files::{check_destination, say};
use crate::draw;

pub fn print(contract: &Contract, setup: &Setup, file: &Path, as_json: bool) -> Result<ExitCode> {
    check_destination(file, "card", CARD_MARK)?;
    let written = std::fs::write(file, printable_page(&printout(contract, setup)?));
    written.with_context(|| format!("{} cannot be written", file.display()))?;
    if as_json {
        draw::print_json(&json!({ "html": file }))?;
        return Ok(ExitCode::SUCCESS);
    }
    say(&format!("Wrote {}. Open it in a browser, and print it on A4 or Letter.", file.display()))
}
