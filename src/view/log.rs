//! Following a game's log, at a cost that does not grow with its length.

use serde::Serialize;

use crate::game::Game;
use crate::state::{Handle, LogLine, Name, Value, Viewer, Word};

/// One line of a reader's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LogEntry {
    /// From 1. It counts only the lines that this reader sees.
    pub number: usize,
    /// The whole line.
    pub text: String,
    /// The same, cut where it names a thing.
    pub parts: Vec<LogPart>,
    /// The piece or seat whose turn it was.
    pub actor: Option<String>,
    /// It is 0 during setup.
    pub round: u64,
    /// It goes up by one whenever the actor or the round changes.
    pub turn: usize,
}

/// Some words of a line, and the thing that they name, if any.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LogPart {
    /// The words.
    pub text: String,
    /// The number of a place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<u32>,
    /// The id of a piece that has a name of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub piece: Option<String>,
    /// The kind of any other piece.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// The name of a card.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<String>,
}

/// How a reader's log has changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LogNews {
    /// How many of the earlier lines still stand.
    pub kept: usize,
    /// The lines that follow them.
    pub lines: Vec<LogEntry>,
}

/// One reader's copy of a game's log.
#[derive(Default)]
pub struct LogReader {
    entries: Vec<LogEntry>,
    /// Where each of them stands in the whole log.
    positions: Vec<usize>,
    read: rpds::List<LogLine>,
    notes: Vec<(usize, String)>,
}

/// How many of their oldest lines two logs share. Undo and play keep those very lines, so no words are compared.
fn shared_length(one: &rpds::List<LogLine>, other: &rpds::List<LogLine>) -> usize {
    let length = one.len().min(other.len());
    let pairs = one.iter().skip(one.len() - length).zip(other.iter().skip(other.len() - length));
    length - pairs.take_while(|(one, other)| !std::ptr::eq(*one, *other)).count()
}

fn part((text, word): (String, Option<&Word>)) -> LogPart {
    let part = LogPart { text, ..LogPart::default() };
    match word {
        Some(Word::Plain(Value::Handle(Handle::Place(place)))) => {
            LogPart { place: Some(place.number()), ..part }
        }
        Some(Word::NamedPiece(_, key)) => LogPart { piece: Some(key.to_string()), ..part },
        Some(Word::Kind(kind)) => LogPart { kind: Some(kind.to_string()), ..part },
        Some(Word::NamedCard(name)) => LogPart { card: Some(name.to_string()), ..part },
        _ => part,
    }
}

impl LogReader {
    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// The whole log, as news to someone who has none of it.
    pub fn whole(&self) -> LogNews {
        LogNews { kept: 0, lines: self.entries.clone() }
    }

    /// The public lines that have come since a reader last caught up.
    pub(crate) fn public_since(game: &Game, reader: Option<&Self>) -> Vec<LogEntry> {
        let mut public = Self::default();
        public.catch_up(game, &[Viewer::Onlooker]);
        let seen = reader.map_or(0, |reader| shared_length(&reader.read, &public.read));
        public.entries.split_off(public.positions.partition_point(|position| *position < seen))
    }

    /// Brings the copy up to date with the lines that any of these viewers may read. They must be the same each time.
    pub fn catch_up(&mut self, game: &Game, viewers: &[Viewer]) -> LogNews {
        let log = game.read(|state| state.log.clone());
        let shared = if game.notes() == self.notes { shared_length(&self.read, &log) } else { 0 };
        let untouched = self.positions.partition_point(|position| *position < shared);
        let stale = self.entries.split_off(untouched);
        self.positions.truncate(untouched);

        let mut notes = game.notes().iter().filter(|(position, _)| *position >= shared).peekable();
        game.read(|state| {
            for (position, line) in state.lines_for(Viewer::Referee, shared) {
                while let Some(note) = notes.next_if(|(before, _)| *before <= position) {
                    self.add_note(note);
                }
                if viewers.iter().any(|viewer| viewer.is_in(line.seen_by)) {
                    let parts = state.spelt(line).into_iter().map(part).collect();
                    self.add(position, parts, line.actor.as_ref().map(Name::to_string), line.round);
                }
            }
        });
        notes.for_each(|note| self.add_note(note));
        (self.read, self.notes) = (log, game.notes().to_vec());
        let kept = untouched
            + self.entries[untouched..].iter().zip(&stale).take_while(|(now, then)| now == then).count();
        LogNews { kept, lines: self.entries[kept..].to_vec() }
    }

    /// A note belongs to the turn of the line before it.
    fn add_note(&mut self, (position, text): &(usize, String)) {
        let (actor, round) =
            self.entries.last().map(|last| (last.actor.clone(), last.round)).unwrap_or_default();
        self.add(*position, vec![part((text.clone(), None))], actor, round);
    }

    fn add(&mut self, position: usize, parts: Vec<LogPart>, actor: Option<String>, round: u64) {
        let turn = self
            .entries
            .last()
            .map_or(1, |last| last.turn + usize::from((&last.actor, last.round) != (&actor, round)));
        let (number, text) = (self.entries.len() + 1, parts.iter().map(|part| part.text.as_str()).collect());
        self.positions.push(position);
        self.entries.push(LogEntry { number, text, parts, actor, round, turn });
    }
}
