//! What the functions that scripts call act on: the running game, and who is looking at it.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use ustr::{UstrMap, UstrSet};

use super::glimpses::{Glimpse, Peering};
use crate::deduce::{EndedWalk, Since};
use crate::library::Edition;
use crate::state::{
    Audience, CardId, Disclosures, Distances, Fields, Handle, Name, Observer, Piece, PieceId, PlaceId, Set,
    State, Value,
};

/// One game's changing part. Games that share a Lua VM take turns lending theirs to it.
#[derive(Clone, Default)]
pub(crate) struct Run {
    pub state: State,
    /// None in a playout, which nobody will undo.
    pub history: Option<History>,
    /// In a playout whose bots look ahead, what it takes to play the open step again.
    pub open_step: Option<OpenStep>,
    /// In a made-up world, the states to go back to, the latest last.
    pub supposed: Option<Vec<State>>,
    /// Outcomes to give in place of the generator's, where they are possible.
    pub scripted: VecDeque<Option<Outcome>>,
    pub watch: Watch,
    /// How many more steps may begin before the game pauses.
    pub steps_until_pause: Option<usize>,
}

/// What the scripts have been doing, for errors, limits and checks. No rule can read it.
#[derive(Clone, Default)]
pub(crate) struct Watch {
    /// The user's own rules that are running, the innermost last.
    pub running: Vec<Running>,
    /// The place of the one that began last.
    pub latest: Option<Name>,
    pub fired: UstrSet,
    /// Kept only for the leak search.
    pub glimpses: Option<Vec<Glimpse>>,
    /// A piece has walked in secret, or a secret has been chosen.
    pub has_hidden: bool,
    /// The menu that is being made depends on a secret, so even a lone option is asked.
    pub is_menu_secret: bool,
    /// How many bytes of text this game was the first to hand to the core.
    pub new_text: usize,
    /// The steps since the last question.
    pub steps: Vec<Name>,
    /// How much the scripts have handed to the core, in all.
    pub stored: usize,
    /// Only a VM that traces takes any.
    pub notes: Vec<Note>,
    /// Only a playout keeps any.
    pub statistics: Option<Vec<Statistic>>,
    /// Kept only while a bot's study wants to know.
    pub reads: Option<Reads>,
}

/// One of the user's own rules, steps or phrases, while it runs.
#[derive(Clone, Copy)]
pub(crate) struct Running {
    /// Empty for a phrase.
    pub name: Name,
    /// Its "file:line".
    pub place: Name,
    /// [`Watch::stored`] as it began.
    pub stored: usize,
    /// Those who do not know all that it has read.
    pub unknown_to: Audience,
}

/// The pieces that scripts have looked at.
#[derive(Clone, Default)]
pub(crate) struct Reads {
    /// At where they stand.
    pub located: Set<PieceId>,
    /// At any of their fields, as against their tags.
    pub examined: Set<PieceId>,
}

/// Something that a game counts for a report, as `stdlib/statistics.lua` describes.
#[derive(Clone, Debug)]
pub(crate) struct Statistic {
    pub sort: Name,
    pub label: Name,
    pub value: Value,
}

#[derive(Clone, Default)]
pub(crate) struct OpenStep {
    pub start: State,
    /// The position of each option taken.
    pub answers: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Note {
    pub kind: Name,
    pub text: String,
    pub rule: Option<Name>,
    pub place: Option<Name>,
}

#[derive(Clone, Default)]
pub(crate) struct History {
    /// The finished steps in which something was answered.
    pub past: Vec<PlayedStep>,
    pub open: PlayedStep,
    /// The open step's draws and rolls, and who saw each.
    pub outcomes: Vec<(Outcome, Audience)>,
    pub since_the_start: Since,
    /// All draws and rolls since the last answer, whichever step they fell in.
    pub latest_outcomes: Vec<Outcome>,
    pub steps_begun: usize,
    /// The state in which the step of the last answer ended, if it has.
    pub after_answer: Option<State>,
}

/// A position: the state in which a step began, and the answers given in it.
#[derive(Clone, Default)]
pub(crate) struct PlayedStep {
    pub start: State,
    pub answers: Vec<Answer>,
    /// How many answers came before it.
    pub earlier: usize,
    /// How many reloads came before the rules that it was played by.
    pub rules: usize,
}

impl PlayedStep {
    pub fn answers_by_its_end(&self) -> usize {
        self.earlier + self.answers.len()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub id: Name,
    /// Where it stood on its menu.
    pub position: usize,
    pub by: Observer,
    /// False if it was the only option.
    pub was_a_decision: bool,
    pub seen_by: Audience,
    /// All that the others know of it.
    pub verb: Name,
    /// For a hidden step: the piece, which of its walks, and how long that was before.
    pub walk: Option<(PieceId, u32, usize)>,
    /// What had been disclosed to each observer before the answer. Reloads under edition 1 go by this.
    pub disclosures: Disclosures,
    pub log_length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Card(Name),
    Face(usize),
}

impl Watch {
    pub fn note_answer(&mut self) {
        self.steps.clear();
        self.is_menu_secret = false;
    }
}

impl Run {
    pub fn begin_step(&mut self) {
        if let Some(open) = &mut self.open_step {
            open.start = self.state.clone();
            open.answers.clear();
        }
        if let Some(history) = &mut self.history {
            let (earlier, rules) = (history.open.answers_by_its_end(), history.open.rules);
            let next = PlayedStep { start: self.state.clone(), answers: Vec::new(), earlier, rules };
            let finished = std::mem::replace(&mut history.open, next);
            if !finished.answers.is_empty() {
                history.past.push(finished);
                history.after_answer = Some(self.state.clone());
            }
            history.steps_begun += 1;
            history.outcomes.clear();
            history.since_the_start = Since::default();
        }
    }

