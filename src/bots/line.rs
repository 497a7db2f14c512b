//! A line of play: the answers that a team means to give.

use super::greedy::advice;
use super::heuristic::Heuristic;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::state::{Audience, Name, SeatId};

/// In answers, everyone's counted.
pub(super) const LONGEST_LINE: usize = 150;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Move {
    pub seat: SeatId,
    pub id: Name,
    /// Where it stood on its menu. In another world it may stand elsewhere.
    pub position: usize,
    pub is_at_a_waymark: bool,
}

impl Move {
    /// The move of taking an option at a game's prompt.
    pub fn at(game: &Game, position: usize) -> Result<Self> {
        let seat = game.asked_seat().ok_or_else(|| Error::new("The game is over."))?;
        let id = game.id_at(position)?.as_str().into();
        Ok(Self { seat, id, position, is_at_a_waymark: is_at_a_waymark(game) })
    }

    /// Its position at a game's prompt, if it can be made there.
    pub fn position_in(&self, game: &Game) -> Result<Option<usize>> {
        if game.asked_seat() != Some(self.seat) {
            return Ok(None);
        }
        Ok(game.menu()?.and_then(|menu| menu.position(&self.id)))
    }
}

pub(super) fn is_at_a_waymark(game: &Game) -> bool {
    game.read(|state| state.waymarks.answers.is_empty())
}

/// The seats of the team that is asked.
pub(super) fn asked_team(game: &Game) -> Audience {
    game.read(|state| {
        let team = game.asked_seat().map(|seat| &state.seats[seat].team);
        let mates = state.seats.iter().filter(|(_, seat)| Some(&seat.team) == team);
        mates.fold(Audience::NOBODY, |all, (mate, _)| all.union(mate.into()))
    })
}

/// A line that a bot has settled on.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub line: Vec<Move>,
    /// It won in every world that it was tried in.
    pub wins: bool,
}

impl Plan {
    /// What is left of it once its first seat's next turn begins.
    pub fn next_turn(&self) -> Option<&[Move]> {
        let seat = self.line.first()?.seat;
        let start = self.line.iter().skip(1).position(|it| it.seat == seat && it.is_at_a_waymark)?;
        Some(&self.line[start + 1..])
    }

    /// What is left of a plan that was made at the game's latest waymark, if its seat has kept to it so far.
    pub fn rest_in(&self, game: &Game) -> Option<&[Move]> {
        let seat = self.line.first()?.seat;
        let mut given: Vec<_> = game.read(|state| {
            state
                .waymarks
                .answers
                .iter()
                .filter(|(by, _)| *by == seat)
                .map(|(_, position)| *position)
                .collect()
        });
        given.reverse();
        let this_turn = self.line.iter().enumerate().take_while(|(nth, it)| *nth == 0 || !it.is_at_a_waymark);
        let mut own = this_turn.filter(|(_, it)| it.seat == seat);
        let has_kept_to_it =
            given.iter().all(|position| own.next().is_some_and(|(_, it)| it.position == *position));
        own.next().filter(|_| has_kept_to_it).map(|(nth, _)| &self.line[nth..])
    }
}

/// Takes a line's next move, if it can be made now. One that begins a turn waits for it. Any other ends the line.
pub(super) fn next_of(line: &mut &[Move], game: &Game) -> Result<Option<usize>> {
    let Some(next) = line.first() else { return Ok(None) };
    let position = next.position_in(game)?;
    if position.is_some() {
        *line = &line[1..];
    } else if !next.is_at_a_waymark || is_at_a_waymark(game) && game.asked_seat() == Some(next.seat) {
        *line = &[];
    }
    Ok(position)
}

/// Plays a team's line, and the scripts' advice wherever the line has no move. It stops once the line is over and its first
/// seat is asked again. `watch` is shown each of the line's moves before it is made.
pub(super) fn play_along(
    game: &mut Game,
    mut line: &[Move],
    heuristic: &Heuristic,
    mut watch: impl FnMut(&Game, usize) -> Result<()>,
) -> Result<()> {
    let (seat, team) = (game.asked(), asked_team(game));
    for _ in 0..LONGEST_LINE {
        let Some(asked) = game.asked().filter(|asked| !line.is_empty() || Some(*asked) != seat) else {
            break;
        };
        let planned = if team.includes(asked) { next_of(&mut line, game)? } else { None };
        planned.map(|answer| watch(game, answer)).transpose()?;
        game.answer(planned.map_or_else(|| advice(game, heuristic), Ok)?)?;
    }
    Ok(())
}
