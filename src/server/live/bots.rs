//! Bots' turns and hints. Bots wait a moment after each public event, and those that search do so on a thread of
//! their own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Instant;

use super::letters::{Outcome, outcome_for};
use super::{Event, Live, SocketId};
use crate::bots::BotKind;
use crate::error::{Error, Result};
use crate::lab::STACK_SIZE;
use crate::table::{BotsNeed, Conclusion, Look, Moment, Request, Thought, Updates};

/// Bots that have taken so many turns with no word from a person are going round in circles.
const MOST_TURNS_IN_A_ROW: usize = 5_000;

/// A thought on another thread. It is called off when this is dropped.
pub(super) struct Errand(Arc<AtomicBool>);

impl Drop for Errand {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[derive(Default)]
enum Phase {
    #[default]
    Resting,
    Waiting(Instant),
    Thinking(Moment, #[expect(dead_code, reason = "it is kept for its drop")] Errand),
    Stopped(String),
}

#[derive(Default)]
pub(super) struct Pacing {
    phase: Phase,
    turns_in_a_row: usize,
}

impl Pacing {
    pub fn due(&self) -> Option<Instant> {
        if let Phase::Waiting(due) = self.phase { Some(due) } else { None }
    }

    pub fn is_at_rest(&self) -> bool {
        matches!(self.phase, Phase::Resting | Phase::Stopped(_))
    }

    pub fn trouble(&self) -> Option<String> {
        if let Phase::Stopped(why) = &self.phase { Some(why.clone()) } else { None }
    }
}

impl Live {
    /// To be called whenever a person or the clock may have moved the game.
    pub(super) fn rouse_the_bots(&mut self) {
        self.pacing.turns_in_a_row = 0;
        match self.pacing.phase {
            Phase::Waiting(_) => {}
            Phase::Thinking(moment, _) if self.table.is_now(moment) => {}
            _ if self.table.due_bot().is_some() => self.pacing.phase = self.pause(),
            _ => self.pacing.phase = Phase::Resting,
        }
    }

    fn pause(&self) -> Phase {
        Phase::Waiting(Instant::now() + self.hall.config.pace)
    }

    pub(super) fn play_bots(&mut self, conclusion: Option<Conclusion>) -> Result<()> {
        let (updates, need) = self.table.play_bots(conclusion);
        self.pacing.turns_in_a_row += 1;
        self.pacing.phase = match need {
            BotsNeed::Nothing => Phase::Resting,
            BotsNeed::Repair(fault) => Phase::Stopped(format!("The bots have stopped. {fault}")),
            _ if self.pacing.turns_in_a_row >= MOST_TURNS_IN_A_ROW => {
                Phase::Stopped("The bots have stopped, since their turn seems to have no end.".into())
            }
            BotsNeed::Pause => self.pause(),
            BotsNeed::Thought(thought) => {
                let moment = thought.moment();
                let errand = self.think(*thought, Event::BotHasThought);
                errand.map_or_else(
                    |error| Phase::Stopped(error.to_string()),
                    |errand| Phase::Thinking(moment, errand),
                )
            }
        };
        self.publish(updates, None)
    }

    fn think(
        &self,
        thought: Thought,
        tell: impl FnOnce(Conclusion) -> Event + Send + 'static,
    ) -> Result<Errand> {
        let (is_called_off, hall, save) =
            (Arc::new(AtomicBool::new(false)), self.hall.clone(), self.path.clone());
        let errand = Errand(is_called_off.clone());
        let think = move || {
            if let Some(conclusion) = thought.think(&|| is_called_off.load(Ordering::Relaxed)) {
                hall.tell(&save, tell(conclusion));
            }
        };
        let started = thread::Builder::new().stack_size(STACK_SIZE).spawn(think);
        started.map(|_| errand).map_err(|error| Error::new(format!("A bot cannot begin to think: {error}.")))
    }

    pub(super) fn hint(
        &mut self,
        nth: usize,
        (socket, id): (SocketId, Option<u32>),
        kind: Option<BotKind>,
    ) -> Outcome {
        if self.screens[nth].hint.is_some() {
            return Err(Error::new("A hint for this seat is being worked out already.").into());
        }
        let Some(thought) = self.table.slow_hint(self.screens[nth].chair, kind) else {
            return self.request(nth, Request::Look(Look::Hint(kind)));
        };
        let asked_under = self.screens[nth].standing.token.clone();
        let errand =
            self.think(thought, move |conclusion| Event::HintIsReady(socket, id, asked_under, conclusion))?;
        self.screens[nth].hint = Some((socket, errand));
        Ok((Updates::new(), None))
    }

    pub(super) fn give_hint(
        &mut self,
        socket: SocketId,
        id: Option<u32>,
        asked_under: &str,
        conclusion: Conclusion,
    ) -> Result<()> {
        let Some(nth) = self.screen_of(socket) else { return Ok(()) };
        let screen = &mut self.screens[nth];
        screen.hint = None;
        // A shared screen may have been passed on in the meantime.
        let outcome = if screen.standing.token == asked_under {
            outcome_for(screen.chair, self.table.give_hint(screen.chair, conclusion))
        } else {
            Err(Error::new("The game has moved on since the hint was asked for.").into())
        };
        self.conclude(socket, id, outcome)
    }
}
