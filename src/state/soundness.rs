//! Whether a state from a stranger's save can be played without an index going astray.

use super::{Audience, CardId, Fields, Handle, Piece, Pile, PileId, Set, State, Value, Walk, Word};

/// In bytes. No script can write more.
const LONGEST_LOG: usize = 24 << 20;

impl State {
    pub fn is_sound(&self) -> bool {
        let fields = |fields: &Fields| self.fields_are_sound(fields);
        self.seats.len() <= Audience::MOST_SEATS
            && [&self.values, &self.switches, &self.rolls].into_iter().all(|it| fields(it))
            && self.seats.iter().all(|(_, seat)| fields(&seat.fields))
            && self.map.iter().all(|(_, place)| {
                fields(&place.fields) && place.exits.iter().all(|(_, to)| self.map.has(*to))
            })
            && self.pieces.iter().all(|(_, piece)| self.piece_is_sound(piece))
            && self.piles.iter().all(|(id, pile)| self.pile_is_sound(id, pile))
            && self.cards.iter().all(|(id, card)| {
                let is_placed = self.piles.has(card.pile) && self.piles[card.pile].cards.contains(id);
                is_placed
                    && self.cards.has(card.first_copy)
                    && self.value_is_sound(&card.owner)
                    && fields(&card.fields)
            })
            && self.secrets.iter().all(|(_, secret)| {
                let values = secret.domain.len();
                secret.chosen < values.max(1)
                    && secret.domain.iter().all(|value| self.value_is_sound(value))
                    && secret.clues.iter().flat_map(|(_, clue)| clue.iter()).all(|nth| nth < values)
            })
            && self
                .ledger
                .all()
                .chain(self.agenda.tasks().map(|task| &task.arguments))
                .all(|value| self.value_is_sound(value))
            && self.ending.iter().flat_map(|ending| &ending.winners).all(|seat| self.seats.has(*seat))
            && self.log.iter().flat_map(|line| &line.arguments).all(|word| self.word_is_sound(word))
            && self.log.iter().map(|line| self.longest_sentence(line)).sum::<usize>() <= LONGEST_LOG
    }

    fn value_is_sound(&self, value: &Value) -> bool {
        match value {
            Value::Handle(handle) => self.has(*handle),
            Value::List(items) => items.iter().all(|item| self.value_is_sound(item)),
            Value::Record { fields } => self.fields_are_sound(fields),
            _ => true,
        }
    }

    fn fields_are_sound(&self, fields: &Fields) -> bool {
        fields.iter().all(|(_, value)| self.value_is_sound(value))
    }

    fn word_is_sound(&self, word: &Word) -> bool {
        match word {
            Word::Kind(_) | Word::NamedPiece(..) | Word::NamedCard(_) => true,
            Word::List(words) => words.iter().all(|word| self.word_is_sound(word)),
            Word::Plain(value) => self.value_is_sound(value),
        }
    }

    fn piece_is_sound(&self, piece: &Piece) -> bool {
        let is_on_the_map = matches!(piece.position, Some(Handle::Place(_)));
        piece.position.is_none_or(|position| self.has(position))
            && self.fields_are_sound(&piece.fields)
            && piece.walk.as_ref().is_none_or(|walk| is_on_the_map && self.walk_is_sound(walk))
    }

    fn walk_is_sound(&self, walk: &Walk) -> bool {
        !walk.steps.is_empty()
            && walk.steps.iter().all(|step| self.map.has(step.to))
            && walk
                .clues
                .iter()
                .all(|clue| clue.fact.is_within(walk.steps.len(), |place| self.map.has(place)))
    }

    fn pile_is_sound(&self, id: PileId, pile: &Pile) -> bool {
        let is_here = |card: CardId| self.cards.has(card) && self.cards[card].pile == id;
        pile.cards.iter().chain(pile.stacked().map(|stacked| stacked.card)).all(is_here)
            && pile.suspects.len() == self.seats.len() + 1
            && pile.suspects.iter().flat_map(Set::iter).all(|card| self.cards.has(card))
            && self.fields_are_sound(&pile.fields)
    }
}
