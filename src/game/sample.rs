//! Other worlds that a seat cannot tell from this one.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

use super::{Game, Menu};
use crate::deduce::{self, Guess, Hunch};
use crate::host::{Answer, History, Run};
use crate::state::{Observer, State};
use crate::{Error, Result};

const ATTEMPTS: usize = 2_000;
const QUICK_ATTEMPTS: usize = 20;

impl Game {
    /// Another game that looks the same to this seat. The cards that it has not seen are dealt anew, each
    /// secret is drawn within the seat's clues, and chance has a new seed. It never falls back on the truth.
    #[doc(hidden)]
    pub fn sample(&self, seat: &str, seed: u64) -> Result<Self> {
        let sample = self.try_sample(self.observer(seat)?, &mut Xoshiro256PlusPlus::seed_from_u64(seed))?;
        sample.ok_or_else(|| {
            Error::new(
                "No other world fits what this seat has seen. A rule may show a secret without a clue.",
            )
        })
    }

    pub(crate) fn try_sample(&self, observer: Observer, random: &mut impl Rng) -> Result<Option<Self>> {
        self.sample_within(ATTEMPTS, observer, &[], random)
    }

    /// For a bot, which would rather go without than wait.
    pub(crate) fn quick_sample(
        &self,
        observer: Observer,
        hunches: &[Hunch],
        random: &mut impl Rng,
    ) -> Result<Option<Self>> {
        self.sample_within(QUICK_ATTEMPTS, observer, hunches, random)
    }

    fn sample_within(
        &self,
        attempts: usize,
        observer: Observer,
        hunches: &[Hunch],
        random: &mut impl Rng,
    ) -> Result<Option<Self>> {
        let run = self.run.borrow();
        let history = run.history.as_ref().ok_or_else(|| Error::new("A playout cannot be sampled."))?;
        let shown = history.shown.iter().filter(|(_, to)| to.includes(observer));
        let seen_since = shown.map(|(card, _)| *card).collect();
        for _ in 0..attempts {
            let Some(guess) =
                deduce::guess(&history.open.start, &run.state, observer, &seen_since, hunches, random)
            else {
                break;
            };
            let candidate = self.replay_on(&guess, &run.state, history, observer, random)?;
            if let Some(mut sample) = candidate.filter(|sample| sample.looks_like(self, history, observer)) {
                sample.script_chance([]);
                sample.run.get_mut().steps_until_pause = None;
                sample.notes.clone_from(&self.notes);
                return Ok(Some(sample));
            }
        }
        Ok(None)
    }

    /// Plays the open step again from a guessed start, redrawing the answers that the observer did not see.
    fn replay_on(
        &self,
        guess: &Guess,
        now: &State,
        history: &History,
        observer: Observer,
        random: &mut impl Rng,
    ) -> Result<Option<Self>> {
        let steps_until_pause = self.is_paused().then_some(1);
        let run = Run {
            state: guess.start.clone(),
            history: Some(History::default()),
            steps_until_pause,
            ..Run::default()
        };
        let mut game = Self::at(&self.contract, run)?;
        game.script_chance(
            history.outcomes.iter().map(|(outcome, by)| by.includes(observer).then_some(*outcome)),
        );
        game.advance(None)?;
        for answer in &history.open.answers {
            if answer.as_override().is_some() {
                if game.repeat(answer) != Ok(true) {
                    return Ok(None);
                }
                continue;
            }
            let menu = game.menu()?.filter(|menu| menu.seat == answer.by);
            let Some(index) = menu.and_then(|menu| stand_in(answer, &menu, guess, now, observer, random))
            else {
                return Ok(None);
            };
            game.answer(index)?;
        }
        Ok(Some(game))
    }

    fn looks_like(&self, truth: &Self, history: &History, observer: Observer) -> bool {
        let (mine, theirs) = (&self.run.borrow().state, &truth.run.borrow().state);
        let older = history.open.start.log.len();
        let news = |state: &State| -> Vec<_> {
            state.lines_for(Some(observer), older).into_iter().map(|(_, line)| line.clone()).collect()
        };
        self.waiting_for() == truth.waiting_for()
            && mine.disclosures.to(observer) == theirs.disclosures.to(observer)
            && news(mine) == news(theirs)
    }
}

/// The option that takes the place of an answer in a guessed world.
fn stand_in(
    answer: &Answer,
    menu: &Menu,
    guess: &Guess,
    now: &State,
    observer: Observer,
    random: &mut impl Rng,
) -> Option<usize> {
    if answer.seen_by.includes(observer) {
        return menu.position(&answer.id);
    }
    match answer.walk {
        Some((piece, walk, _)) if now.pieces[piece].walks_ended != walk => menu.position(&answer.id),
        Some((piece, _, taken)) => {
            let (_, steps) = guess.walks.iter().find(|(walker, _)| *walker == piece)?;
            menu.position(steps.get(taken)?.exit.map_or("stay", |exit| exit.as_str()))
        }
        None => menu.hidden_with_verb(answer.verb, observer).choose(random),
    }
}
