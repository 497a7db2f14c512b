//! Following a game's log, at a cost that does not grow with its length.

use crate::state::{LogLine, Observer};
use crate::{Game, Result};

/// One reader's copy of a game's log, in words.
#[derive(Clone, Default)]
pub struct LogReader {
    pub(crate) lines: Vec<String>,
    /// Where each of the lines stands in the whole log.
    positions: Vec<usize>,
    viewer: Option<Observer>,
    read: rpds::List<LogLine>,
    notes: Vec<(usize, String)>,
}

/// How many of their oldest lines two logs share. Undo and play keep those very lines, so no words are compared.
fn shared_length(one: &rpds::List<LogLine>, other: &rpds::List<LogLine>) -> usize {
    let length = one.len().min(other.len());
    let pairs = one.iter().skip(one.len() - length).zip(other.iter().skip(other.len() - length));
    length - pairs.take_while(|(one, other)| !std::ptr::eq(*one, *other)).count()
}

impl LogReader {
    /// The lines, oldest first.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// Brings the lines up to date for a seat, or, given none, the referee. Returns how many at the end are new.
    pub fn catch_up(&mut self, game: &Game, seat: Option<&str>) -> Result<usize> {
        let (viewer, log) = (game.viewer(seat)?, game.read(|state| state.log.clone()));
        let is_the_same_view = viewer == self.viewer && game.notes() == self.notes;
        let shared = if is_the_same_view { shared_length(&self.read, &log) } else { 0 };
        let kept = self.positions.partition_point(|position| *position < shared);
        let stale = self.lines.split_off(kept);
        self.positions.truncate(kept);

        let mut fresh: Vec<_> =
            game.notes().iter().filter(|(position, _)| *position >= shared).cloned().collect();
        game.read(|state| {
            let lines = state.lines_for(viewer, shared).into_iter();
            fresh.extend(lines.map(|(position, line)| (position, state.sentence(line))));
        });
        fresh.sort_by_key(|(position, _)| *position);
        let unread =
            fresh.len() - fresh.iter().zip(&stale).take_while(|((_, now), then)| now == *then).count();
        for (position, line) in fresh {
            self.positions.push(position);
            self.lines.push(line);
        }
        (self.viewer, self.read, self.notes) = (viewer, log, game.notes().to_vec());
        Ok(unread)
    }
}
