//! What the commands that only look print.

use anyhow::Result;
use huntmaster::Ending;
use huntmaster::unstable::{Advice, Chair, Look, Reply, Scene, look_up_exactly};

use super::explanations;
use crate::draw::{self, Row};
use crate::jobs;
use crate::session::Session;
use huntmaster::unstable::{Command, HELP, Vocabulary};

pub fn page(
    session: &mut Session,
    command: Command,
    vocabulary: &Vocabulary,
    width: usize,
) -> Result<Vec<Row>> {
    Ok(match command {
        Command::Log(lines) => {
            let shown = &session.log[session.log.len().saturating_sub(lines.unwrap_or(usize::MAX))..];
            shown.iter().flat_map(|line| draw::paragraph(&line.text, draw::PLAIN, width)).collect()
        }
        Command::Map => whole_map(session.scene()?, width),
        Command::Panel(title) => {
            let panels = session.scene()?.panels.iter().filter(|panel| panel.title == title);
            panels.flat_map(|panel| draw::section(panel, width)).collect()
        }
        Command::View(seat) => {
            let scene = scene_of(session, seat)?;
            let panels = scene.panels.iter().flat_map(|panel| draw::section(panel, width));
            whole_map(&scene, width).into_iter().chain(panels).collect()
        }
        Command::Help(Some(word)) => explanation(session, &word, width)?,
        Command::Help(None) => help(vocabulary, session.chair == Chair::Referee, width),
        command => {
            let seat = if let Command::Inspect(_, seat) = &command { seat.clone() } else { None };
            match session.obey(command)? {
                Reply::Card(card) => draw::section(&card, width),
                Reply::Guide(guide) => jobs::guide_rows(&guide, width)?,
                Reply::Contract(card) => jobs::card_rows(session.contract().about(), &card, width),
                Reply::Why(why) => explanations::why(&why, width),
                Reply::Hint(Advice { bot, choice, reason }) => {
                    let lead = format!("The {bot} bot would choose '{}':", choice.id);
                    let choice = draw::entry(&lead, draw::BOLD, &choice.label, width);
                    [choice, draw::paragraph(&reason, draw::PLAIN, width)].concat()
                }
                Reply::Report(report) => {
                    let map = draw::map(&scene_of(session, seat)?, &report.places, width);
                    [map, explanations::report(&report.lines, width)].concat()
                }
                _ => Vec::new(),
            }
        }
    })
}

/// A near match in the game counts only if the contract language has no such word.
fn explanation(session: &mut Session, word: &str, width: usize) -> Result<Vec<Row>> {
    let (contract, library) = (session.contract(), &session.library);
    let term = look_up_exactly(contract, word)?;
    jobs::explain(library, Some(&contract.about().game), word, term, width).or_else(|error| {
        match session.look(Look::Card(word.into())) {
            Ok(Reply::Card(near)) => Ok(draw::prose(&near, width)),
            _ => Err(error),
        }
    })
}

fn scene_of(session: &mut Session, seat: Option<String>) -> Result<Scene> {
    match seat.map(|seat| session.look(Look::Scene(seat))).transpose()? {
        Some(Reply::Scene(scene)) => Ok(*scene),
        _ => Ok(session.scene()?.clone()),
    }
}

/// Whose scene the board shows.
pub fn whose_eyes(session: &Session) -> &str {
    if session.standing.sees_all {
        "referee"
    } else {
        session.standing.seat.as_deref().unwrap_or("an onlooker")
    }
}

fn whole_map(scene: &Scene, width: usize) -> Vec<Row> {
    [draw::map(scene, &[], width), draw::legend(scene, width)].concat()
}

fn help(vocabulary: &Vocabulary, is_referee: bool, width: usize) -> Vec<Row> {
    let panels: Vec<_> = vocabulary.panels.iter().map(|title| title.to_lowercase()).collect();
    let of_the_game = vocabulary.commands.iter().filter(|it| is_referee || !it.overrules);
    let commands = HELP.iter().copied().chain(of_the_game.map(|it| (it.usage.as_str(), it.text.as_str())));
    let mut rows: Vec<_> = commands
        .flat_map(|(usage, text)| draw::entry(&format!("{usage:16}"), draw::BOLD, text, width))
        .collect();
    rows.extend(draw::entry(&format!("{}:", panels.join(", ")), draw::BOLD, "that panel in full", width));
    rows.extend(draw::paragraph(
        "Tab completes, the arrow keys recall, and Ctrl-C clears the line.",
        draw::PLAIN,
        width,
    ));
    rows
}

pub fn result((ending, seed): &(Ending, u64)) -> String {
    let winners = if ending.winners.is_empty() {
        "A draw.".into()
    } else {
        format!("Won by {}.", ending.winners.join(" and "))
    };
    format!("{winners} {} (The seed was {seed}.)", ending.reason)
}
