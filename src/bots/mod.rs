//! Players that are not people.

mod budget;
mod greedy;
mod heuristic;
mod kinds;
mod line;
mod memory;
mod planner;
mod players;
mod race;
mod reasons;
mod search;
mod worlds;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use self::budget::Budget;
pub use self::kinds::{BotKind, Bots, Match};
use self::line::Move;
use self::memory::Memory;
pub(crate) use self::players::{MOST_ANSWERS, Players};
use self::search::Search;
use crate::error::{Error, Result};
use crate::game::{Contract, Game, Setup};

/// After so many answers in one turn or one round, a bot may be going round in circles.
const LONG_TURN: usize = 60;
const LONG_ROUND: usize = 1_000;

/// The share of its budget that `search` gives to the planner.
const PLANNING: f64 = 0.12;
/// Less is at stake once a turn is under way, so `search` divides its budget by this.
const WITHIN_A_TURN: u32 = 4;

/// The position of an option, and how a bot came to it.
enum Pick {
    AtRandom(usize),
    Judged(usize),
    /// The first move of a line that always won.
    Winning(usize, Vec<Move>),
}

impl Pick {
    /// None if the line's first move cannot be made.
    fn following(line: &[Move], wins: bool, game: &Game) -> Result<Option<Self>> {
        let position = line.first().map(|next| next.position_in(game)).transpose()?.flatten();
        Ok(position.map(|it| if wins { Self::Winning(it, line.into()) } else { Self::Judged(it) }))
    }

    fn position(&self) -> usize {
        let (Self::AtRandom(position) | Self::Judged(position) | Self::Winning(position, _)) = self;
        *position
    }
}

/// Answers for whichever seat is asked, knowing only what that seat knows. It has a generator of its own, so
/// a seed deals the same cards whoever plays.
#[derive(Clone, Debug)]
pub struct Bot {
    kind: BotKind,
    random: Xoshiro256PlusPlus,
}

