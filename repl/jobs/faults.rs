//! Saving and describing the games in which bots met a fault.

use std::path::PathBuf;

use anyhow::Result;
use huntmaster::unstable::{DataFolder, Fault};
use serde_json::json;

use super::files::quoted;
use crate::draw::{self, Row};

pub struct SavedFault {
    fault: Fault,
    save: Result<PathBuf>,
}

impl SavedFault {
    pub fn all(faults: &[Fault], contract: &str) -> Vec<Self> {
        let save = |fault: &Fault| {
            let path = DataFolder::find()?.new_path("faults", contract)?;
            fault.save_to(&path)?;
            Ok(path)
        };
        faults.iter().map(|fault| Self { fault: fault.clone(), save: save(fault) }).collect()
    }

    pub fn json(&self) -> serde_json::Value {
        let mut line = json!(self.fault);
        line["save"] = json!(self.save.as_ref().ok());
        line
    }

    /// It begins with a blank row.
    pub fn rows(&self) -> Vec<Row> {
        let Fault { kind, message, players, seed, options, next_answer, .. } = &self.fault;
        let kind = kind.title();
        let options: String = options.iter().map(|(name, value)| format!(", {name}={value}")).collect();
        let table = format!("with {players} players{options} and seed {seed}");
        let mut rows = vec![Row::default(), Row::styled(&format!("{kind}, {table}:"), draw::WARNING)];
        rows.extend(draw::unwrapped(message, draw::PLAIN));
        let then = next_answer.as_ref().map(|id| format!("  and answer: {id}")).unwrap_or_default();
        let how = self.save.as_ref().map_or_else(
            |error| format!("{error:#}"),
            |path| format!("To see it: huntmaster resume {}{then}", quoted(path)),
        );
        rows.push(Row::styled(&how, draw::PLAIN));
        rows
    }
}
