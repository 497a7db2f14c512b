//! The commands that print a report and end: `show` and `sim`.

use std::process::ExitCode;

use anyhow::Result;
use huntmaster::{Contract, Library, Simulation, Totals};
use serde_json::json;

use super::list::player_counts;
use crate::cli::Sim;
use crate::draw::{self, Page, Row, printable};

pub fn contract_card(contract: &Contract, width: usize) -> Result<Vec<Row>> {
    let about = contract.about();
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
    for section in contract.card()? {
        rows.push(Row::default());
        rows.extend(draw::section(&section, width));
    }
    Ok(rows)
}

pub fn show(contract: &Contract, as_json: bool) -> Result<ExitCode> {
    if as_json {
        let mut shown = json!(contract.about());
        shown["card"] = json!(contract.card()?);
        draw::print_json(&shown)?;
    } else {
        let page = Page::of_stdout();
        page.print(&contract_card(contract, page.width.min(100))?)?;
    }
    Ok(ExitCode::SUCCESS)
}

pub fn sim(library: &Library, sim: &Sim, as_json: bool) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for contract in sim.batch.contracts(library)? {
        let mut simulation = Simulation::new(&contract, sim.games);
        simulation.house_rules.clone_from(&sim.batch.house_rules);
        simulation.setup = sim.batch.table.setup(0);
        simulation.jobs = sim.jobs.unwrap_or_default().into();
        let totals = simulation.run(library)?;
        if as_json {
            draw::print_json(&json!(totals))?;
        } else {
            Page::of_stdout().print(&totals_table(&totals))?;
        }
        if let Some((seed, error)) = &totals.first_error {
            eprintln!(
                "The first error came in the game with seed {seed}:\n{}",
                printable(&error.to_string())
            );
            code = ExitCode::FAILURE;
        }
    }
    Ok(code)
}

fn totals_table(totals: &Totals) -> Vec<Row> {
    let wins = totals.wins.iter().map(|(team, wins)| (format!("won by {team}"), *wins));
    let others = [("drawn", totals.draws), ("unfinished", totals.unfinished), ("failed", totals.errors)];
    let others =
        others.into_iter().filter(|(_, count)| *count > 0).map(|(what, count)| (what.to_owned(), count));
    let share = |count: u64| format!("{:5.1}%", 100.0 * count as f64 / totals.games as f64);
    let lines: Vec<_> = wins
        .chain(others)
        .map(|(what, count)| vec![format!("  {what}"), share(count), count.to_string()])
        .collect();

    let Totals { contract, games, decisions, seconds, .. } = totals;
    let mut rows = vec![Row::styled(&format!("{contract}: {games} games between random bots"), draw::BOLD)];
    rows.extend(draw::table(&lines));
    let speed = *decisions as f64 / seconds;
    rows.push(Row::styled(
        &format!("  {decisions} decisions in {seconds:.2} s, {speed:.0} a second"),
        draw::DIM,
    ));
    rows
}
