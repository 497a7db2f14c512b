//! Play over standard input and output: one line of JSON at the start, and one for each command.

use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use huntmaster::Prompt;
use serde_json::{Value as Json, json};

use crate::command::{Command, HELP, Vocabulary};
use crate::draw::print_json;
use crate::input::Lines;
use crate::session::Session;

/// A field that a command adds to its reply.
type Extra = Option<(&'static str, Json)>;

pub fn play(mut session: Session) -> Result<ExitCode> {
    let (mut lines, mut outcome, mut is_last) = (Lines::new(), bots_play(&mut session), false);
    loop {
        // An answer is acknowledged only once it is saved.
        if let Err(error) = session.save() {
            print_json(&reply(&mut session, Err(error.clone().into()))?)?;
            return Err(error.into());
        }
        print_json(&reply(&mut session, outcome)?)?;
        let Some(line) = (if is_last { None } else { lines.read()? }) else { break };
        let options = prompt(&session).ok().flatten().map(|prompt| prompt.options).unwrap_or_default();
        let command = Vocabulary { options, panels: Vec::new(), commands: session.commands() }.parse(&line);
        is_last = matches!(command, Ok(Command::Quit));
        outcome = command.and_then(|command| obey(&mut session, command));
    }
    session.game.save_and_close()?;
    Ok(ExitCode::SUCCESS)
}

fn prompt(session: &Session) -> Result<Option<Prompt>> {
    if session.is_asked() { session.game.prompt().map_err(|error| session.censored(error)) } else { Ok(None) }
}

fn bots_play(session: &mut Session) -> Result<Extra> {
    session.let_bots_play().map(|()| None).map_err(|error| session.censored(error))
}

fn obey(session: &mut Session, command: Command) -> Result<Extra> {
    match command {
        Command::Choose(id) => session.choose(&id).map_err(|error| session.censored(error))?,
        Command::Undo { confirmed } => {
            let undo = session.plan_undo(false)?;
            ensure!(
                confirmed || !undo.crosses_news,
                "You have seen something new since. 'undo anyway' goes back, and is logged."
            );
            session.undo(undo)?;
        }
        Command::Redo => session.redo()?,
        Command::Reload => session.reload(&session.todays_rules()?)?,
        Command::Restart => session.restart()?,
        Command::Overrule(line) => session.overrule(&line)?,
        Command::Step => session.step().map_err(|error| session.censored(error))?,
        Command::Go => session.go().map_err(|error| session.censored(error))?,
        Command::Trace => session.toggle_trace()?,
        Command::Board => {}
        Command::Quit => return Ok(None),
        other => return look(session, other),
    }
    bots_play(session)
}

pub fn look(session: &Session, command: Command) -> Result<Extra> {
    Ok(Some(match command {
        Command::View(seat) => {
            let view = session.game.view(session.eyes(seat)?.as_deref());
            ("view", json!(view.map_err(|error| session.censored(error))?))
        }
        Command::Why(topic) => ("why", json!(session.why(topic.as_deref())?)),
        Command::Inspect(name, seat) => ("report", json!(session.inspect(&name, seat)?)),
        Command::Hint(kind) => {
            let (bot, choice) = session.hint(kind.as_deref())?;
            ("hint", json!({ "bot": bot, "id": choice.id, "label": choice.label }))
        }
        Command::Card(name) => ("card", json!(session.look_up(&name)?)),
        Command::Contract => ("contract", json!(session.game.contract().card(session.game.setup())?)),
        Command::Help(None) => {
            ("help", HELP.iter().map(|(usage, text)| json!({ "command": usage, "text": text })).collect())
        }
        _ => bail!("That command is for a terminal. 'view' has the map and the whole log."),
    }))
}

pub fn reply(session: &mut Session, outcome: Result<Extra>) -> Result<Json> {
    let (log, unread) = session.read_log()?;
    let log = log.lines();
    let (prompt, outcome) = match prompt(session) {
        Ok(prompt) => (prompt, outcome),
        Err(error) => (None, Err(error)),
    };
    let mut line = json!({ "ok": outcome.is_ok(), "log": log[log.len() - unread..], "result": session.game.ending(), "prompt": prompt });
    if session.viewer.is_none() {
        line["digest"] = session.game.digest().into();
    }
    if let Some(pause) = session.pause() {
        line["paused_before"] = pause.into();
    }
    session.notices.extend(session.waits_for_a_person());
    if let trace @ [_, ..] = &session.read_trace()?[..] {
        line["trace"] = json!(trace);
    }
    if !session.notices.is_empty() {
        line["notices"] = std::mem::take(&mut session.notices).into();
    }
    if let Some((field, value)) = outcome.unwrap_or_else(|error| Some(("error", format!("{error:#}").into())))
    {
        line[field] = value;
    }
    Ok(line)
}
