//! Chairs: who is at the table, and through whose eyes each sees it.

use std::collections::HashMap;

use super::previews::Preview;
use super::{Action, Refusal, RefusalKind, Standing, Table};
use crate::error::{Error, Result};
use crate::state::Viewer;
use crate::view::LogReader;

/// A place at the table, as one screen has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chair {
    /// One person with these seats.
    Player(Vec<String>),
    /// Several people who pass one screen round. It shows one of their seats at a time.
    Shared(Vec<String>),
    /// Sees what is public, and answers nothing.
    Onlooker,
    /// Sees everything, and may answer for everyone.
    Referee,
}

/// What the table knows a chair by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChairId(u64);

/// What sets a chair apart, besides its seats.
#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    /// It may reload, restart and step.
    pub is_host: bool,
    /// A prompt with one option answers itself, so long as nobody else is there to see how quick that was.
    pub skips_lone_options: bool,
    /// It is told which answers it can give together, in one gesture.
    pub takes_shortcuts: bool,
    /// How much of the scene it is sent.
    pub scenery: Scenery,
}

/// How much of the scene a chair wants. Each part costs time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scenery {
    /// All of it.
    #[default]
    Whole,
    /// All but what is barred.
    WithoutBars,
    /// All but the panels, which it can ask for.
    WithoutPanels,
    /// None of it.
    Nothing,
}

pub(super) struct Sitter {
    pub chair: Chair,
    pub habits: Habits,
    /// The seat that is shown. A shared screen has none until it is first uncovered.
    pub front: Option<String>,
    pub preview: Preview,
    /// The token that the preview began under, and how often the preview has changed since.
    pub preview_token: (String, u64),
    /// By [`Self::log_name`].
    pub logs: HashMap<String, LogReader>,
    pub sent_log: Option<String>,
    pub sent: Option<Standing>,
    pub notices: Vec<String>,
    /// One that it has not been told of yet.
    pub new_fault: Option<Error>,
    /// The last that it was told of, uncensored.
    pub last_fault: Option<Error>,
    /// If the trace is on, the number of answers up to which it has been shown.
    pub traced: Option<usize>,
}

impl Chair {
    /// Its own seats. The referee has none.
    pub fn seats(&self) -> &[String] {
        match self {
            Self::Player(seats) | Self::Shared(seats) => seats,
            Self::Onlooker | Self::Referee => &[],
        }
    }
}

impl Sitter {
    pub fn is_referee(&self) -> bool {
        self.chair == Chair::Referee
    }

    /// The seats whose secrets whoever looks at the screen now may know.
    pub fn known_seats(&self) -> &[String] {
        match &self.chair {
            Chair::Shared(_) => self.front.as_slice(),
            chair => chair.seats(),
        }
    }

    /// Each seat of a shared screen has a log of its own.
    pub fn log_name(&self) -> String {
        self.known_seats().first().cloned().unwrap_or_default()
    }

    /// What the log calls it.
    pub fn name(&self) -> String {
        match &self.front {
            Some(seat) => format!("The seat {seat}"),
            None if self.is_referee() => "The referee".into(),
            None => "The host".into(),
        }
    }

    pub fn forget_what_was_sent(&mut self) {
        (self.sent, self.sent_log) = (None, None);
    }
}

impl Table {
    /// Adds a chair. Its first request brings it all that it knows.
    pub fn sit(&mut self, chair: Chair, habits: Habits) -> Result<ChairId> {
        for seat in chair.seats() {
            self.game.seat_id(seat)?;
            if self.is_a_bot(seat) {
                return Err(Error::new(format!("A bot has the seat {seat}.")));
            }
        }
        if matches!(chair, Chair::Player(_) | Chair::Shared(_)) && chair.seats().is_empty() {
            return Err(Error::new("A player's chair needs a seat."));
        }
        let sitter = Sitter {
            front: if let Chair::Player(seats) = &chair { seats.first().cloned() } else { None },
            chair,
            habits,
            preview: Preview::default(),
            preview_token: Default::default(),
            logs: HashMap::new(),
            sent_log: None,
            sent: None,
            notices: Vec::new(),
            new_fault: None,
            last_fault: None,
            traced: None,
        };
        self.chairs_given += 1;
        self.sitters.insert(ChairId(self.chairs_given), sitter);
        self.rearrange();
        Ok(ChairId(self.chairs_given))
    }

    /// Takes a chair away. Its seats stay a person's, and the game waits for them.
    pub fn stand_up(&mut self, chair: ChairId) {
        self.sitters.remove(&chair);
        self.rearrange();
    }

