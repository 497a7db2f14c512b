//! Tokens: pieces with an identity, on a place or inside a container.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Fields, Handle, Name, Observer, PieceId, PlaceId, State, Walk};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Piece {
    pub kind: Name,
    /// A place, a zone or another piece. For a hidden piece, where it was last seen.
    pub position: Option<Handle>,
    pub fields: Fields,
    pub walk: Option<Rc<Walk>>,
    /// Tells one hidden walk from the next.
    pub walks_ended: u32,
    /// A destroyed piece's row goes to the next new one, so markers that come and go take no more room.
    pub destroyed: bool,
}

impl Piece {
    /// The public face of the piece's position.
    pub fn last_seen(&self) -> Option<PlaceId> {
        match self.position {
            Some(Handle::Place(place)) => Some(place),
            _ => None,
        }
    }

    pub fn true_place(&self) -> Option<PlaceId> {
        self.walk.as_ref().map(|walk| walk.place()).or(self.last_seen())
    }

    /// The hidden walk, if there is one that this viewer may see. No viewer means the referee.
    pub fn walk_for(&self, viewer: Option<Observer>) -> Option<&Walk> {
        self.walk.as_deref().filter(|walk| viewer.is_none_or(|viewer| walk.seen_by.includes(viewer)))
    }

    pub fn walk_hidden_from(&self, observer: Observer) -> Option<&Walk> {
        self.walk.as_deref().filter(|walk| !walk.seen_by.includes(observer))
    }

    pub fn place_for(&self, viewer: Option<Observer>) -> Option<PlaceId> {
        self.walk_for(viewer).map(Walk::place).or(self.last_seen())
    }
}

impl State {
    pub fn add_piece(&mut self, kind: Name, position: Option<Handle>) -> PieceId {
        let piece =
            Piece { kind, position, fields: Fields::default(), walk: None, walks_ended: 0, destroyed: false };
        match self.pieces.find(|piece| piece.destroyed) {
            Some(id) => {
                self.pieces[id] = piece;
                id
            }
            None => self.pieces.push(piece),
        }
    }

    /// Puts a piece somewhere in the open. That ends a hidden walk without showing it.
    pub fn put_piece(&mut self, id: PieceId, position: Option<Handle>) {
        let piece = &mut self.pieces[id];
        piece.position = position;
        if piece.walk.take().is_some() {
            piece.walks_ended += 1;
        }
    }

    pub fn destroy_piece(&mut self, id: PieceId) {
        self.put_piece(id, None);
        let piece = &mut self.pieces[id];
        piece.fields = Fields::default();
        piece.destroyed = true;
    }
}
