//! Which pieces have a tag. Rules ask that all the time, so each answer is remembered until its piece changes.

use std::rc::Rc;

use smallvec::SmallVec;

use super::world::Definition;
use crate::state::{Name, NameMap, Piece, PieceId, Rows, Value};

pub(super) type Tagged = SmallVec<[PieceId; 64]>;

/// What is known of one piece, with a bit for each tag.
struct Answers {
    /// Holding it makes any change to the piece a new allocation.
    piece: Rc<Piece>,
    known: u64,
    has: u64,
}

#[derive(Default)]
pub(crate) struct Tags {
    bits: NameMap<u64>,
    rows: Vec<Answers>,
}

/// A piece's own field goes before that of its kind.
pub(super) fn has_tag(piece: &Piece, tag: &Name, kinds: &NameMap<Definition>) -> bool {
    let of_its_kind = || kinds.get(&piece.kind).is_some_and(|kind| kind.has_tag(tag));
    !piece.destroyed && piece.fields.get(tag).map_or_else(of_its_kind, Value::is_truthy)
}

impl Tags {
    /// The pieces in play that have a tag, or all in play if none is given.
    pub(super) fn find(
        &mut self,
        pieces: &Rows<PieceId, Piece>,
        tag: Option<&Name>,
        kinds: &NameMap<Definition>,
    ) -> Tagged {
        let Some(tag) = tag else {
            return pieces.iter().filter(|(_, piece)| !piece.destroyed).map(|(id, _)| id).collect();
        };
        let (bit, pieces, mut found) = (self.bit_of(tag), pieces.shared(), Tagged::new());
        let unknown = |piece: &Rc<Piece>| Answers { piece: piece.clone(), known: 0, has: 0 };
        self.rows.extend(pieces.iter().skip(self.rows.len()).map(unknown));
        for (index, (piece, row)) in pieces.iter().zip(&mut self.rows).enumerate() {
            if !Rc::ptr_eq(piece, &row.piece) {
                *row = unknown(piece);
            }
            let has = if row.known & bit == 0 {
                row.learn(bit, has_tag(piece, tag, kinds))
            } else {
                row.has & bit != 0
            };
            if has {
                found.push(index.into());
            }
        }
        found
    }

    /// Once the bits have run out it is 0, and the tag's answers are worked out each time.
    fn bit_of(&mut self, tag: &Name) -> u64 {
        self.bits.get(tag).copied().unwrap_or_else(|| {
            let bit = 1_u64.checked_shl(self.bits.len() as u32);
            self.bits.extend(bit.map(|bit| (tag.clone(), bit)));
            bit.unwrap_or(0)
        })
    }
}

impl Answers {
    fn learn(&mut self, bit: u64, has: bool) -> bool {
        self.known |= bit;
        self.has |= if has { bit } else { 0 };
        has
    }
}
