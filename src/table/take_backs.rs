//! Take-backs. One's own answers go back freely until there is news. Past that, the people whom it affects must agree.

use super::{ChairId, Refusal, RefusalKind, Table};
use crate::error::{Error, Result};
use crate::game::Undo;
use crate::state::Viewer;

/// A take-back that waits for people to agree. It lapses when the game moves.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TakeBack {
    /// The seat that asks for it.
    pub by: String,
    /// The seats that have yet to agree.
    pub waiting_for: Vec<String>,
}

/// How many answers a chair takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Undone {
    chair: ChairId,
    answers: usize,
}

fn past_news(seat: &str) -> String {
    format!("The seat {seat} takes back a choice after seeing what came of it.")
}

/// A note outlasts an undo, so not all that follows the first difference has gone.
fn lines_gone(before: &[String], now: &[String]) -> Vec<String> {
    let same = before.iter().zip(now).take_while(|(one, other)| one == other).count();
    before[same..].iter().filter(|line| !now[same..].contains(line)).cloned().collect()
}

impl Table {
    pub(super) fn undo(&mut self, chair: ChairId, anyway: bool) -> Result<(), Refusal> {
        let sitter = self.sitter(chair);
        let every_seat = || self.game.seats().into_iter().map(|seat| seat.name).collect();
        let seats: Vec<_> = if sitter.is_referee() { every_seat() } else { sitter.known_seats().into() };
        let (front, decisions_only) = (sitter.front.clone(), sitter.habits.skips_lone_options);
        if self.take_back_held(&seats) {
            return Ok(());
        }
        let plan = self
            .game
            .plan_undo(&seats, decisions_only)?
            .ok_or_else(|| Error::new("There is nothing to undo."))?;
        let (undone, others) = (Undone { chair, answers: plan.answers }, self.other_people(chair));
        let Some(by) = front else {
            let note = (!others.is_empty()).then(|| "The referee takes back an answer.".to_owned());
            return Ok(self.go_back(undone, note)?);
        };
        if !plan.crosses_news && self.held.is_empty() {
            return Ok(self.go_back(undone, None)?);
        }
        if !anyway {
            let words = "You have seen something new since. 'undo anyway' goes back, and is logged.";
            let asking =
                "You have seen something new since. 'undo anyway' asks the others whether you may go back.";
            return Err(Refusal::new(
                RefusalKind::CrossesNews,
                if others.is_empty() { words } else { asking },
            ));
        }
        let waiting_for: Vec<_> =
            others.into_iter().filter(|seat| self.is_affected(seat, &by, &plan)).collect();
        if waiting_for.is_empty() {
            return Ok(self.go_back(undone, Some(past_news(&by)))?);
        }
        // With new tokens, nobody can agree to this take-back and mean an earlier one.
        waiting_for.iter().for_each(|seat| self.tokens.use_up(seat));
        self.take_back = Some((TakeBack { by, waiting_for }, undone));
        Ok(())
    }

    /// An opponent loses by what was learnt, and a team mate only if an answer of theirs would go.
    fn is_affected(&self, seat: &String, by: &str, plan: &Undo) -> bool {
        self.team_of(seat) != self.team_of(by)
            || self.game.viewer(seat).is_ok_and(|viewer| viewer.is_in(plan.others))
            || self.held.iter().any(|held| held.seat == *seat)
    }

    pub(super) fn agree(&mut self, chair: ChairId, agrees: bool) -> Result<()> {
        let (seats, name) = (self.sitter(chair).chair.seats().to_vec(), self.sitter(chair).name());
        let has_a_say = |(it, _): &mut (TakeBack, Undone)| {
            it.waiting_for.iter().any(|seat| seats.contains(seat)) || !agrees && seats.contains(&it.by)
        };
        let Some((mut take_back, undone)) = self.take_back.take_if(has_a_say) else {
            return Err(Error::new("No take-back waits for you."));
        };
        take_back.waiting_for.retain(|seat| !seats.contains(seat));
        if !agrees {
            self.tell_everyone(&format!("{name} says no to the take-back."));
        } else if take_back.waiting_for.is_empty() {
            self.go_back(undone, Some(past_news(&take_back.by)))?;
        } else {
            self.take_back = Some((take_back, undone));
        }
        Ok(())
    }

    fn go_back(&mut self, undone: Undone, note: Option<String>) -> Result<()> {
        let on_the_board = self.game.contract().is_companion().then(|| self.game.log(Viewer::Onlooker));
        let mut left = undone.answers;
        while left > 0 {
            let before = self.game.answers();
            self.game.undo()?;
            left = left.saturating_sub(before.saturating_sub(self.game.answers()).max(1));
        }
        if let Some(note) = note {
            let gone = on_the_board.map(|before| lines_gone(&before, &self.game.log(Viewer::Onlooker)));
            self.game.note(&note);
            // Real pieces have to be put back, and what was asked must stay on record.
            if let Some(gone) = gone.filter(|gone| !gone.is_empty()) {
                self.game.note(&format!("Undo this on the real board: {}", gone.join(" ")));
            }
        }
        self.undone.push(undone);
        self.held.clear();
        self.after_upheaval();
        Ok(())
    }

    pub(super) fn redo(&mut self, chair: ChairId) -> Result<()> {
        let last = self.undone.last().filter(|it| it.chair == chair).copied();
        let Some(Undone { answers, .. }) = last else { return Err(Error::new("There is nothing to redo.")) };
        self.game.redo()?;
        self.undone.pop();
        if let Err(fault) = (1..answers).try_for_each(|_| self.game.redo()) {
            self.tell_of_fault(&fault);
        }
        self.after_upheaval();
        Ok(())
    }
}
