//! Play over standard input and output: one line of JSON at the start, and one for each command.

use std::io::{self, BufRead};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail, ensure};
use huntmaster::Prompt;
use serde_json::{Value as Json, json};

use crate::command::{Command, HELP, Vocabulary};
use crate::draw::print_json;
use crate::session::{Role, Session};

pub fn play(mut session: Session) -> Result<ExitCode> {
    let started = bots_play(&mut session).map(|()| None);
    reply(&mut session, started)?;
    for line in io::stdin().lock().split(b'\n') {
        let options = prompt(&session)?.map(|prompt| prompt.options).unwrap_or_default();
        let command = Vocabulary { options, panels: Vec::new() }.parse(&String::from_utf8_lossy(&line?));
        let is_last = matches!(command, Ok(Command::Quit));
        let outcome = command.and_then(|command| obey(&mut session, command));
        reply(&mut session, outcome)?;
        if is_last {
            break;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn prompt(session: &Session) -> Result<Option<Prompt>> {
    Ok(if session.is_asked() { session.game.prompt()? } else { None })
}

/// An error's message may hold a secret, so a player gets only its place.
fn censored(session: &Session, error: huntmaster::Error) -> anyhow::Error {
    match session.role {
        Role::Referee => error.into(),
        _ => anyhow!("A rule failed at {}.", error.place().unwrap_or_else(|| "an unknown place".into())),
    }
}

fn bots_play(session: &mut Session) -> Result<()> {
    session.let_bots_play().map_err(|error| censored(session, error))
}

/// A field that a command adds to its reply.
type Extra = Option<(&'static str, Json)>;

fn obey(session: &mut Session, command: Command) -> Result<Extra> {
    match command {
        Command::Choose(id) => session.choose(&id).map_err(|error| censored(session, error))?,
        Command::Undo { confirmed } => {
            let undo = session.plan_undo(false)?;
            ensure!(
                confirmed || !undo.crosses_news,
                "You have seen something new since. 'undo anyway' goes back, and is logged."
            );
            session.undo(undo)?;
        }
        Command::Redo => session.redo()?,
        Command::View(seat) => {
            return Ok(Some(("view", json!(session.game.view(session.eyes(seat)?.as_deref())?))));
        }
        Command::Card(name) => return Ok(Some(("card", json!(session.look_up(&name)?)))),
        Command::Contract => return Ok(Some(("contract", json!(session.game.contract().card()?)))),
        Command::Help => {
            return Ok(Some((
                "help",
                HELP.iter().map(|(usage, text)| json!({ "command": usage, "text": text })).collect(),
            )));
        }
        Command::Board | Command::Quit => return Ok(None),
        Command::Log(_) | Command::Map | Command::Panel(_) | Command::Waive => {
            bail!("That command is for a terminal. 'view' has the map and the whole log.")
        }
    }
    bots_play(session).map(|()| None)
}

fn reply(session: &mut Session, outcome: Result<Extra>) -> Result<()> {
    let (log, unread) = session.read_log()?;
    let mut line = json!({
        "ok": outcome.is_ok(),
        "log": log[log.len() - unread..],
        "result": session.game.ending(),
        "prompt": prompt(session)?,
    });
    if session.role == Role::Referee {
        line["digest"] = session.game.digest().into();
    }
    if let Some((field, value)) = outcome.unwrap_or_else(|error| Some(("error", format!("{error:#}").into())))
    {
        line[field] = value;
    }
    Ok(print_json(&line)?)
}
