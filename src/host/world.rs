//! What the functions that scripts call act on: the running game, and who is looking at it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::glimpses::Peering;
use super::natives::Keys;
use super::run::Run;
use super::tags::{Tagged, Tags};
use crate::deduce::Whereabouts;
use crate::library::Edition;
use crate::state::{Distances, Fields, Handle, Name, NameMap, PieceId, PlaceId, Viewer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Access {
    /// Scripts are loading, and there is no game yet.
    #[default]
    Loading,
    Play,
    /// Nothing can be written, and a read gives only what this viewer may see.
    Look(Viewer),
    /// Only the options and the number of players can be read.
    Settings,
}

/// What the scripts have declared about one kind of piece, one card, or a whole class of things.
pub(crate) struct Definition {
    pub defaults: NameMap<FieldDefault>,
}

pub(crate) enum FieldDefault {
    Bool(bool),
    Number(f64),
    /// The registry slot of anything else, such as a name or a method.
    Kept(i32),
}

impl Definition {
    #[inline]
    pub fn has_tag(&self, tag: &Name) -> bool {
        matches!(self.defaults.get(tag), Some(FieldDefault::Bool(true)))
    }
}

#[derive(Default)]
pub(crate) struct World {
    pub run: Box<Run>,
    pub access: Access,
    /// What to go back to after [`Access::Settings`].
    pub usual_access: Access,
    pub edition: Edition,
    pub is_traced: bool,
    pub keys: Keys,
    /// Above zero while a function runs that must only answer, and not act.
    pub pure: u32,
    /// The tests under way whose use of secrets is being watched, the innermost last.
    pub peering: Vec<Peering>,
    /// A hidden piece that scripts are to see on this place.
    pub as_if: Option<(PieceId, PlaceId)>,
    pub distances: Distances,
    pub whereabouts: Whereabouts,
    pub tags: Tags,
    pub kinds: NameMap<Definition>,
    pub cards: NameMap<Definition>,
    pub classes: [Option<Definition>; Handle::CLASSES.len()],
    /// The switched rules that the scripts last asked for, and the registry slot of their table.
    pub kept_switches: Option<(Rc<Fields>, i32)>,
    /// The same for entries of the ledger, by their address. Holding one keeps its address from being used again.
    pub kept_entries: FxHashMap<usize, (Rc<Fields>, i32)>,
    /// Luau looks up a chunk's globals while it loads the chunk, when a missing one is no fault yet.
    pub compiling: bool,
}

impl World {
    /// Rules in play see everything.
    pub fn viewer(&self) -> Viewer {
        match self.access {
            Access::Look(viewer) => viewer,
            Access::Loading | Access::Play | Access::Settings => Viewer::Referee,
        }
    }

    /// Notes that what a script is about to learn depends on where the pieces with a tag stand.
    pub fn note_located(&mut self, tag: Option<&Name>) {
        if let Some(mut reads) = self.run.monitor.reads.take() {
            self.tagged(tag).into_iter().for_each(|piece| reads.located.insert(piece));
            self.run.monitor.reads = Some(reads);
        }
    }

    /// The pieces in play that have a tag, or all in play if none is given.
    pub(super) fn tagged(&mut self, tag: Option<&Name>) -> Tagged {
        self.tags.find(&self.run.state.pieces, tag, &self.kinds)
    }
}
