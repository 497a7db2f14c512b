//! The field that a command adds to its reply in JSON.

use serde::Serialize;

use super::HELP;
use crate::game::View;
use crate::library::Guide;
use crate::table::{Advice, Reply};
use crate::view::{Report, Section, Why};

/// At most one of its fields is set.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Found {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(skip))]
    view: Option<Box<View>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Why>,
    #[serde(skip_serializing_if = "Option::is_none")]
    report: Option<Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Hint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    card: Option<Section>,
    #[serde(skip_serializing_if = "Option::is_none")]
    contract: Option<Vec<Section>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guide: Option<Guide>,
    #[serde(skip_serializing_if = "Option::is_none")]
    panels: Option<Vec<Section>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<Vec<Usage>>,
    /// The whole message of a rule that failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    whole_fault: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Hint {
    bot: String,
    id: String,
    label: String,
    reason: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Usage {
    command: &'static str,
    text: &'static str,
}

impl Found {
    /// The list of commands.
    pub fn help() -> Self {
        Self {
            help: Some(HELP.iter().map(|&(command, text)| Usage { command, text }).collect()),
            ..Self::default()
        }
    }
}

impl From<Reply> for Found {
    fn from(reply: Reply) -> Self {
        let mut found = Self::default();
        match reply {
            Reply::View(view) => found.view = Some(view),
            Reply::Why(why) => found.why = Some(why),
            Reply::Report(report) => found.report = Some(report),
            Reply::Hint(Advice { bot, choice, reason }) => {
                found.hint = Some(Hint { bot: bot.to_string(), id: choice.id, label: choice.label, reason });
            }
            Reply::Card(card) => found.card = Some(card),
            Reply::Guide(guide) => found.guide = Some(guide),
            Reply::Contract(card) => found.contract = Some(card),
            Reply::Panels(panels) => found.panels = Some(panels),
            Reply::Fault(message) => found.whole_fault = Some(message),
            Reply::Done | Reply::Scene(_) | Reply::Meanwhile(..) => {}
        }
        found
    }
}
