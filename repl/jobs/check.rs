//! The command `check`.

use std::process::ExitCode;

use anyhow::Result;
use huntmaster::unstable::{self, Findings};
use huntmaster::{Contract, Library};
use serde_json::json;

use super::faults::SavedFault;
use crate::cli::Batch;
use crate::draw::{self, Page, Row};

pub fn check(library: &Library, batch: &Batch, games: u64, as_json: bool) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for id in batch.contracts(library)? {
        let contract = library.load_with(&id, &batch.house_rules);
        let id = contract.as_ref().map_or(id.as_str(), |contract| &contract.about().id).to_owned();
        let icons = contract.as_ref().map_or(Vec::new(), unknown_icons);
        let findings =
            contract.and_then(|contract| unstable::check(&contract, &batch.seeded.setup(0), games));
        if !findings.as_ref().is_ok_and(|findings| findings.faults.is_empty()) {
            code = ExitCode::FAILURE;
        }
        let faults = SavedFault::all(findings.as_ref().map_or(&[], |findings| &findings.faults), &id);
        let printed = match (findings, as_json) {
            (Ok(findings), true) => {
                let mut line = json!(findings);
                (line["contract"], line["ok"]) = (id.into(), findings.faults.is_empty().into());
                line["faults"] = faults.iter().map(SavedFault::json).collect();
                line["unknown_icons"] = icons.into();
                draw::print_json(&line)
            }
            (Ok(findings), false) => Page::of_stdout().print(&report(&id, &findings, &faults, &icons)),
            (Err(error), true) => {
                draw::print_json(&json!({ "contract": id, "ok": false, "error": error.to_string() }))
            }
            (Err(error), false) => {
                draw::warn(&error.to_string());
                Ok(())
            }
        };
        // Checking all the rest unread would take long, and passing them unchecked would be false.
        if !draw::was_read(printed)? && batch.all {
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(code)
}

/// If the scripts cannot list their icons, the check itself says why.
#[cfg(feature = "web")]
fn unknown_icons(contract: &Contract) -> Vec<String> {
    unstable::unknown_icons(contract).unwrap_or_default()
}

#[cfg(not(feature = "web"))]
fn unknown_icons(_: &Contract) -> Vec<String> {
    Vec::new()
}

fn report(id: &str, findings: &Findings, faults: &[SavedFault], icons: &[String]) -> Vec<Row> {
    let games = match findings.varied_games {
        0 => format!("{} games", findings.games),
        varied => format!("{} games and {varied} under other options", findings.games),
    };
    let verdict = match (findings.faults.len(), findings.secret_pairs) {
        (0, 0) => format!(
            "no fault in {games}. They hid nothing from any seat but their luck, so nothing could leak"
        ),
        (0, pairs) => format!("no fault in {games}, and no leak in {pairs} pairs of worlds"),
        (1, _) => "1 fault".into(),
        (faults, _) => format!("{faults} faults"),
    };
    let mut rows = vec![Row::styled(&format!("{id}: {verdict}."), draw::BOLD)];
    rows.extend(faults.iter().flat_map(SavedFault::rows));
    let gaps = [
        ("These endings were never reached. Can they be?", &findings.never_reached[..]),
        ("These rules never fired. The bots may just not have reached them:", &findings.never_fired),
        ("These icons do not exist, so the page shows a plain one. See game-icons.net for the names:", icons),
    ];
    for (warning, names) in gaps.into_iter().filter(|(_, names)| faults.is_empty() && !names.is_empty()) {
        rows.push(Row::styled(warning, draw::WARNING));
        rows.extend(names.iter().map(|name| Row::styled(&format!("  {name}"), draw::PLAIN)));
    }
    rows
}
