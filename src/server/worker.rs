//! A thread that plays tables. Tables of the same built-in contract share one, and with it their VMs, which are most of
//! a table's memory. A table that runs any other script has one to itself, so that its faults hold up no other.

use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, ThreadId};
use std::time::Instant;

use super::hall::Hall;
use super::live::{Event, Live};
use super::roster::{Role, Roster};
use super::wire::Reply;
use crate::error::{Error, Result};
use crate::lab::STACK_SIZE;
use crate::save::Save;

/// Its thread ends when the last of these is dropped.
#[derive(Clone)]
pub struct Worker {
    pub thread: ThreadId,
    events: Sender<(PathBuf, Event)>,
    /// The built-in contract that its tables play, if they share it.
    pub kin: Option<String>,
}

impl Worker {
    pub fn start(hall: &Arc<Hall>, kin: Option<String>) -> Result<Self> {
        let (events, inbox) = mpsc::channel();
        let (hall, own_kin) = (hall.clone(), kin.clone());
        let run = move || Tables { hall, kin: own_kin, tables: HashMap::new() }.run(&inbox);
        let started = thread::Builder::new().stack_size(STACK_SIZE).spawn(run);
        let started =
            started.map_err(|error| Error::new(format!("The table cannot be started: {error}.")))?;
        Ok(Self { thread: started.thread().id(), events, kin })
    }

    pub fn send(&self, save: &Path, event: Event) {
        drop(self.events.send((save.into(), event)));
    }
}

struct Tables {
    hall: Arc<Hall>,
    kin: Option<String>,
    tables: HashMap<PathBuf, Live>,
}

/// A referee can run any line of Lua.
fn kin_of(save: &Path) -> Option<String> {
    Roster::beside(save).ok().filter(|roster| roster.key_of(&Role::Referee).is_none())?;
    Save::built_in_contract(save)
}

fn turn_away(event: Event, save: &Path, error: &Error) {
    let Event::Arrive(visitor, _) = event else { return };
    let is_host = |roster: Roster| roster.role_of(&visitor.greeting.key) == Some(&Role::Host);
    // The cause may name the host's files, or quote a rule that holds a secret.
    let words = "The table cannot be opened. The host's page says why.";
    let error = if Roster::beside(save).is_ok_and(is_host) { error.clone() } else { Error::new(words) };
    drop(visitor.outbox.try_send(Reply::from(error).alone().into()));
}

impl Tables {
    fn run(mut self, inbox: &Receiver<(PathBuf, Event)>) {
        loop {
            let received = match self.tables.values().filter_map(Live::due).min() {
                Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            match received {
                Ok((save, event)) => self.guarded(&save, |tables| tables.take_in(&save, event)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            // One table at a time, so that requests do not wait for all the bots.
            let due = self.tables.iter().filter_map(|(save, live)| Some((live.due()?, save))).min();
            if let Some((_, save)) = due.filter(|(due, _)| *due <= Instant::now()) {
                let save = save.clone();
                self.guarded(&save, |tables| tables.play(&save, None));
            }
        }
    }

    /// If a table cannot go on, its sockets close, and whoever comes back finds it as its save has it.
    fn guarded(&mut self, save: &Path, work: impl FnOnce(&mut Self)) {
        drop(panic::catch_unwind(AssertUnwindSafe(|| work(self))));
        if !self.tables.contains_key(save) {
            self.hall.retire(save, thread::current().id());
        }
    }

    fn take_in(&mut self, save: &Path, event: Event) {
        if self.tables.contains_key(save) {
            return self.play(save, Some(event));
        }
        let is_here = self.hall.is_at(save, thread::current().id());
        if !matches!(event, Event::Wake | Event::Arrive(..) | Event::MoveIn(_)) {
            return if is_here { drop(event) } else { self.hall.tell(save, event) };
        }
        if !is_here {
            return drop(self.hall.send(save, event));
        }
        // A table comes to a worker of its own first, which finds out whether it can share one.
        if let Some(kin) = self.kin.is_none().then(|| kin_of(save)).flatten() {
            return drop(self.hall.rehouse(save, Some(kin), event));
        }
        match Live::load(&self.hall, save, self.tables.values().next()) {
            Ok(live) => {
                self.tables.insert(save.into(), live);
                self.play(save, Some(event));
            }
            Err(error) => turn_away(event, save, &error),
        }
    }

    fn play(&mut self, save: &Path, event: Option<Event>) {
        let Some(mut live) = self.tables.remove(save) else { return };
        match live.play(event) {
            Err(error) => live.give_up(&error),
            Ok(()) if live.is_idle() => drop(live.close()),
            Ok(()) if self.kin.is_some() && live.must_be_alone() => {
                drop(self.hall.rehouse(save, None, Event::MoveIn(live.close())));
            }
            Ok(()) => drop(self.tables.insert(save.into(), live)),
        }
    }
}
