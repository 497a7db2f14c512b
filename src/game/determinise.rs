//! Determinisations: other worlds that a seat cannot tell from this one.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

use super::{Game, Menu};
use crate::deduce;
use crate::deduce::{Guess, Hunch, Since};
use crate::error::{Error, Result};
use crate::host::{Answer, History, Run};
use crate::state::{Audience, LogLine, Observer, State};

const ATTEMPTS: usize = 2_000;
const QUICK_ATTEMPTS: usize = 20;

impl Game {
    /// Another game that looks the same to this seat. The cards that it has not seen are dealt anew, each
    /// secret is drawn within the seat's clues, and chance has a new seed. It never falls back on the truth.
    #[doc(hidden)]
    pub fn determinise(&self, seat: &str, seed: u64) -> Result<Self> {
        let world =
            self.twin(self.seat_id(seat)?.into(), false, &mut Xoshiro256PlusPlus::seed_from_u64(seed))?;
        world.ok_or_else(|| {
            Error::new(
                "No other world fits what this seat has seen. A rule may show a secret without a clue.",
            )
        })
    }

    /// With `keeps_cards`, a determinisation in which the cards lie as they really do. That is for the leak search alone.
    pub(crate) fn twin(
        &self,
        observer: Observer,
        keeps_cards: bool,
        random: &mut impl Rng,
    ) -> Result<Option<Self>> {
        let mut start = self.open_step()?.start;
        let seen = self.read(|state| {
            state.lines_for(observer.into(), 0).into_iter().map(|(position, _)| position).collect::<Vec<_>>()
        });
        start.log = start.log.iter().filter(|line| line.seen_by.includes(observer)).cloned().collect();
        let mut since = self.history(|history| history.since_the_start.clone())?;
        since.shown.extend(start.cards.ids().filter(|_| keeps_cards).map(|card| (card, Audience::EVERYONE)));
        let mut world = self.determinise_within(ATTEMPTS, (&start, &since), observer, &[], random)?;
        if let Some(world) = &mut world {
            // The hidden lines are gone, so each note moves up to follow the same visible line as before.
            let own = world.read(|state| {
                state
                    .lines_for(observer.into(), 0)
                    .into_iter()
                    .map(|(it, _)| it)
                    .chain([state.log.len()])
                    .collect::<Vec<_>>()
            });
            let moved = |position| own[seen.partition_point(|it| it < position).min(own.len() - 1)];
            world.notes = self.notes.iter().map(|(position, note)| (moved(position), note.clone())).collect();
        }
        Ok(world)
    }

    /// For whoever reads no log. It costs the same however long the game has run.
    pub(crate) fn determinise_without_log(
        &self,
        observer: Observer,
        random: &mut impl Rng,
    ) -> Result<Option<Self>> {
        self.logless_within(ATTEMPTS, observer, &[], random)
    }

    /// For a bot, which would rather go without than wait.
    pub(crate) fn determinise_quickly(
        &self,
        observer: Observer,
        hunches: &[Hunch],
        random: &mut impl Rng,
    ) -> Result<Option<Self>> {
        self.logless_within(QUICK_ATTEMPTS, observer, hunches, random)
    }

    fn logless_within(
        &self,
        attempts: usize,
        observer: Observer,
        hunches: &[Hunch],
        random: &mut impl Rng,
    ) -> Result<Option<Self>> {
        self.history(|history| {
            let start = State { log: rpds::List::new(), ..history.open.start.clone() };
            self.determinise_within(attempts, (&start, &history.since_the_start), observer, hunches, random)
        })?
    }

    /// `start` is the open step's, without the lines of the log that the observer may not read.
    fn determinise_within(
        &self,
        attempts: usize,
        (start, since): (&State, &Since),
        observer: Observer,
        hunches: &[Hunch],
        random: &mut impl Rng,
    ) -> Result<Option<Self>> {
        let run = self.run.borrow();
        let history = run.history.as_ref().ok_or_else(|| Error::new("A rollout keeps no history."))?;
        let truth = self.outward_signs(observer, history.open.start.log.len());
        for _ in 0..attempts {
            let Some(guess) = deduce::guess(start, &run.state, observer, since, hunches, random) else {
                break;
            };
            let candidate = self.replay_on(&guess, history, observer, random)?;
            if let Some(mut world) =
                candidate.filter(|it| it.outward_signs(observer, start.log.len()) == truth)
            {
                world.script_chance([]);
                world.is_determinised = true;
                world.run.get_mut().steps_until_pause = None;
                return Ok(Some(world));
            }
        }
        Ok(None)
    }

    /// Plays the open step again from a guessed start, redrawing the answers that the observer did not see.
    fn replay_on(
        &self,
        guess: &Guess,
        history: &History,
        observer: Observer,
        random: &mut impl Rng,
    ) -> Result<Option<Self>> {
        let steps_until_pause = self.is_paused().then_some(1);
        let run = Run {
            state: guess.start.clone(),
            history: Some(History::default()),
            steps_until_pause,
            is_throwaway: self.run.borrow().is_throwaway,
            ..Run::default()
        };
        let mut game = Self::at(&self.contract, run)?;
        game.script_chance(
            history.outcomes.iter().map(|(outcome, by)| by.includes(observer).then(|| outcome.clone())),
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
            let Some(index) = menu.and_then(|menu| stand_in(answer, &menu, guess, observer, random)) else {
                return Ok(None);
            };
            game.answer(index)?;
        }
        Ok(Some(game))
    }

    /// Who is asked, what has been disclosed to an observer, and the lines that they have read after the first few.
    fn outward_signs(&self, observer: Observer, older: usize) -> (Option<Observer>, u64, Vec<LogLine>) {
        self.read(|state| {
            let lines = state.lines_for(observer.into(), older).into_iter().map(|(_, line)| line.clone());
            (self.asked(), state.disclosures.to(observer), lines.collect())
        })
    }
}

/// The option that takes the place of an answer in a guessed world.
fn stand_in(
    answer: &Answer,
    menu: &Menu,
    guess: &Guess,
    observer: Observer,
    random: &mut impl Rng,
) -> Option<usize> {
    if answer.seen_by.includes(observer) {
        return menu.position(&answer.id);
    }
    match answer.walk {
        Some((piece, walk, taken))
            if let Some(step) = guess.walk(piece, walk).and_then(|it| it.get(taken)) =>
        {
            menu.position(step.exit.as_ref().map_or("stay", |exit| exit.as_str()))
        }
        _ => menu.hidden_with_verb(&answer.verb, observer).choose(random),
    }
}
