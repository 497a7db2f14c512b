//! What the host notes of running scripts, for errors, limits, checks and explanations.

use super::glimpses::Glimpse;
use crate::state::{Audience, Name, NameSet, PieceId, PieceKey, PlaceId, Set, Value};

/// No rule can read it.
#[derive(Clone, Default)]
pub(crate) struct Monitor {
    /// The user's own rules that are running, the innermost last.
    pub running: Vec<Running>,
    /// The place of the one that began last.
    pub latest: Option<Name>,
    pub fired: NameSet,
    /// Kept only for the leak search.
    pub glimpses: Option<Vec<Glimpse>>,
    /// A piece has walked in secret, or a secret has been chosen.
    pub has_hidden: bool,
    /// The menu that is being made depends on a secret, so even a lone option is asked.
    pub is_menu_secret: bool,
    /// How many bytes of text this game was the first to hand to the core.
    pub new_text: usize,
    /// The steps since the last prompt.
    pub steps: Vec<Name>,
    /// How much the scripts have handed to the core, in all.
    pub stored: usize,
    /// Only a VM that traces takes any.
    pub notes: Vec<Note>,
    /// Since the last answer. Only a VM that traces notes any.
    pub bars: Vec<Bar>,
    /// Those who do not know all that a VM that traces has read.
    pub unknown_to: Audience,
    /// The agenda was empty when the next step was due.
    pub is_out_of_steps: bool,
    /// Only a rollout keeps any.
    pub statistics: Option<Vec<Statistic>>,
    /// Kept only while a bot's study wants to know.
    pub reads: Option<Reads>,
}

/// One of the user's own rules, steps or phrases, while it runs.
#[derive(Clone)]
pub(crate) struct Running {
    /// Empty for a phrase.
    pub name: Name,
    /// Its "file:line".
    pub place: Name,
    /// [`Monitor::stored`] as it began.
    pub stored: usize,
    /// Those who do not know all that it has read.
    pub unknown_to: Audience,
}

/// The pieces that scripts have looked at.
#[derive(Clone, Default)]
pub(crate) struct Reads {
    /// Those whose place was read.
    pub located: Set<PieceId>,
    /// Those of which any field was read. Testing a tag does not count.
    pub examined: Set<PieceId>,
}

/// Something that a game counts for a report, as `stdlib/statistics.lua` describes.
#[derive(Clone, Debug)]
pub(crate) struct Statistic {
    pub sort: Name,
    pub label: Name,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub(crate) struct Note {
    pub kind: Name,
    pub text: String,
    pub rule: Option<Name>,
    pub place: Option<Name>,
}

/// An option that the rules have kept off the open menu.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bar {
    pub what: Name,
    pub reason: Name,
    pub verb: Option<Name>,
    pub card: Option<Name>,
    pub piece: Option<PieceKey>,
    pub place: Option<PlaceId>,
}

impl Monitor {
    /// The secrets that the user's own rules have read since this was last asked. The first call begins the watch.
    pub fn take_glimpses(&mut self) -> Vec<Glimpse> {
        self.glimpses.replace(Vec::new()).unwrap_or_default()
    }

    pub fn note_answer(&mut self) {
        self.steps.clear();
        self.bars.clear();
        self.is_menu_secret = false;
    }
}
