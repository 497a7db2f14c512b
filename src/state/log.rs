//! The log: lines with an audience, kept as a template and arguments and put into words only when read.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Audience, Handle, Name, PieceKey, State, Value, Viewer};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LogLine {
    pub seen_by: Audience,
    /// Such as "{1} moves to {2}."
    pub template: Name,
    pub arguments: SmallVec<[Word; 3]>,
    #[serde(default)]
    pub round: u64,
    /// Whose turn it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub actor: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Word {
    /// A piece with no name of its own: "a pawn".
    Kind(Name),
    NamedPiece(Name, PieceKey),
    NamedCard(Name),
    List(Box<[Word]>),
    #[serde(untagged)]
    Plain(Value),
}

impl State {
    /// A line keeps the name that a piece had at the time, and nothing by which to follow a card.
    pub fn word_for(&self, value: Value) -> Word {
        match value {
            Value::Handle(Handle::Piece(piece)) => match self.piece_name(piece) {
                name if *name == self.pieces[piece].kind && name.starts_with(char::is_lowercase) => {
                    Word::Kind(name.clone())
                }
                name => Word::NamedPiece(name.clone(), self.piece_key(piece)),
            },
            Value::Handle(Handle::Card(card)) => Word::NamedCard(self.cards[card].name.clone()),
            Value::List(items) => Word::List(items.iter().map(|item| self.word_for(item.clone())).collect()),
            other => Word::Plain(other),
        }
    }

    /// The lines after the first `skipped` that a viewer may see, oldest first, each with its position.
    pub fn lines_for(&self, viewer: Viewer, skipped: usize) -> Vec<(usize, &LogLine)> {
        let newest_first = (skipped..self.log.len()).rev().zip(&self.log);
        let seen = newest_first.filter(|(_, line)| viewer.is_in(line.seen_by));
        let mut lines: Vec<_> = seen.collect();
        lines.reverse();
        lines
    }

    /// The most bytes that a line can come to, worked out without putting it into words.
    pub fn longest_sentence(&self, line: &LogLine) -> usize {
        let longest = line.arguments.iter().map(|word| self.length(word)).max().unwrap_or(0);
        line.template.len() + longest * line.template.bytes().filter(|byte| *byte == b'{').count()
    }

    fn length(&self, word: &Word) -> usize {
        8 + match word {
            Word::Kind(name)
            | Word::NamedPiece(name, _)
            | Word::NamedCard(name)
            | Word::Plain(Value::Name(name)) => name.len(),
            Word::List(words) => words.iter().map(|word| self.length(word)).sum(),
            Word::Plain(Value::Handle(Handle::Place(place))) => {
                self.map[*place].name.as_ref().map_or(0, |name| name.len())
            }
            Word::Plain(Value::Handle(handle)) => self.name_of(*handle).len(),
            Word::Plain(_) => 0,
        }
    }

    pub fn sentence(&self, line: &LogLine) -> String {
        self.spelt(line).into_iter().map(|(text, _)| text).collect()
    }

    /// A line in words, part by part, each with the word that it stands for, if any.
    pub fn spelt<'a>(&self, line: &'a LogLine) -> Spelt<'a> {
        let mut parts = line.template.split('{');
        let mut spelt = vec![(parts.next().unwrap_or_default().to_owned(), None)];
        for part in parts {
            let filled = part.split_once('}').and_then(|(number, rest)| {
                Some((line.arguments.get(number.parse::<usize>().ok()?.checked_sub(1)?)?, rest))
            });
            filled.iter().for_each(|(word, _)| self.spell(word, &mut spelt));
            spelt.push((filled.map_or_else(|| format!("{{{part}"), |(_, rest)| rest.into()), None));
        }
        spelt.retain(|(text, _)| !text.is_empty());
        if let Some((first, _)) = spelt.first_mut() {
            let mut letters = first.chars();
            *first = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        }
        spelt
    }

    fn spell<'a>(&self, word: &'a Word, spelt: &mut Spelt<'a>) {
        let text = match word {
            Word::Kind(kind) if kind.starts_with(['a', 'e', 'i', 'o', 'u']) => format!("an {kind}"),
            Word::Kind(kind) => format!("a {kind}"),
            Word::List(words) if !words.is_empty() => {
                for (nth, word) in words.iter().enumerate() {
                    spelt.extend(
                        (nth > 0).then(|| (if nth + 1 < words.len() { ", " } else { " and " }.into(), None)),
                    );
                    self.spell(word, spelt);
                }
                return;
            }
            Word::NamedPiece(name, _) | Word::NamedCard(name) | Word::Plain(Value::Name(name)) => {
                name.to_string()
            }
            Word::Plain(Value::Number(number)) => number.to_string(),
            Word::Plain(Value::Bool(value)) => if *value { "yes" } else { "no" }.into(),
            Word::Plain(Value::Handle(handle)) => self.name_of(*handle),
            Word::List(_) | Word::Plain(Value::Nil | Value::List(_) | Value::Record { .. }) => {
                "nothing".into()
            }
        };
        spelt.push((text, Some(word)));
    }
}

pub(crate) type Spelt<'a> = Vec<(String, Option<&'a Word>)>;
