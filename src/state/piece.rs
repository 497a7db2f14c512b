//! Tokens: pieces with an identity, on a place or inside a container.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Fields, Handle, Name, Observer, PieceId, PlaceId, State, Viewer, Walk};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Piece {
    pub kind: Name,
    /// A place, a pile or another piece. For a hidden piece, where it was last seen.
    pub position: Option<Handle>,
    pub fields: Fields,
    pub walk: Option<Rc<Walk>>,
    /// Tells one hidden walk from the next.
    pub walks_ended: u32,
    /// A destroyed piece's row goes to the next new one, so markers that come and go take no more room.
    pub destroyed: bool,
    /// How many pieces had this row before. No rule can read it, so a checkpoint does without it.
    #[serde(skip)]
    pub generation: u32,
}

/// Tells a piece from those that had its row before it, or will have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PieceKey(PieceId, u32);

impl std::fmt::Display for PieceKey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}.{}", self.0.0, self.1)
    }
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

    /// The hidden walk, if there is one that this viewer may see.
    pub fn walk_for(&self, viewer: Viewer) -> Option<&Walk> {
        self.walk.as_deref().filter(|walk| viewer.is_in(walk.seen_by))
    }

    pub fn walk_hidden_from(&self, observer: Observer) -> Option<&Walk> {
        self.walk.as_deref().filter(|walk| !walk.seen_by.includes(observer))
    }

    pub fn place_for(&self, viewer: Viewer) -> Option<PlaceId> {
        self.walk_for(viewer).map(Walk::place).or(self.last_seen())
    }
}

impl State {
    pub fn add_piece(&mut self, kind: Name, position: Option<Handle>) -> PieceId {
        let piece = Piece {
            kind,
            position,
            fields: Fields::default(),
            walk: None,
            walks_ended: 0,
            destroyed: false,
            generation: 0,
        };
        match self.pieces.find(|piece| piece.destroyed) {
            Some(id) => {
                self.pieces[id] = Piece { generation: self.pieces[id].generation + 1, ..piece };
                id
            }
            None => self.pieces.push(piece),
        }
    }

    pub fn piece_key(&self, id: PieceId) -> PieceKey {
        PieceKey(id, self.pieces[id].generation)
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
