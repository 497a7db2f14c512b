//! Play over standard input and output: one line of JSON at the start, and one for each command.

use std::process::ExitCode;

use anyhow::Result;
use huntmaster::unstable::{Reply, Wait};
use serde_json::{Value as Json, json};

use crate::command::{Command, HELP, Vocabulary};
use crate::draw::print_json;
use crate::input::Lines;
use crate::session::Session;

/// A field that a command adds to its reply.
type Extra = Option<(&'static str, Json)>;

pub fn play(mut session: Session) -> Result<ExitCode> {
    let (mut lines, mut outcome, mut is_last) = (Lines::new(), Ok(None), false);
    loop {
        // An answer is acknowledged only once it is saved.
        if let Err(error) = session.save() {
            print_json(&reply(&mut session, Err(error.clone().into())))?;
            return Err(error.into());
        }
        print_json(&reply(&mut session, outcome))?;
        let Some(line) = (if is_last { None } else { lines.read()? }) else { break };
        let command = Vocabulary { panels: Vec::new(), ..session.vocabulary() }.parse(&line);
        is_last = matches!(command, Ok(Command::Quit));
        outcome = command.and_then(|command| obey(&mut session, command));
    }
    session.close()?;
    Ok(ExitCode::SUCCESS)
}

pub fn obey(session: &mut Session, command: Command) -> Result<Extra> {
    let reply = match command {
        Command::Quit => return Ok(None),
        Command::Help(None) => {
            let help = HELP.iter().map(|(usage, text)| json!({ "command": usage, "text": text }));
            return Ok(Some(("help", help.collect())));
        }
        command => session.obey(command)?,
    };
    Ok(match reply {
        Reply::View(view) => Some(("view", json!(view))),
        Reply::Why(why) => Some(("why", json!(why))),
        Reply::Report(report) => Some(("report", json!(report))),
        Reply::Hint(bot, choice) => {
            Some(("hint", json!({ "bot": bot, "id": choice.id, "label": choice.label })))
        }
        Reply::Card(card) => Some(("card", json!(card))),
        Reply::Contract(card) => Some(("contract", json!(card))),
        Reply::Done | Reply::Scene(_) | Reply::Fault(_) => None,
    })
}

pub fn reply(session: &mut Session, outcome: Result<Extra>) -> Json {
    let outcome = outcome.and_then(|extra| session.fault.take().map_or(Ok(extra), |fault| Err(fault.into())));
    let read = session.read_log();
    let (standing, news) = (&session.standing, &session.log[read..]);
    let mut line = json!({
        "ok": outcome.is_ok(),
        "log": news.iter().map(|line| &line.text).collect::<Vec<_>>(),
        "result": standing.result.as_ref().map(|(ending, _)| ending),
        "prompt": session.prompt(),
        "waiting_for": standing.waiting_for,
    });
    if let Some(digest) = &standing.digest {
        line["digest"] = json!(digest);
    }
    if let Some(Wait::Pause(pause)) = &standing.wait {
        line["paused_before"] = json!(pause);
    }
    if !session.trace.is_empty() {
        line["trace"] = json!(std::mem::take(&mut session.trace));
    }
    let mut notices = std::mem::take(&mut session.notices);
    notices.extend(session.waits_for_a_person());
    let scene = session.standing.scene.as_ref();
    notices.extend(
        scene.and_then(|scene| scene.as_ref().err()).map(|error| format!("There is no scene. {error}")),
    );
    if !notices.is_empty() {
        line["notices"] = notices.into();
    }
    if let Some((field, value)) = outcome.unwrap_or_else(|error| Some(("error", format!("{error:#}").into())))
    {
        line[field] = value;
    }
    match scene {
        Some(Ok(scene)) => {
            line["scene"] = json!(scene);
            line["scene"]["log"] = json!({ "kept": read, "lines": news });
        }
        Some(Err(_)) => line["scene"] = Json::Null,
        None => {}
    }
    line
}
