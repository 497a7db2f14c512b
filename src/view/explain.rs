//! `why` and `trace`. Both play recent steps again, in a VM whose rules take notes.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Serialize;

use crate::error::Result;
use crate::game::{Contract, Game, Goal};
use crate::host::{Host, Note, PlayedStep};
use crate::state::{Name, Observer, Viewer};

/// How many steps with answers `why` looks back over for numbers, besides the open one.
const STEPS_BACK: usize = 4;
/// A reason is given to a seat only if it holds in this many other worlds that the seat cannot rule out.
const WORLDS: usize = 8;

/// The part that one rule played in something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Reason {
    /// What was forbidden, changed or happening.
    pub what: String,
    /// The rule's name, if a named rule is the cause.
    pub rule: Option<String>,
    /// Where that is written, as `file:line`.
    pub defined_at: Option<String>,
}

/// Why things stand as they do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Why {
    /// What is not on the open menu.
    pub forbidden: Vec<Reason>,
    /// The numbers that rules have changed, lately or on the screen.
    pub numbers: Vec<Reason>,
    /// How far each goal is.
    pub goals: Vec<Goal>,
}

/// One line of a trace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Traced {
    /// How many events and rules it is inside.
    pub depth: usize,
    /// "step", "answer", "event", "rule", "number", "bar" or "note".
    pub kind: String,
    /// What it was.
    #[serde(flatten)]
    pub reason: Reason,
}

impl From<&Note> for Reason {
    fn from(note: &Note) -> Self {
        Self {
            what: note.text.clone(),
            rule: note.rule.as_ref().map(Name::to_string),
            defined_at: note.place.as_ref().map(Name::to_string),
        }
    }
}

fn reasons(notes: &[Note], kind: &str) -> Vec<Reason> {
    let mut found = Vec::new();
    for reason in notes.iter().filter(|note| note.kind == kind).map(Reason::from) {
        if !found.contains(&reason) {
            found.push(reason);
        }
    }
    found
}

/// Explains the position. For a seat, it is worked out from determinisations and never from the true world, so it
/// cannot tell a secret.
pub fn why(game: &Game, viewer: Viewer) -> Result<Why> {
    let (contract, goals) = (game.contract().traced()?, game.look(viewer, |host| host.goals())?);
    let mut why = Why { forbidden: Vec::new(), numbers: Vec::new(), goals };
    let steps = game.steps()?;
    let recent = &steps[steps.len().saturating_sub(STEPS_BACK + 1)..];
    for (nth, step) in recent.iter().enumerate().filter(|(_, step)| step.rules_version == game.rules_version)
    {
        let is_open = nth + 1 == recent.len();
        let worlds = notes_in_each_world(&contract, step, viewer, is_open)?;
        let mut numbers = agreed(worlds.iter().map(|notes| reasons(notes, "number")));
        numbers.retain(|it| !why.numbers.contains(it));
        why.numbers.extend(numbers);
        if is_open {
            let since_the_answer =
                worlds.iter().filter_map(|notes| notes.rsplit(|it| it.kind == "answer").next());
            why.forbidden = agreed(since_the_answer.map(|notes| reasons(notes, "bar")));
        }
    }
    Ok(why)
}

/// Each step, event and rule since there were so many answers. It holds secrets, so it is the referee's.
pub fn trace(game: &Game, since: usize) -> Result<Vec<Traced>> {
    let mut steps = game.steps()?;
    steps.retain(|step| step.answers_by_its_end() > since && step.rules_version == game.rules_version);
    let Some(first) = steps.first() else { return Ok(Vec::new()) };
    let (before, rest) = first.answers.split_at(since.saturating_sub(first.earlier));
    let mut game = Game::in_step(&game.contract().traced()?, first, before)?;
    game.monitor_mut().notes.clear();
    for answer in rest.iter().chain(steps[1..].iter().flat_map(|step| &step.answers)) {
        game.repeat(answer)?;
    }
    let (mut lines, mut depth) = (Vec::new(), 0_usize);
    for note in &game.monitor().notes {
        match note.kind.as_str() {
            "end" => depth = depth.saturating_sub(1),
            "step" => depth = 0,
            _ => {}
        }
        lines.extend((note.kind != "end").then(|| Traced {
            depth,
            kind: note.kind.to_string(),
            reason: note.into(),
        }));
        depth += usize::from(matches!(note.kind.as_str(), "step" | "event" | "rule"));
    }
    Ok(lines)
}

/// What every one of these lists has.
pub(super) fn agreed<T: PartialEq>(lists: impl IntoIterator<Item = Vec<T>>) -> Vec<T> {
    let in_both = |one: Vec<T>, other: Vec<T>| one.into_iter().filter(|it| other.contains(it)).collect();
    lists.into_iter().reduce(in_both).unwrap_or_default()
}

/// The same knowledge gives the same worlds.
pub(super) fn determinisations(truth: &Game, seat: Observer) -> impl Iterator<Item = Result<Game>> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    (0..WORLDS).map_while(move |_| truth.determinise_without_log(seat, &mut random).transpose())
}

/// What the rules noted as a step was played: in the true world for the referee, and in determinisations for a seat.
fn notes_in_each_world(
    contract: &Contract,
    step: &PlayedStep,
    viewer: Viewer,
    is_open: bool,
) -> Result<Vec<Vec<Note>>> {
    let truth = Game::in_step_alone(contract, step)?;
    let worlds = match viewer.observer() {
        Some(seat) => determinisations(&truth, seat).collect::<Result<_>>()?,
        None => vec![truth],
    };
    let notes = |mut world: Game| {
        let mut notes = std::mem::take(&mut world.monitor_mut().notes);
        if is_open {
            world.look(viewer, Host::try_scene)?;
            notes.extend(world.monitor_mut().notes.drain(..).filter(|note| note.kind == "number"));
        }
        Ok(notes)
    };
    worlds.into_iter().map(notes).collect()
}
