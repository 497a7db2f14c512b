//! The command `check`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use huntmaster::{Fault, FaultKind, Findings, Library};
use serde_json::json;

use super::files::quoted;
use crate::cli::Batch;
use crate::draw::{self, Page, Row};
use crate::saves;

pub fn check(library: &Library, batch: &Batch, games: u64, as_json: bool) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for id in batch.contracts(library)? {
        let contract = library.load_with(&id, &batch.house_rules);
        let id = contract.as_ref().map_or(id.as_str(), |contract| &contract.about().id).to_owned();
        let findings = contract.and_then(|contract| contract.check(&batch.table.setup(0), games));
        if !findings.as_ref().is_ok_and(|findings| findings.faults.is_empty()) {
            code = ExitCode::FAILURE;
        }
        let faults = findings.iter().flat_map(|findings| &findings.faults);
        let saves: Vec<_> = faults.map(|fault| save(fault, &id)).collect();
        match (findings, as_json) {
            (Ok(findings), true) => {
                let mut line = json!(findings);
                (line["contract"], line["ok"]) = (id.into(), findings.faults.is_empty().into());
                saves
                    .iter()
                    .enumerate()
                    .for_each(|(nth, save)| line["faults"][nth]["save"] = json!(save.as_ref().ok()));
                draw::print_json(&line)?;
            }
            (Ok(findings), false) => Page::of_stdout().print(&report(&id, &findings, &saves))?,
            (Err(error), true) => {
                draw::print_json(&json!({ "contract": id, "ok": false, "error": error.to_string() }))?
            }
            (Err(error), false) => eprintln!("{}", draw::printable(&error.to_string())),
        }
    }
    Ok(code)
}

fn save(fault: &Fault, contract: &str) -> Result<PathBuf> {
    let path = saves::new_path("faults", contract)?;
    fault.save_to(&path)?;
    Ok(path)
}

fn report(id: &str, findings: &Findings, saves: &[Result<PathBuf>]) -> Vec<Row> {
    let verdict = match findings.faults.len() {
        0 => format!(
            "no fault in {} games, and no leak in {} pairs of worlds",
            findings.games, findings.secret_pairs
        ),
        1 => "1 fault".into(),
        faults => format!("{faults} faults"),
    };
    let mut rows = vec![Row::styled(&format!("{id}: {verdict}."), draw::BOLD)];
    for (fault, save) in findings.faults.iter().zip(saves) {
        let kind = match fault.kind {
            FaultKind::DeadEnd => "A dead end",
            FaultKind::Endless => "An endless game",
            FaultKind::ReplayDiffers => "A replay that differs",
            FaultKind::Leak => "A leaked secret",
            _ => "An error",
        };
        let table =
            format!("with {} players and seed {}", fault.setup.players.unwrap_or_default(), fault.setup.seed);
        rows.extend([Row::default(), Row::styled(&format!("{kind}, {table}:"), draw::WARNING)]);
        rows.extend(draw::unwrapped(&fault.message, draw::PLAIN));
        let then = fault.next_answer.as_ref().map(|id| format!("  and answer: {id}")).unwrap_or_default();
        let how = save.as_ref().map_or_else(
            |error| format!("{error:#}"),
            |path| format!("To see it: huntmaster resume {}{then}", quoted(path)),
        );
        rows.push(Row::styled(&how, draw::PLAIN));
    }
    if findings.faults.is_empty() && !findings.never_fired.is_empty() {
        rows.push(Row::styled(
            "These rules never fired. Random play may just not have reached them:",
            draw::WARNING,
        ));
        rows.extend(findings.never_fired.iter().map(|rule| Row::styled(&format!("  {rule}"), draw::PLAIN)));
    }
    rows
}
