//! Play over standard input and output: one line of JSON at the start, and one for each command.

use std::process::ExitCode;

use anyhow::Result;
use huntmaster::unstable::{Found, Wait};
use serde_json::{Value as Json, json};

use crate::draw::print_json;
use crate::input::Lines;
use crate::session::Session;
use huntmaster::unstable::{Command, Vocabulary};

pub fn play(mut session: Session) -> Result<ExitCode> {
    let (mut lines, mut outcome, mut is_last) = (Lines::new(), Ok(Found::default()), false);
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
        outcome = command.map_err(Into::into).and_then(|command| obey(&mut session, command));
    }
    session.close()?;
    Ok(ExitCode::SUCCESS)
}

pub fn obey(session: &mut Session, command: Command) -> Result<Found> {
    Ok(match command {
        Command::Quit => Found::default(),
        Command::Help(None) => Found::help(),
        command => session.obey(command)?.into(),
    })
}

pub fn reply(session: &mut Session, outcome: Result<Found>) -> Json {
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
    let found = outcome.map_or_else(|error| json!({ "error": format!("{error:#}") }), |found| json!(found));
    if let (Json::Object(line), Json::Object(found)) = (&mut line, found) {
        line.extend(found);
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
