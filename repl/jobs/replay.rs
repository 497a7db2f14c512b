//! The command `replay`: stepping through a saved game.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use huntmaster::unstable::{Replay, Report};
use huntmaster::{Game, Library};
use serde_json::json;

use crate::cli::Sitting;
use crate::command::{Command, Vocabulary};
use crate::draw::{self, Page, Question};
use crate::input::Lines;
use crate::session::{Role, Seating, Session, seats_named};
use crate::terminal::{Editor, pages};

const KEYS: &str = "Enter or 'next N' goes on. Also: back N, start, end, as SEAT, as referee, quit.";

struct Viewer {
    replay: Replay,
    /// It holds the position that is shown.
    session: Session,
    position: usize,
}

/// What a line asks for besides a move.
enum Wish {
    Board,
    Look(Command),
    Leave,
}

pub fn replay(library: Library, path: &Path, sitting: &Sitting, as_json: bool) -> Result<ExitCode> {
    let mut replay = Replay::open(path)?;
    let last = replay.game_at(usize::MAX)?;
    // A game that goes on keeps its secrets from its player, unless they ask.
    let stored = Seating::stored(&last, &replay.seats, &replay.handovers).role;
    let usual = if last.ending().is_some() { Role::Referee } else { stored };
    let role = Role::chosen(&last, sitting)?.unwrap_or(usual);
    let (position, notices) = (*replay.positions().start(), std::mem::take(&mut replay.notices));
    let mut session = Session::of(library, replay.game_at(position)?, role);
    if session.role == Role::Shared {
        session.viewer = Some(Game::ONLOOKER.into());
    }
    (session.role, session.notices) = (Role::Referee, notices);
    let viewer = Viewer { replay, session, position };
    if as_json { viewer.over_json() } else { viewer.at_a_terminal() }.map(|()| ExitCode::SUCCESS)
}

impl Viewer {
    fn obey(&mut self, line: &str) -> Result<Wish> {
        let (word, rest) =
            line.trim().split_once(' ').map_or((line.trim(), ""), |(word, rest)| (word, rest.trim()));
        let count = || {
            if rest.is_empty() {
                Ok(1)
            } else {
                rest.parse().ok().with_context(|| format!("'{word}' takes a number, not '{rest}'."))
            }
        };
        let position = match word.to_lowercase().as_str() {
            "" | "n" | "next" | "redo" => self.position.saturating_add(count()?),
            "b" | "back" | "undo" => self.position.saturating_sub(count()?),
            "start" => 0,
            "end" => usize::MAX,
            "as" if rest == "referee" => {
                self.session.viewer = None;
                self.position
            }
            "as" => {
                self.session.viewer = seats_named(&self.session.game.seats(), rest)?.into_iter().next();
                self.position
            }
            _ => {
                return match self.vocabulary().parse(line) {
                    Ok(Command::Quit) => Ok(Wish::Leave),
                    Ok(look) if look.only_looks() => Ok(Wish::Look(look)),
                    _ => bail!(KEYS),
                };
            }
        };
        let positions = self.replay.positions();
        self.position = position.clamp(*positions.start(), *positions.end());
        self.session.game = self.replay.game_at(self.position)?;
        Ok(Wish::Board)
    }

    fn vocabulary(&self) -> Vocabulary {
        Vocabulary { options: Vec::new(), ..self.session.vocabulary() }
    }

    /// What the game's own commands have to show, such as what the others knew of a secret.
    fn reports(&self) -> Result<Vec<Report>> {
        let looks = self.session.commands().into_iter().filter(|command| !command.overrules);
        looks.map(|command| self.session.inspect(&command.usage, None)).collect()
    }

    fn draw(&mut self, page: &Page) -> Result<()> {
        let ((log, unread), notices) = (self.session.read_log()?, std::mem::take(&mut self.session.notices));
        let (game, viewer) = (&self.session.game, self.session.viewer.as_deref());
        let now = match (game.ending(), game.prompt()?) {
            (Some(ending), _) => pages::result(&ending, game.setup().seed),
            (_, Some(prompt)) if self.session.is_asked() => {
                format!("{} is asked: {}", prompt.seat, prompt.text)
            }
            _ => format!("{} is asked.", game.waiting_for().unwrap_or_default()),
        };
        let reports = self.reports()?;
        let lines = reports.iter().filter(|it| !it.places.is_empty()).flat_map(|it| &it.lines);
        let known: String = lines.map(|line| format!("░ {} {}\n", line.lead, line.text)).collect();
        let mut question = Question::words(format!(
            "{known}After {} of {} answers. {now}\n{KEYS}",
            self.position,
            self.replay.positions().end()
        ));
        question.shaded = reports.into_iter().flat_map(|report| report.places).collect();
        let title = format!("{} · {}", game.contract().about().title, viewer.unwrap_or("referee"));
        let rows =
            draw::board(page, &title, &game.screen(viewer)?, log.lines(), unread, &question.after(&notices));
        Ok(draw::print(&page.fresh_screen(&rows))?)
    }

    fn at_a_terminal(mut self) -> Result<()> {
        let (editor, mut wish) = (Editor::new()?, Ok(Wish::Board));
        loop {
            let page = Page::of_stdout();
            let rows = match wish {
                Ok(Wish::Leave) => return Ok(()),
                Ok(Wish::Board) => self.draw(&page).map(|()| Vec::new()),
                Ok(Wish::Look(look)) => pages::page(&self.session, &look, &self.vocabulary(), page.width),
                Err(error) => Err(error),
            };
            page.print(
                &rows.unwrap_or_else(|error| {
                    draw::paragraph(&format!("{error:#}"), draw::WARNING, page.width)
                }),
            )?;
            wish = editor.lend("replay> ").read()?.map_or(Ok(Wish::Leave), |line| self.obey(&line));
        }
    }

    fn over_json(mut self) -> Result<()> {
        let (mut lines, mut wish) = (Lines::new(), Ok(Wish::Board));
        loop {
            let is_last = matches!(wish, Ok(Wish::Leave));
            let outcome = wish.and_then(|wish| match wish {
                Wish::Look(look) => crate::json::look(&self.session, look),
                _ => Ok(None),
            });
            let mut reply = crate::json::reply(&mut self.session, outcome)?;
            (reply["position"], reply["last_position"]) =
                (json!(self.position), json!(self.replay.positions().end()));
            draw::print_json(&reply)?;
            let Some(line) = (if is_last { None } else { lines.read()? }) else { return Ok(()) };
            wish = self.obey(&line);
        }
    }
}
