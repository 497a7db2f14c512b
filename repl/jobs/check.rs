//! The command `check`.

use std::process::ExitCode;

use anyhow::Result;
use huntmaster::Library;
use huntmaster::unstable::Findings;
use serde_json::json;

use super::faults::SavedFault;
use crate::cli::Batch;
use crate::draw::{self, Page, Row};

pub fn check(library: &Library, batch: &Batch, games: u64, as_json: bool) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for id in batch.contracts(library)? {
        let contract = library.load_with(&id, &batch.house_rules);
        let id = contract.as_ref().map_or(id.as_str(), |contract| &contract.about().id).to_owned();
        let findings = contract.and_then(|contract| contract.check(&batch.table.setup(0), games));
        if !findings.as_ref().is_ok_and(|findings| findings.faults.is_empty()) {
            code = ExitCode::FAILURE;
        }
        let faults = SavedFault::all(findings.as_ref().map_or(&[], |findings| &findings.faults), &id);
        match (findings, as_json) {
            (Ok(findings), true) => {
                let mut line = json!(findings);
                (line["contract"], line["ok"]) = (id.into(), findings.faults.is_empty().into());
                line["faults"] = faults.iter().map(SavedFault::json).collect();
                draw::print_json(&line)?;
            }
            (Ok(findings), false) => Page::of_stdout().print(&report(&id, &findings, &faults))?,
            (Err(error), true) => {
                draw::print_json(&json!({ "contract": id, "ok": false, "error": error.to_string() }))?
            }
            (Err(error), false) => eprintln!("{}", draw::printable(&error.to_string())),
        }
    }
    Ok(code)
}

fn report(id: &str, findings: &Findings, faults: &[SavedFault]) -> Vec<Row> {
    let verdict = match findings.faults.len() {
        0 => format!(
            "no fault in {} games, and no leak in {} pairs of worlds",
            findings.games, findings.secret_pairs
        ),
        1 => "1 fault".into(),
        faults => format!("{faults} faults"),
    };
    let mut rows = vec![Row::styled(&format!("{id}: {verdict}."), draw::BOLD)];
    rows.extend(faults.iter().flat_map(SavedFault::rows));
    let gaps = [
        ("These endings were never reached. Can they be?", &findings.never_reached),
        ("These rules never fired. The bots may just not have reached them:", &findings.never_fired),
    ];
    for (warning, names) in gaps.into_iter().filter(|(_, names)| faults.is_empty() && !names.is_empty()) {
        rows.push(Row::styled(warning, draw::WARNING));
        rows.extend(names.iter().map(|name| Row::styled(&format!("  {name}"), draw::PLAIN)));
    }
    rows
}
