//! Waivers: letting chances to react go by in advance. Everyone is told, since an answer that came at once would
//! otherwise show that there was no choice.

use serde::Serialize;

use super::{ChairId, Table};
use crate::error::Result;

/// For how long a seat is not asked to react.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Waiver {
    /// Until it is asked anything else, after another seat has been.
    UntilTurn,
    /// Until it says otherwise.
    Always,
}

pub(super) struct Waiving {
    waiver: Waiver,
    has_waited: bool,
}

impl Table {
    pub(super) fn waiver_of(&self, seat: &String) -> Option<Waiver> {
        self.waivers.get(seat).map(|it| it.waiver)
    }

    pub(super) fn waive(&mut self, chair: ChairId, waiver: Option<Waiver>) {
        for seat in self.sitter(chair).known_seats().to_vec() {
            if self.waiver_of(&seat) == waiver {
                continue;
            }
            self.game.note(&match waiver {
                Some(Waiver::UntilTurn) => format!("The seat {seat} waives its reactions until its turn."),
                Some(Waiver::Always) => format!("The seat {seat} waives its reactions from now on."),
                None => format!("The seat {seat} is asked to react again."),
            });
            match waiver {
                Some(waiver) => self.waivers.insert(seat, Waiving { waiver, has_waited: false }),
                None => self.waivers.remove(&seat),
            };
        }
    }

    /// The answer that a waiver gives for the seat that is asked, if one does. It ends those whose time has come.
    pub(super) fn waived_answer(&mut self) -> Result<Option<(String, String)>> {
        let awaited = if self.waivers.is_empty() { Vec::new() } else { self.awaited() };
        for (seat, waiving) in &mut self.waivers {
            waiving.has_waited |= !awaited.contains(seat);
        }
        for seat in awaited {
            let Some(&Waiving { waiver, has_waited }) = self.waivers.get(&seat) else { continue };
            if let Some(id) = self.prompt_of(&seat)?.and_then(|prompt| prompt.waive) {
                return Ok(Some((seat, id)));
            }
            if waiver == Waiver::UntilTurn && has_waited {
                self.waivers.remove(&seat);
            }
        }
        Ok(None)
    }
}