impl Bot {
    /// The same seed and the same positions give the same choices.
    pub fn new(kind: BotKind, seed: u64) -> Self {
        Self { kind, random: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// The bot for the prompt that follows so many answers in a game with this seed. Neither an undo nor a save makes
    /// it choose anew, and a simulation plays the game that a table would.
    pub(crate) fn after(answers: usize, seed: u64, kind: BotKind) -> Self {
        Self::new(kind, seed ^ (answers as u64).rotate_right(24))
    }

    /// A bot that takes every option with the same chance.
    #[doc(hidden)]
    pub fn random(seed: u64) -> Self {
        Self::new(BotKind::Random, seed)
    }

    /// How it chooses.
    #[doc(hidden)]
    pub fn kind(&self) -> BotKind {
        self.kind
    }

    /// The id of the option that it would take at the game's prompt.
    pub fn pick(&mut self, game: &Game) -> Result<String> {
        self.pick_until(game, &|| false)
    }

    /// Like [`Self::pick`], but it stops thinking once `is_called_off` says so, and gives its best so far.
    #[doc(hidden)]
    pub fn pick_until(&mut self, game: &Game, is_called_off: &dyn Fn() -> bool) -> Result<String> {
        let menu = game.menu()?.ok_or_else(|| Error::new("The game is over."))?;
        Ok(menu.options[self.pick_position(game, is_called_off)?].id.to_string())
    }

    /// Like [`Self::pick_until`], with a sentence that says why.
    pub(crate) fn advise(
        &mut self,
        game: &Game,
        is_called_off: &dyn Fn() -> bool,
    ) -> Result<(String, String)> {
        let pick = self.decide(game, is_called_off)?;
        let heuristic = || Memory::of(game, |memory| memory.heuristic(game));
        let reason = match &pick {
            _ if game.option_count() == 1 => "There is no other option.".into(),
            Pick::AtRandom(_) => "It was picked by chance.".into(),
            Pick::Judged(option) => reasons::of(game, *option, &heuristic()?, &mut self.random)?,
            Pick::Winning(_, line) => reasons::of_a_win(game, line, &heuristic()?, &mut self.random)?,
        };
        Ok((game.id_at(pick.position())?, reason))
    }

    /// Plays a whole game in every seat, by the quick way that keeps no history. It stops at so many answers.
    #[doc(hidden)]
    pub fn play_out(&mut self, contract: &Contract, setup: &Setup, most_answers: usize) -> Result<Game> {
        let mut game = Game::rollout(contract, setup, self.kind != BotKind::Random)?;
        for _ in 0..most_answers {
            if game.option_count() == 0 {
                break;
            }
            game.answer(self.pick_position(&game, &|| false)?)?;
        }
        Ok(game)
    }

    fn pick_position(&mut self, game: &Game, is_called_off: &dyn Fn() -> bool) -> Result<usize> {
        self.decide(game, is_called_off).map(|pick| pick.position())
    }

    fn decide(&mut self, game: &Game, is_called_off: &dyn Fn() -> bool) -> Result<Pick> {
        let options = game.option_count();
        // No bot picks its own luck.
        if game.asks_for_chance() {
            let real = options - usize::from(game.answer_without_a_table().is_some());
            return Ok(Pick::AtRandom(below(real, &mut self.random)));
        }
        if self.kind == BotKind::Random || options < 2 || self.is_restless(game) {
            return Ok(Pick::AtRandom(below(options, &mut self.random)));
        }
        Memory::of(game, |memory| self.think(game, memory, is_called_off))
    }

    /// The longer a turn or a round drags on, the likelier a random answer is. That leaves any circle with a way out.
    fn is_restless(&mut self, game: &Game) -> bool {
        let (turn, round) = game.read(|state| {
            let marks = &state.waymarks;
            (marks.answers_this_turn, if state.round() == 0 { 0 } else { marks.answers_this_round })
        });
        [(turn, LONG_TURN), (round, LONG_ROUND)]
            .into_iter()
            .any(|(answers, long)| answers > long && below(answers, &mut self.random) >= long)
    }

    fn think(&mut self, game: &Game, memory: &mut Memory, is_called_off: &dyn Fn() -> bool) -> Result<Pick> {
        let heuristic = memory.heuristic(game)?;
        let seat = game.asked_seat().ok_or_else(|| Error::new("The game is over."))?;
        if self.kind == BotKind::Easy {
            let scores = greedy::scores(game, &heuristic, &mut self.random)?;
            let option = greedy::careless(&scores, &mut self.random);
            return Ok(if option == greedy::best(&scores) {
                Pick::Judged(option)
            } else {
                Pick::AtRandom(option)
            });
        }
        let thoughts = memory.thoughts(seat, is_called_off)?;
        if let Some(plan) = thoughts.plan.as_ref().filter(|plan| plan.wins || self.kind == BotKind::Greedy)
            && let Some(pick) = Pick::following(plan.rest_in(game).unwrap_or_default(), plan.wins, game)?
        {
            return Ok(pick);
        }
        let scores = greedy::scores(game, &heuristic, &mut self.random)?;
        let advised = Pick::Judged(greedy::best(&scores));
        let BotKind::Search(answers) = self.kind else { return Ok(advised) };
        let left = if line::is_at_a_waymark(game) { answers.saturating_sub(thoughts.spent) } else { 0 };
        game.with_history(|game| {
            // The menu is kept once it is read, so reading it must not count against the budget.
            game.menu()?;
            let budget = Budget::new(left.max(answers / WITHIN_A_TURN), is_called_off);
            let mut search = Search::new(game, &heuristic, &budget, self.random.next_u64())?;
            let plan = search.best_plan(&scores, thoughts.planning().unwrap_or(PLANNING), None)?;
            Ok(Pick::following(&plan.line, plan.wins, game)?.unwrap_or(advised))
        })
    }
}

/// Scales by hand, since `rand` may change its ranges between versions and a seed must repeat.
pub(crate) fn below(count: usize, random: &mut impl Rng) -> usize {
    ((u128::from(random.next_u64()) * count as u128) >> 64) as usize
}
