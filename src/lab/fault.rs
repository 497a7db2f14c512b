//! Something that went wrong in a game between bots, and the way back to it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::leaks::MOST_ANSWERS_EXAMINED;
use crate::bots::{MOST_ANSWERS, Match};
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Contract, Game, Prompt};
use crate::library::Rulebook;
use crate::save::{Entry, Header, Save, Writer};
use crate::state::Viewer;
use crate::view::Scene;

/// How many of an endless game's answers are looked through for what repeats.
const LAST_ANSWERS: usize = 100;

/// Something wrong with a contract, and the game in which it showed.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// What sort of fault it is.
    pub kind: FaultKind,
    /// What happened.
    pub message: String,
    /// How many played that game.
    pub players: usize,
    /// Its seed.
    pub seed: u64,
    /// The options that it was played with, each as a name and a value.
    pub options: BTreeMap<String, String>,
    /// For an error or a dead end, the answer that brings it about at the end of the save.
    pub next_answer: Option<String>,
    #[serde(skip)]
    cast: Match,
    #[serde(skip)]
    answers: Vec<String>,
    #[serde(skip)]
    rules: Arc<Rulebook>,
}

/// The sorts of [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FaultKind {
    /// A script failed.
    Error,
    /// Nothing is left to play, and nobody has won.
    DeadEnd,
    /// The game does not end.
    Endless,
    /// The same answers led to another position.
    ReplayDiffers,
    /// A seat was shown something that depends on what it must not know.
    Leak,
    /// There are secrets, but the search for leaks had nothing to compare.
    Unsearched,
}

impl FaultKind {
    /// What a report calls it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Error => "An error",
            Self::DeadEnd => "A dead end",
            Self::Endless => "An endless game",
            Self::ReplayDiffers => "A replay that differs",
            Self::Leak => "A leaked secret",
            Self::Unsearched => "Secrets that could not be searched",
        }
    }
}

impl Fault {
    /// Writes a save that stands at the fault. The file must be new.
    pub fn save_to(&self, path: &Path) -> Result<()> {
        let mut writer = Writer::new(Header::new(&self.cast, &[], self.rules.clone(), path));
        self.answers.iter().for_each(|id| writer.add(Entry::Answer(id.clone())));
        Save::begin(path, writer).map(drop)
    }

    pub(crate) fn new(
        kind: FaultKind,
        message: String,
        contract: &Contract,
        cast: &Match,
        answers: Vec<String>,
    ) -> Self {
        let setup = &cast.setup;
        Self {
            kind,
            message,
            players: setup.players.unwrap_or_default(),
            seed: setup.seed,
            options: setup.options.iter().cloned().collect(),
            cast: cast.clone(),
            next_answer: None,
            answers,
            rules: contract.rulebook.clone(),
        }
    }

    /// Plays a game that failed or did not end again, as a player would see it.
    pub(crate) fn retrace(
        rules: &Rulebook,
        cast: &Match,
        positions: &[usize],
        first_error: Option<Error>,
    ) -> Result<Self> {
        let contract = Contract::from_rulebook(rules)?;
        let (mut answers, mut next_answer, mut latest) = (Vec::new(), None, Vec::new());
        let played = Game::new(&contract, &cast.setup).and_then(|mut game| {
            for (nth, position) in positions.iter().enumerate() {
                if first_error.is_some() && nth < MOST_ANSWERS_EXAMINED {
                    show(&game)?;
                }
                if first_error.is_none() && nth + LAST_ANSWERS >= positions.len() {
                    latest.extend(game.prompt()?.and_then(|prompt| deed(prompt, *position)));
                }
                game.choose(next_answer.insert(game.id_at(*position)?))?;
                answers.extend(next_answer.take());
            }
            show(&game)
        });
        let (kind, message) = match played.err().or(first_error) {
            Some(error) if error.kind() == ErrorKind::DeadEnd => (FaultKind::DeadEnd, error.to_string()),
            Some(error) => (FaultKind::Error, error.to_string()),
            None => (
                FaultKind::Endless,
                format!("The game has not ended after {MOST_ANSWERS} answers. {}", repeated(&latest)),
            ),
        };
        Ok(Self { next_answer, ..Self::new(kind, message, &contract, cast, answers) })
    }
}

/// An answer in words: who gave it, to what, and which option.
fn deed(prompt: Prompt, position: usize) -> Option<String> {
    Some(format!("“{}” at “{}”", prompt.options.get(position)?.label, prompt.text))
}

/// Names the commonest of the last answers.
fn repeated(latest: &[String]) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    latest.iter().for_each(|deed| *counts.entry(deed).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    let commonest = counts.iter().take(3).map(|(deed, count)| format!("{deed} ({count} times)"));
    format!("The last {} repeat {}.", latest.len(), commonest.collect::<Vec<_>>().join(", "))
}

/// Labels and scenes are worked out only when someone looks, and may fail only then.
pub(super) fn show(game: &Game) -> Result<()> {
    game.prompt()?;
    Scene::of(game, game.asked().map_or(Viewer::Referee, Viewer::from)).map(drop)
}
