//! A line of play: the answers that a team means to give.

use crate::error::{Error, Result};
use crate::game::Game;
use crate::state::{Audience, Name, SeatId};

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
