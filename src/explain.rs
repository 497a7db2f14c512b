//! `why` and `trace`. Both play recent steps again, in a VM whose rules take notes.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Serialize;

use crate::host::{Note, PlayedStep};
use crate::state::Observer;
use crate::{Contract, Game, Goal, Result};

/// How many steps with answers `why` looks back over for numbers, besides the open one.
const STEPS_BACK: usize = 4;
/// A reason is given to a seat only if it holds in this many other worlds that the seat cannot rule out.
const WORLDS: usize = 8;

/// The part that one rule played in something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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

impl Note {
    fn reason(&self) -> Reason {
        Reason {
            what: self.text.clone(),
            rule: self.rule.map(|it| it.to_string()),
            defined_at: self.place.map(|it| it.to_string()),
        }
    }
}

fn reasons(notes: &[Note], kind: &str) -> Vec<Reason> {
    let mut found = Vec::new();
    for reason in notes.iter().filter(|note| note.kind == kind).map(Note::reason) {
        if !found.contains(&reason) {
            found.push(reason);
        }
    }
    found
}

impl Game {
    /// Explains the position to a seat, or, given none, to the referee. For a seat, it is worked out from
    /// other worlds that look the same to it and never from the true one, so it cannot tell a secret.
    #[doc(hidden)]
    pub fn why(&self, seat: Option<&str>) -> Result<Why> {
        let (viewer, contract) = (self.viewer(seat)?, self.contract().traced()?);
        let mut why = Why { forbidden: Vec::new(), numbers: Vec::new(), goals: self.view(seat)?.goals };
        let steps = self.steps()?;
        let recent = &steps[steps.len().saturating_sub(STEPS_BACK + 1)..];
        for (nth, step) in recent.iter().enumerate().filter(|(_, step)| step.rules == self.rules) {
            let is_open = nth + 1 == recent.len();
            let worlds = notes_in_each_world(&contract, step, viewer, is_open)?;
            let agreed = |find: &dyn Fn(&[Note]) -> Vec<Reason>| {
                let mut agreed = worlds.first().map(|notes| find(notes)).unwrap_or_default();
                worlds
                    .iter()
                    .map(|notes| find(notes))
                    .for_each(|found| agreed.retain(|reason| found.contains(reason)));
                agreed
            };
            let news: Vec<_> = agreed(&|notes| reasons(notes, "number"))
                .into_iter()
                .filter(|it| !why.numbers.contains(it))
                .collect();
            why.numbers.extend(news);
            if is_open {
                why.forbidden = agreed(&|notes| {
                    reasons(notes.rsplit(|note| note.kind == "answer").next().unwrap_or_default(), "bar")
                });
            }
        }
        Ok(why)
    }

    /// Each step, event and rule since there were so many answers. It holds secrets, so it is the referee's.
    #[doc(hidden)]
    pub fn trace(&self, since: usize) -> Result<Vec<Traced>> {
        let mut steps = self.steps()?;
        steps.retain(|step| step.answers_by_its_end() > since && step.rules == self.rules);
        let Some(first) = steps.first() else { return Ok(Vec::new()) };
        let (before, rest) = first.answers.split_at(since.saturating_sub(first.earlier));
        let mut game = Self::in_step(&self.contract().traced()?, first, before)?;
        game.take_notes();
        for answer in rest.iter().chain(steps[1..].iter().flat_map(|step| &step.answers)) {
            game.repeat(answer)?;
        }
        let (mut lines, mut depth) = (Vec::new(), 0_usize);
        for note in game.take_notes() {
            match note.kind.as_str() {
                "end" => depth = depth.saturating_sub(1),
                "step" => depth = 0,
                _ => {}
            }
            lines.extend((note.kind != "end").then(|| Traced {
                depth,
                kind: note.kind.to_string(),
                reason: note.reason(),
            }));
            depth += usize::from(matches!(note.kind.as_str(), "step" | "event" | "rule"));
        }
        Ok(lines)
    }
}

/// What the rules noted as a step was played: in the true world for the referee, and in samples for a seat.
fn notes_in_each_world(
    contract: &Contract,
    step: &PlayedStep,
    viewer: Option<Observer>,
    is_open: bool,
) -> Result<Vec<Vec<Note>>> {
    let truth = Game::in_step_alone(contract, step)?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let worlds = match viewer {
        Some(seat) => (0..WORLDS)
            .map_while(|_| truth.try_sample(seat, &mut random).transpose())
            .collect::<Result<_>>()?,
        None => vec![truth],
    };
    let notes = |mut world: Game| {
        let mut notes = world.take_notes();
        if is_open {
            world.look(viewer, |host| host.call::<()>("screen", ()))?;
            notes.extend(world.take_notes().into_iter().filter(|note| note.kind == "number"));
        }
        Ok(notes)
    };
    worlds.into_iter().map(notes).collect()
}
