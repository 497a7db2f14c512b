//! A table in play. Each has a thread of its own, so that a script that runs long holds up no other.

mod afterwards;
mod bots;
mod chat;
mod company;
mod letters;
mod rules;
mod scene_news;
mod screens;
mod seats;

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;

use tokio::sync::oneshot;

use self::bots::Pacing;
use self::rules::Watch;
pub use self::scene_news::SceneNews;
use self::screens::Screen;
use super::hall::Hall;
use super::limits;
use super::roster::{Entry, Role, Roster};
use super::socket::Outbox;
use super::wire::{Greeting, Letter, Reply};
use crate::error::{Error, Result};
use crate::front::Change;
use crate::save::{Replay, Resumed, Save};
use crate::table::{Conclusion, Seating, Settings, Table, Updates};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SocketId(pub u64);

pub struct Visitor {
    pub id: SocketId,
    pub greeting: Greeting,
    pub outbox: Outbox,
}

/// Its socket reads on once this is dropped.
type Done = oneshot::Sender<()>;

pub enum Event {
    /// Only has the table loaded.
    Wake,
    Arrive(Visitor, Done),
    Letter(SocketId, Letter, Done),
    Leave(SocketId),
    Files(Arc<[Change]>),
    BotHasThought(Conclusion),
    /// With the id and the token of the request.
    HintIsReady(SocketId, Option<u32>, String, Conclusion),
}

struct Live {
    hall: Arc<Hall>,
    path: PathBuf,
    /// For the threads that think for this table.
    own_events: Sender<Event>,
    table: Table,
    save: Save,
    roster: Roster,
    screens: Vec<Screen>,
    pacing: Pacing,
    watch: Watch,
    replay: Option<Replay>,
    /// What the host should know of the save.
    notices: Vec<String>,
    started: Instant,
    last_visit: Instant,
}

/// Plays a table for as long as anyone is at it. If it cannot go on, its sockets close, and whoever comes back finds it
/// as its save has it.
pub fn run(hall: &Arc<Hall>, path: &Path, own_events: &Sender<Event>, events: &Receiver<Event>) {
    while let Some(event) = hall.retire(path, events) {
        if !matches!(event, Event::Wake | Event::Arrive(..)) {
            continue;
        }
        drop(panic::catch_unwind(AssertUnwindSafe(|| match Live::load(hall, path, own_events) {
            Ok(live) => live.play(event, events),
            Err(error) => turn_away(event, path, &error),
        })));
    }
}

fn turn_away(event: Event, path: &Path, error: &Error) {
    let Event::Arrive(visitor, _) = event else { return };
    let is_host = |roster: Roster| roster.role_of(&visitor.greeting.key) == Some(&Role::Host);
    // The cause may name the host's files, or quote a rule that holds a secret.
    let words = "The table cannot be opened. The host's page says why.";
    let error = if Roster::beside(path).is_ok_and(is_host) { error.clone() } else { Error::new(words) };
    drop(visitor.outbox.try_send(Reply::from(error).alone().into()));
}

impl Live {
    fn load(hall: &Arc<Hall>, path: &Path, own_events: &Sender<Event>) -> Result<Self> {
        let Resumed { game, save, stored } = Save::resume(path)?;
        let (seating, settings) =
            (Seating::stored(&game, &stored), Settings { bot_answers: 0, ..Settings::default() });
        let mut live = Self {
            hall: hall.clone(),
            path: path.into(),
            own_events: own_events.clone(),
            table: Table::resume(game, &stored, seating, settings),
            save,
            roster: Roster::beside(path)?,
            screens: Vec::new(),
            pacing: Pacing::default(),
            watch: Watch::default(),
            replay: None,
            notices: stored.notices,
            started: Instant::now(),
            last_visit: Instant::now(),
        };
        live.drop_keys_of_bots_seats()?;
        live.begin_to_watch();
        live.rouse_the_bots();
        Ok(live)
    }

    fn play(mut self, first: Event, events: &Receiver<Event>) {
        let mut event = Some(first);
        loop {
            if let Err(error) =
                event.map_or(Ok(()), |event| self.handle(event)).and_then(|()| self.do_what_is_due())
            {
                return self.give_up(&error);
            }
            let idle = (self.screens.iter().all(|it| it.sockets.is_empty()) && self.pacing.is_at_rest())
                .then(|| self.last_visit + limits::IDLE);
            if idle.is_some_and(|idle| idle <= Instant::now()) {
                return drop(self.save.close(self.table.take_records(), self.table.game()));
            }
            let deadline = self.table.next_deadline().map(|deadline| self.started + deadline);
            event = match [idle, deadline, self.pacing.due(), self.watch.due()].into_iter().flatten().min() {
                Some(due) => events.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
                None => events.recv().ok(),
            };
        }
    }

    fn handle(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Wake => Ok(()),
            Event::Arrive(visitor, _done) => self.welcome(visitor),
            Event::Letter(socket, letter, _done) => self.answer(socket, letter),
            Event::Leave(socket) => self.see_off(socket),
            Event::Files(changes) => {
                self.watch.take_in(&changes);
                Ok(())
            }
            Event::BotHasThought(conclusion) => self.play_bots(Some(conclusion)),
            Event::HintIsReady(socket, id, token, conclusion) => {
                self.give_hint(socket, id, &token, conclusion)
            }
        }
    }

    fn do_what_is_due(&mut self) -> Result<()> {
        let is_due = |due: Option<Instant>| due.is_some_and(|due| due <= Instant::now());
        if is_due(self.watch.due()) {
            self.take_up_the_files()?;
        }
        if is_due(self.pacing.due()) {
            self.play_bots(None)?;
        }
        let updates = self.table.tick(self.started.elapsed());
        if !updates.is_empty() {
            self.publish(updates, None)?;
            self.rouse_the_bots();
        }
        Ok(())
    }

    /// Nothing goes out before it is in the save.
    fn publish(&mut self, updates: Updates, reply: Option<(SocketId, Reply)>) -> Result<()> {
        let records = self.table.take_records();
        if records.has_changes() {
            self.replay = None;
        }
        self.save.write(records, self.table.game())?;
        self.notices.extend(self.save.take_notices());
        let is_over = self.table.game().ending().is_some();
        if is_over != self.roster.is_over {
            self.roster.record(vec![Entry::Over(is_over)])?;
        }
        self.deliver(updates, reply);
        Ok(())
    }
}
