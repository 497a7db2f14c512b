//! The kinds of bots, and which of them takes which seat.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Players;
use crate::error::{Error, Result};
use crate::game::{Contract, Game, Seat, Setup};
use crate::spelling;

/// Keeps a decision under a second.
const USUAL_BUDGET: u32 = 3_000;
const LARGEST_BUDGET: u32 = 1_000_000;

/// How a bot chooses. It is written `random`, `easy`, `greedy`, `search` or `search:BUDGET`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum BotKind {
    /// Every option has the same chance.
    Random,
    /// It follows the heuristics in the game's scripts, makes no plans, and often takes its second thought.
    Easy,
    /// It follows the heuristics in the game's scripts, and plans where they say that it pays. It is also written
    /// `normal`.
    #[default]
    Greedy,
    /// It plays ahead in worlds that fit what it knows, for about so many answers in each decision. It is also
    /// written `hard`.
    Search(u32),
}

impl FromStr for BotKind {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let typed = typed.trim().to_lowercase();
        match (typed.as_str(), typed.strip_prefix("search:")) {
            ("random", _) => Ok(Self::Random),
            ("easy", _) => Ok(Self::Easy),
            ("greedy" | "normal", _) => Ok(Self::Greedy),
            ("search" | "hard", _) => Ok(Self::Search(USUAL_BUDGET)),
            (_, Some(budget)) => match budget.parse() {
                Ok(budget @ 1..=LARGEST_BUDGET) => Ok(Self::Search(budget)),
                _ => Err(Error::new(format!(
                    "The budget of 'search' is a whole number from 1 to {LARGEST_BUDGET}, not '{budget}'."
                ))),
            },
            _ => {
                let hint = spelling::hint(&typed, ["random", "easy", "greedy", "normal", "search", "hard"]);
                Err(Error::new(format!("There is no bot '{typed}'.{hint}")))
            }
        }
    }
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Easy => f.write_str("easy"),
            Self::Greedy => f.write_str("greedy"),
            Self::Search(budget) => write!(f, "search:{budget}"),
        }
    }
}

impl TryFrom<String> for BotKind {
    type Error = Error;

    fn try_from(typed: String) -> Result<Self> {
        typed.parse()
    }
}

impl From<BotKind> for String {
    fn from(kind: BotKind) -> Self {
        kind.to_string()
    }
}

/// Which kind of bot takes each seat that no person does. By default they are all greedy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bots {
    usual: BotKind,
    named: Vec<(String, BotKind)>,
}

impl Bots {
    /// Gives a kind to a seat or a team, or, given neither, to every seat that is not named.
    pub fn set(&mut self, who: Option<&str>, kind: BotKind) {
        match who {
            Some(who) => self.named.push((who.into(), kind)),
            None => self.usual = kind,
        }
    }

    /// A seat's own name counts before its team's.
    pub fn kind_for(&self, seat: &Seat) -> BotKind {
        let named = |name: &str| self.named.iter().rev().find(|(who, _)| who.eq_ignore_ascii_case(name));
        named(&seat.name).or_else(|| named(&seat.team)).map_or(self.usual, |(_, kind)| *kind)
    }

    /// Fails if it names a seat or team that is not among these.
    pub fn check(&self, seats: &[Seat]) -> Result<()> {
        self.named.iter().try_for_each(|(who, _)| Seat::named(seats, who).map(drop))
    }

    /// A bot of one kind in every seat.
    pub fn all(kind: BotKind) -> Self {
        Self { usual: kind, named: Vec::new() }
    }

    fn are_all_random(&self) -> bool {
        self.usual == BotKind::Random && self.named.iter().all(|(_, kind)| *kind == BotKind::Random)
    }
}

/// A game's setup, and the bots for the seats that no person takes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Match {
    /// How the game starts.
    #[serde(flatten)]
    pub setup: Setup,
    /// Who plays it.
    #[serde(default)]
    pub bots: Bots,
}

impl Match {
    /// The same bots, with another seed.
    pub(crate) fn seeded(&self, seed: u64) -> Self {
        Self { setup: Setup { seed, ..self.setup.clone() }, bots: self.bots.clone() }
    }

    /// A simulation's game with this very seed, which has no log, and the position of each option that was taken.
    pub fn play_quickly(&self, contract: &Contract) -> Result<(Game, Vec<usize>)> {
        let mut players = Players::quick(self);
        players.play(contract, || false).map(|game| (game, players.answers))
    }

    pub(crate) fn rollout(&self, contract: &Contract) -> Result<Game> {
        Game::rollout(contract, &self.setup, !self.bots.are_all_random())
    }
}
