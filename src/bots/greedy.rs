//! The bot that takes what the scripts score highest. Where they cannot tell, it tries the option in a determinisation.

use rand::Rng;

use super::below;
use super::heuristic::{Heuristic, Scores};
use crate::error::Result;
use crate::game::Game;
use crate::state::Observer;

/// Options that score this close are taken by chance, so that a bot is not easy to foresee.
const NOISE: f64 = 0.25;
const SLIPS_ONE_IN: usize = 5;
const MOST_TRIALS: usize = 32;
/// The answers that the trials of one decision share.
const TRIAL_BUDGET: usize = 64;
const LONGEST_TRIAL: usize = 10;

pub(super) fn best(scores: &[f64]) -> usize {
    (0..scores.len()).max_by(|one, other| scores[*one].total_cmp(&scores[*other])).unwrap_or(0)
}

/// The options, the best first.
pub(super) fn ranked(scores: &[f64]) -> Vec<usize> {
    let mut options: Vec<_> = (0..scores.len()).collect();
    options.sort_by(|one, other| scores[*other].total_cmp(&scores[*one]));
    options
}

/// Takes the best option, but passes each over now and then for the next best.
pub(super) fn careless(scores: &[f64], random: &mut impl Rng) -> usize {
    ranked(scores).into_iter().find(|_| below(SLIPS_ONE_IN, random) > 0).unwrap_or(best(scores))
}

/// The option that the scripts score highest, with no noise and no trials.
pub(super) fn advice(game: &Game, heuristic: &Heuristic) -> Result<usize> {
    Ok(if game.option_count() == 1 { 0 } else { best(&heuristic.rate(game)?.scores) })
}

pub(super) fn with_noise(mut scores: Scores, random: &mut impl Rng) -> Scores {
    scores.iter_mut().for_each(|score| *score += NOISE * below(1 << 16, random) as f64 / f64::from(1 << 16));
    scores
}

pub(super) fn scores(game: &Game, heuristic: &Heuristic, random: &mut impl Rng) -> Result<Scores> {
    let rating = heuristic.rate(game)?;
    let mut scores = with_noise(rating.scores, random);
    let Some(seat) = game.asked().filter(|_| !rating.to_try.is_empty()) else { return Ok(scores) };
    // A script that fails in a determinisation has not failed in this game, so the option just keeps its score.
    if let Ok(Some(world)) = game.with_history(|game| game.determinise_quickly(seat, &[], random)) {
        let before = heuristic.standing(game, seat)?;
        let mut to_try = rating.to_try;
        to_try.sort_by(|one, other| scores[*other].total_cmp(&scores[*one]));
        to_try.iter().skip(MOST_TRIALS).for_each(|untried| scores[*untried] = f64::MIN);
        to_try.truncate(MOST_TRIALS);
        let length = (TRIAL_BUDGET / to_try.len()).min(LONGEST_TRIAL);
        for option in to_try {
            let after = trial(&world, option, length, heuristic, random);
            scores[option] += gain(after, heuristic, seat, before);
        }
    }
    Ok(scores)
}

fn gain(after: Result<Game>, heuristic: &Heuristic, seat: Observer, before: f64) -> f64 {
    after.and_then(|after| heuristic.gain(&after, seat, before)).unwrap_or(0.0)
}

/// Takes an option, and plays to the end of its step, or for so many more answers.
fn trial(
    world: &Game,
    option: usize,
    length: usize,
    heuristic: &Heuristic,
    random: &mut impl Rng,
) -> Result<Game> {
    let mut game = world.branch()?;
    game.pause_after_this_step();
    game.answer(option)?;
    for _ in 0..length {
        match game.option_count() {
            0 => break,
            1 => game.answer(0)?,
            _ => game.answer(best(&with_noise(heuristic.rate(&game)?.scores, random)))?,
        }
    }
    Ok(game)
}
