//! The command `show`.

use std::process::ExitCode;

use anyhow::Result;
use huntmaster::unstable::{Section, contract_card};
use huntmaster::{About, Contract, Setup};
use serde_json::json;

use super::list::player_counts;
use crate::draw::{self, Page, Row};

pub fn card_rows(about: &About, card: &[Section], width: usize) -> Vec<Row> {
    let facts = [
        Some(about.id.clone()),
        about.map.clone(),
        Some(player_counts(about)),
        about.kind.clone(),
        about.author.as_ref().map(|it| format!("by {it}")),
    ];
    let mut rows = vec![Row::styled(&about.title, draw::BOLD)];
    rows.extend(draw::paragraph(
        &facts.into_iter().flatten().collect::<Vec<_>>().join(", "),
        draw::PLAIN,
        width,
    ));
    for section in card {
        rows.push(Row::default());
        rows.extend(draw::section(section, width));
    }
    rows
}

pub fn show(contract: &Contract, setup: &Setup, as_json: bool) -> Result<ExitCode> {
    let card = contract_card(contract, setup)?;
    if as_json {
        let mut shown = json!(contract.about());
        shown["card"] = json!(card);
        draw::print_json(&shown)?;
    } else {
        let page = Page::of_stdout();
        page.print(&card_rows(contract.about(), &card, page.width.min(100)))?;
    }
    Ok(ExitCode::SUCCESS)
}
