//! Why a bot has chosen an option, in a sentence. All of it comes from determinisations, so it tells no secret.

use rand::Rng;

use super::greedy::advice;
use super::heuristic::{Heuristic, Merits, VICTORY};
use super::line::{Move, is_at_a_waymark, play_along};
use super::worlds::Worlds;
use crate::error::Result;
use crate::game::Game;
use crate::state::{Observer, State};

const WORLDS: usize = 12;
const LONGEST_TRIAL: usize = 20;
/// A gain of less is not worth a mention. A second is mentioned if it has this share of the first.
const LEAST_GAIN: f64 = 0.3;
const SECOND_SHARE: f64 = 0.4;
const MOST_MOVES_NAMED: usize = 4;

const WINNING: &str = "win the game";

/// For a line that won in every world that it was tried in. The game must have its history.
pub(super) fn of_a_win(
    game: &Game,
    line: &[Move],
    heuristic: &Heuristic,
    random: &mut impl Rng,
) -> Result<String> {
    let mut names = Vec::new();
    if let Some((seat, mut world)) = in_a_world(game, heuristic, random)? {
        play_along(&mut world, line, heuristic, |world, position| {
            let begins_a_step = world.read_open_step(|open| open.number > 0 && open.answers.is_empty());
            if begins_a_step == Some(true) && world.asked() == Some(seat) {
                names.extend(heuristic.name_of(world, position)?);
            }
            Ok(())
        })?;
    }
    let more = if names.len() > MOST_MOVES_NAMED { ", and so on" } else { "" };
    names.truncate(MOST_MOVES_NAMED);
    Ok(match names.join(", then ") {
        names if names.is_empty() => "It won every time that the bot tried it.".into(),
        names => format!("It won every time that the bot tried it, going on with {names}{more}."),
    })
}

fn in_a_world(game: &Game, heuristic: &Heuristic, random: &mut impl Rng) -> Result<Option<(Observer, Game)>> {
    let Some(seat) = game.asked() else { return Ok(None) };
    let Some(world) = Worlds::new(game, seat, heuristic, random)?.next(random) else { return Ok(None) };
    let mut world = world.branch()?;
    world.keep_open_steps();
    Ok(Some((seat, world)))
}

/// The scripts' own reason, or else what the option was seen to gain. The game must have its history.
pub(super) fn of(game: &Game, option: usize, heuristic: &Heuristic, random: &mut impl Rng) -> Result<String> {
    if let Some(reason) = heuristic.reason(game, option)? {
        return Ok(reason);
    }
    let Some(seat) = game.asked() else { return Ok(String::new()) };
    let (before, mut worlds) = (heuristic.merits(game, seat)?, Worlds::new(game, seat, heuristic, random)?);
    let (mut at_once, mut later) = (Gains::default(), Gains::default());
    for _ in 0..WORLDS {
        if let Some(Ok([step, turn])) =
            worlds.next(random).map(|it| merits_after(&it, option, seat, heuristic))
        {
            at_once.add(&before, &step);
            later.add(&step, &turn);
        }
    }
    Ok(match (&at_once.ranked()[..], later.ranked().first()) {
        ([], None) => "Nothing here gains much at once, and this leaves the best chances for later.".into(),
        ([], Some((then, _))) => format!("After it, you can {then} in this turn."),
        ([(first, most), ..], Some((then, more))) if more > most && first != then => {
            format!("It can {first}, and then you can {then}.")
        }
        ([(first, most), (second, next), ..], _) if *first != WINNING && *next >= most * SECOND_SHARE => {
            format!("It can {first}, and {second}.")
        }
        ([(only, _), ..], _) => format!("It can {only}."),
    })
}

/// What each merit has gained, as a mean over the worlds.
#[derive(Default)]
struct Gains(Merits);

impl Gains {
    fn add(&mut self, before: &Merits, after: &Merits) {
        for (words, worth) in after {
            *self.0.entry(words.clone()).or_default() +=
                (worth - before.get(words).unwrap_or(&0.0)) / WORLDS as f64;
        }
    }

    /// Those that are worth a mention, the greatest first.
    fn ranked(&self) -> Vec<(&str, f64)> {
        let gains = self.0.iter().map(|(words, gain)| (words.as_str(), *gain));
        let mut gains: Vec<_> = gains.filter(|(_, gain)| *gain >= LEAST_GAIN).collect();
        gains.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        gains
    }
}

/// Takes an option and plays on by the scripts' advice. Gives the merits as its step ends, and as its turn does.
fn merits_after(world: &Game, option: usize, seat: Observer, heuristic: &Heuristic) -> Result<[Merits; 2]> {
    let play_on = |game: &mut Game| {
        for _ in 0..LONGEST_TRIAL {
            if game.option_count() == 0 || is_at_a_waymark(game) {
                break;
            }
            game.answer(advice(game, heuristic)?)?;
        }
        if game.ending().is_none() {
            return heuristic.merits(game, seat);
        }
        let has_won = heuristic.gain(game, seat, 0.0)? >= VICTORY;
        Ok(has_won.then(|| (WINNING.into(), VICTORY)).into_iter().collect())
    };
    let (mut game, round) = (world.branch()?, world.read(State::round));
    game.pause_after_this_step();
    game.answer(option)?;
    let after_the_step = play_on(&mut game)?;
    game.run_on()?;
    let after_the_turn = play_on(&mut game)?;
    // What a night or a new deal brings is not this option's doing.
    let is_the_same_round = game.read(State::round) == round;
    Ok([after_the_step.clone(), if is_the_same_round { after_the_turn } else { after_the_step }])
}
