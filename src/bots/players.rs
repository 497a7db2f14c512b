//! A bot in every seat, for one whole game.

use super::{Bot, BotKind, Match};
use crate::error::Result;
use crate::game::{Contract, Game};

/// A game that has not ended after this many answers counts as endless.
pub(crate) const MOST_ANSWERS: usize = 20_000;

pub(crate) struct Players {
    cast: Match,
    kinds: Vec<BotKind>,
    /// The position of each option taken. After an error in the rules, the last is the one that led to it.
    pub answers: Vec<usize>,
    /// Answered prompts that had two or more options.
    pub decisions: u64,
    /// The game writes no log, and the built-in files are not checked for a local that has changed.
    is_quick: bool,
}

impl Players {
    pub fn new(cast: &Match) -> Self {
        Self { cast: cast.clone(), kinds: Vec::new(), answers: Vec::new(), decisions: 0, is_quick: false }
    }

    /// For a game of which only the result matters.
    pub fn quick(cast: &Match) -> Self {
        Self { is_quick: true, ..Self::new(cast) }
    }

    /// Plays a game until it ends, counts as endless, or `should_stop` says so.
    pub fn play(&mut self, contract: &Contract, should_stop: impl Fn() -> bool) -> Result<Game> {
        self.play_watched(contract, should_stop, |_, _| {})
    }

    /// Like [`Self::play`], and hands the game to `watch` at the start and after each answer, with their number.
    pub fn play_watched(
        &mut self,
        contract: &Contract,
        should_stop: impl Fn() -> bool,
        mut watch: impl FnMut(&mut Game, usize),
    ) -> Result<Game> {
        let mut game = self.cast.rollout(contract)?;
        if self.is_quick {
            game.skip_the_log();
        }
        watch(&mut game, 0);
        while let Some(seat) = game.asked_seat().map(usize::from) {
            if self.answers.len() >= MOST_ANSWERS || should_stop() {
                break;
            }
            if seat >= self.kinds.len() {
                self.kinds = game.seats().iter().map(|seat| self.cast.bots.kind_for(seat)).collect();
            }
            let mut bot = Bot::after(self.answers.len(), self.cast.setup.seed, self.kinds[seat]);
            let answer = bot.pick_position(&game, &should_stop)?;
            self.decisions += u64::from(game.option_count() > 1);
            self.answers.push(answer);
            game.answer(answer)?;
            watch(&mut game, self.answers.len());
        }
        game.contract().host.check_frozen(!self.is_quick).map(|()| game)
    }
}
