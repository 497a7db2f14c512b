//! The positions of this round at which bots take stock.
//!
//! A bot's study and its plan are worked out from these, and not from when the bot happened to be asked. So it
//! chooses alike whether it has played the whole game or has just sat down.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Handle, Name, SeatId, State, Value};

/// After so many in one round the list starts again, so that catching up stays cheap.
const MOST_KEPT: usize = 64;

/// The first prompt of a turn. Before the first round, every prompt is one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Waymark {
    pub state: State,
    pub seat: SeatId,
    /// The kind of its prompt.
    pub kind: Name,
    /// None if the answers alone would not lead to it again.
    pub way_there: Option<WayThere>,
}

/// The start of a step, and the position of each option taken since.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct WayThere {
    pub start: State,
    pub answers: Vec<usize>,
}

/// No rule can read them, and no save holds them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Waymarks {
    /// Newest first.
    pub kept: rpds::List<Rc<Waymark>>,
    /// Who has answered since the newest, with the position of the option taken. Newest first.
    pub answers: rpds::List<(SeatId, usize)>,
    round: u64,
    /// Whose turn it was at the last prompt. Between turns, that is whoever was asked. None once that turn is over.
    turn: Option<Handle>,
    pub answers_this_turn: usize,
    pub answers_this_round: usize,
}

impl Waymarks {
    /// For those that have been read from bytes.
    pub fn with_room_for_disclosures(self) -> Self {
        let with_room = |waymark: &Rc<Waymark>| {
            let mut waymark = Waymark::clone(waymark);
            waymark.state.make_room_for_disclosures();
            waymark.way_there.iter_mut().for_each(|way| way.start.make_room_for_disclosures());
            Rc::new(waymark)
        };
        Self { kept: self.kept.iter().map(with_room).collect(), ..self }
    }
}

impl State {
    fn active_handle(&self) -> Option<Handle> {
        if let Value::Handle(active) = self.values.named("active")? { Some(*active) } else { None }
    }

    /// Notes that a step begins. Nobody need be asked between two turns of one player.
    pub fn note_step(&mut self) {
        let active = self.active_handle();
        self.waymarks.turn.take_if(|turn| !matches!(turn, Handle::Seat(_)) && Some(*turn) != active);
    }

    /// Notes that a seat is asked. Returns whether this prompt is a waymark.
    pub fn note_prompt(&mut self, seat: SeatId) -> bool {
        let (round, turn) = (self.round(), Some(self.active_handle().unwrap_or(seat.into())));
        let marks = &mut self.waymarks;
        if marks.round != round {
            *marks = Waymarks { round, turn, ..Waymarks::default() };
        } else if marks.turn != turn {
            (marks.turn, marks.answers_this_turn) = (turn, 0);
        } else if round > 0 {
            return false;
        }
        marks.answers = rpds::List::new();
        true
    }

    pub fn note_answer(&mut self, seat: SeatId, position: usize) {
        let marks = &mut self.waymarks;
        marks.answers.push_front_mut((seat, position));
        marks.answers_this_turn += 1;
        marks.answers_this_round += 1;
    }

    pub fn keep_waymark(&mut self, seat: SeatId, kind: Name, way_there: Option<WayThere>) {
        let bare =
            |state: &Self| Self { log: rpds::List::new(), waymarks: Waymarks::default(), ..state.clone() };
        let way_there = way_there.map(|way| WayThere { start: bare(&way.start), ..way });
        let waymark = Waymark { state: bare(self), seat, kind, way_there };
        if self.waymarks.kept.len() >= MOST_KEPT {
            self.waymarks.kept = rpds::List::new();
        }
        self.waymarks.kept.push_front_mut(Rc::new(waymark));
    }
}