    /// Who sits where decides whether seats are asked at once, but changes no prompt, and so no token.
    pub(super) fn rearrange(&mut self) {
        self.refresh_lanes();
        self.tokens.marks = self.marks();
    }

    pub(super) fn sitter(&self, chair: ChairId) -> &Sitter {
        &self.sitters[&chair]
    }

    pub(super) fn sitter_mut(&mut self, chair: ChairId) -> &mut Sitter {
        self.sitters.get_mut(&chair).expect("`handle` has found the chair")
    }

    pub(super) fn is_a_bot(&self, seat: &String) -> bool {
        !self.seating.are_bots_idle && !self.seating.people.contains(seat)
    }

    /// Through whose eyes a chair sees the game.
    pub(super) fn viewer_of(&self, chair: ChairId) -> Viewer {
        let sitter = self.sitter(chair);
        let seat = sitter.front.as_ref().and_then(|seat| self.game.viewer(seat).ok());
        if sitter.is_referee() { Viewer::Referee } else { seat.unwrap_or(Viewer::Onlooker) }
    }

    /// The seat that a chair answers for now, whether or not it is asked.
    pub(super) fn answering_seat(&self, chair: ChairId) -> Option<String> {
        let sitter = self.sitter(chair);
        if sitter.is_referee() { self.awaited().into_iter().next() } else { sitter.front.clone() }
    }

    /// The seats of people other than those in this chair.
    pub(super) fn other_people(&self, chair: ChairId) -> Vec<String> {
        let sitter = self.sitter(chair);
        let is_taken = |seat: &String| self.sitters.values().any(|other| other.chair.seats().contains(seat));
        let is_other = |seat: &&String| {
            if sitter.is_referee() { is_taken(seat) } else { !sitter.chair.seats().contains(seat) }
        };
        self.seating.people.iter().filter(is_other).cloned().collect()
    }

    pub(super) fn team_of(&self, seat: &str) -> Option<String> {
        self.game.seats().into_iter().find(|it| it.name == seat).map(|it| it.team)
    }

    /// Refuses what a chair may never do, whatever the position.
    pub(super) fn check_power(&self, chair: ChairId, action: &Action) -> Result<(), Refusal> {
        let sitter = self.sitter(chair);
        let refusal = match action {
            _ if self.settings.is_a_replay => "A replay cannot be changed.",
            Action::Overrule(_) if sitter.is_referee() => return Ok(()),
            Action::Overrule(_) => "Only the referee can overrule. Resume the game with --referee.",
            Action::Reload(_)
            | Action::Restart
            | Action::HandOver(_)
            | Action::Step
            | Action::Go
            | Action::ShowFault => {
                if sitter.habits.is_host {
                    return Ok(());
                }
                "Only the host can do that."
            }
            Action::Waive(_) if sitter.is_referee() => "The referee has no reactions to waive.",
            _ if sitter.chair == Chair::Onlooker => "An onlooker has no seat.",
            _ if sitter.front.is_none() && !sitter.is_referee() => "The screen is still covered.",
            _ => return Ok(()),
        };
        Err(Refusal::new(RefusalKind::Forbidden, refusal))
    }

    pub(super) fn uncover(&mut self, chair: ChairId) -> Result<()> {
        let Chair::Shared(seats) = &self.sitter(chair).chair else {
            return Err(Error::new("Only a shared screen has a cover."));
        };
        let (awaited, front) = (self.awaited(), self.sitter(chair).front.as_ref());
        let asked = front.into_iter().chain(seats).find(|seat| awaited.contains(seat));
        let seat = asked.or(front).unwrap_or(&seats[0]).clone();
        self.sitter_mut(chair).front = Some(seat);
        Ok(())
    }

    /// Has each chair show the one of its seats that is asked. A shared screen does so only for a team mate who knows
    /// just as much.
    pub(super) fn follow_the_asked(&mut self) -> Result<()> {
        let awaited = self.awaited();
        for chair in self.sitters.keys().copied().collect::<Vec<_>>() {
            let sitter = self.sitter(chair);
            let Some(front) = sitter.front.as_ref().filter(|front| !awaited.contains(front)) else {
                continue;
            };
            let Some(asked) = sitter.chair.seats().iter().find(|seat| awaited.contains(seat)) else {
                continue;
            };
            let view = |seat| self.game.view_as(self.game.viewer(seat)?);
            if matches!(sitter.chair, Chair::Player(_))
                || self.team_of(front) == self.team_of(asked) && view(front)? == view(asked)?
            {
                self.sitter_mut(chair).front = Some(asked.clone());
            }
        }
        Ok(())
    }
}
