//! What the commands that only look print.

use anyhow::Result;
use huntmaster::Ending;
use huntmaster::unstable::Screen;

use super::explanations;
use crate::command::{Command, HELP, Vocabulary};
use crate::draw::{self, Row};
use crate::jobs;
use crate::session::{Role, Session};

pub fn page(session: &Session, command: &Command, vocabulary: &Vocabulary, width: usize) -> Result<Vec<Row>> {
    let game = &session.game;
    let viewer = session.viewer.as_deref();
    Ok(match command {
        Command::Card(name) => draw::section(&session.look_up(name)?, width),
        Command::Contract => jobs::contract_card(game.contract(), game.setup(), width)?,
        Command::Log(lines) => {
            let log = game.log(viewer)?;
            let shown = &log[log.len().saturating_sub(lines.unwrap_or(usize::MAX))..];
            shown.iter().flat_map(|line| draw::paragraph(line, draw::PLAIN, width)).collect()
        }
        Command::Hint(kind) => {
            let (bot, choice) = session.hint(kind.as_deref())?;
            draw::entry(
                &format!("The {bot} bot would choose '{}':", choice.id),
                draw::BOLD,
                &choice.label,
                width,
            )
        }
        Command::Map => whole_map(&game.screen(viewer)?, width),
        Command::Why(topic) => explanations::why(&session.why(topic.as_deref())?, width),
        Command::Inspect(name, seat) => {
            let report = session.inspect(name, seat.clone())?;
            let screen = game.screen(session.eyes(seat.clone())?.as_deref())?;
            [draw::map(&screen, &report.places, width), explanations::report(&report.lines, width)].concat()
        }
        Command::Panel(title) => {
            let panels = game.screen(viewer)?.panels;
            panels
                .iter()
                .filter(|panel| panel.title == *title)
                .flat_map(|panel| draw::section(panel, width))
                .collect()
        }
        Command::View(seat) => {
            let screen = game.screen(session.eyes(seat.clone())?.as_deref())?;
            let panels = screen.panels.iter().flat_map(|panel| draw::section(panel, width));
            whole_map(&screen, width).into_iter().chain(panels).collect()
        }
        Command::Help(Some(word)) => {
            jobs::explain(&session.library, Some(&game.contract().about().game), word, width)?
        }
        _ => help(vocabulary, session.role == Role::Referee, width),
    })
}

fn whole_map(screen: &Screen, width: usize) -> Vec<Row> {
    [draw::map(screen, &[], width), draw::legend(screen, width)].concat()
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

pub fn result(ending: &Ending, seed: u64) -> String {
    let winners = if ending.winners.is_empty() {
        "A draw.".into()
    } else {
        format!("Won by {}.", ending.winners.join(" and "))
    };
    format!("{winners} {} (The seed was {seed}.)", ending.reason)
}