    pub fn note_outcome(&mut self, outcome: Outcome, seen_by: Audience) {
        if let Some(history) = &mut self.history {
            history.outcomes.push((outcome, seen_by));
            history.latest_outcomes.push(outcome);
        }
    }

    pub fn note_shown(&mut self, card: CardId, to: Audience) {
        if let Some(history) = &mut self.history {
            history.since_the_start.shown.push((card, to));
        }
    }

    /// To be called just before a piece's hidden walk ends, if it has one.
    pub fn note_end_of_walk(&mut self, id: PieceId, steps_shown: usize) {
        let piece = &self.state.pieces[id];
        if let Some((history, walk)) = self.history.as_mut().zip(piece.walk.as_ref()) {
            let steps_shown = steps_shown.min(walk.steps.len());
            history.since_the_start.ended_walks.push(EndedWalk { id, piece: piece.clone(), steps_shown });
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Access {
    /// Scripts are loading, and there is no game yet.
    #[default]
    Loading,
    Play,
    /// Nothing can be written, and a read gives only what this viewer may see. None is the referee.
    Look(Option<Observer>),
    /// Only the options and the number of players can be read.
    Settings,
}

/// What the scripts have declared about one kind of piece, one card, or a whole class of things.
pub(crate) struct Definition {
    pub defaults: UstrMap<FieldDefault>,
}

pub(crate) enum FieldDefault {
    Bool(bool),
    Number(f64),
    /// The registry slot of anything else, such as a name or a method.
    Kept(i32),
}

impl Definition {
    pub fn has_tag(&self, tag: Name) -> bool {
        matches!(self.defaults.get(&tag), Some(FieldDefault::Bool(true)))
    }
}

#[derive(Default)]
pub(crate) struct World {
    pub run: Box<Run>,
    pub access: Access,
    /// What to go back to after [`Access::Settings`].
    pub usual_access: Access,
    pub edition: Edition,
    /// Above zero while a function runs that must only answer, and not act.
    pub pure: u32,
    /// The tests under way whose use of secrets is being watched, the innermost last.
    pub peering: Vec<Peering>,
    /// A hidden piece that scripts are to see on this place.
    pub as_if: Option<(PieceId, PlaceId)>,
    pub distances: Distances,
    pub kinds: UstrMap<Definition>,
    pub cards: UstrMap<Definition>,
    pub classes: [Option<Definition>; Handle::CLASSES.len()],
    /// The switched rules that the scripts last asked for, and the registry slot of their table.
    pub kept_switches: Option<(Rc<Fields>, i32)>,
    /// The same for entries of the ledger, by their address. Holding one keeps its address from being used again.
    pub kept_entries: FxHashMap<usize, (Rc<Fields>, i32)>,
    /// Luau looks up a chunk's globals while it loads the chunk, when a missing one is no fault yet.
    pub compiling: bool,
}

impl World {
    pub fn viewer(&self) -> Option<Observer> {
        match self.access {
            Access::Look(viewer) => viewer,
            Access::Loading | Access::Play | Access::Settings => None,
        }
    }

    /// Notes that what a script is about to learn depends on where the pieces with a tag stand.
    pub fn note_located(&mut self, tag: Option<Name>) {
        if let Some(mut reads) = self.run.watch.reads.take() {
            {
                let mut tagged = self.tagged(tag);
                self.run
                    .state
                    .pieces
                    .iter()
                    .filter(|(_, piece)| tagged(piece))
                    .for_each(|(id, _)| reads.located.insert(id));
            }
            self.run.watch.reads = Some(reads);
        }
    }

    /// A test for the pieces in play that have a tag, or for all in play if none is given.
    pub fn tagged(&self, tag: Option<Name>) -> impl FnMut(&Piece) -> bool + '_ {
        // Pieces of a kind tend to lie together, so the last kind's answer saves most lookups.
        let mut last = None;
        move |piece| {
            let Some(tag) = tag.filter(|_| !piece.destroyed) else { return !piece.destroyed };
            piece.fields.get(tag).map(Value::is_truthy).unwrap_or_else(|| match last {
                Some((kind, tagged)) if kind == piece.kind => tagged,
                _ => {
                    let tagged = self.kinds.get(&piece.kind).is_some_and(|kind| kind.has_tag(tag));
                    last.insert((piece.kind, tagged)).1
                }
            })
        }
    }
}
