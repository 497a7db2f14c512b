//! What has happened and what is to come: the ledger, the agenda and the ending.
//!
//! The lists are persistent, so a state clones in the same time however long the game has run.

use serde::{Deserialize, Serialize};

use super::{Name, SeatId, Value};

/// Public events by kind, newest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Ledger(Vec<(Name, rpds::List<Value>)>);

impl Ledger {
    pub fn record(&mut self, kind: Name, event: Value) {
        match self.0.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, events)) => events.push_front_mut(event),
            None => self.0.push((kind, rpds::List::new().push_front(event))),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Value> {
        self.0.iter().flat_map(|(_, events)| events)
    }

    /// How many events there are of each kind.
    pub fn counts(&self) -> impl Iterator<Item = (&Name, usize)> {
        self.0.iter().map(|(kind, events)| (kind, events.len()))
    }

    pub fn events(&self, kind: Name) -> impl Iterator<Item = &Value> {
        self.0.iter().filter(move |(known, _)| *known == kind).flat_map(|(_, events)| events)
    }
}

/// A step that waits its turn: a name and plain arguments, so that it outlives the scripts that made it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Task {
    pub step: Name,
    pub arguments: Value,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Agenda {
    waiting: rpds::List<Task>,
    /// Added by the open step. They run next, in the order given.
    added: Vec<Task>,
}

impl Agenda {
    pub fn add(&mut self, task: Task) {
        self.added.push(task);
    }

    /// Moves the open step's additions to the front of the queue.
    pub fn settle(&mut self) {
        while let Some(task) = self.added.pop() {
            self.waiting.push_front_mut(task);
        }
    }

    pub fn take_next(&mut self) -> Option<Task> {
        self.settle();
        let next = self.waiting.first().cloned();
        self.waiting.drop_first_mut();
        next
    }

    /// In the order in which they will run.
    pub fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.added.iter().chain(&self.waiting)
    }

    pub fn len(&self) -> usize {
        self.added.len() + self.waiting.len()
    }

    pub fn skip(&mut self, tasks: usize) {
        (0..tasks.min(self.len())).for_each(|_| drop(self.take_next()));
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Ending {
    pub winners: Vec<SeatId>,
    pub reason: Name,
}
