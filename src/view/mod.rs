//! What a viewer is shown: the scene, the log, explanations, and a game's own words.

mod barred;
mod explain;
mod log;
mod lookup;
mod parts;
mod printout;
mod scene;
mod sections;

pub use self::barred::{Barred, barred};
pub use self::explain::{Reason, Traced, Why, trace, why};
pub use self::log::{LogEntry, LogNews, LogPart, LogReader};
pub(crate) use self::lookup::spaced_words;
pub use self::lookup::{guide, look_up, look_up_exactly};
pub use self::parts::*;
pub use self::printout::*;
pub(crate) use self::scene::offers;
pub use self::scene::{Pile, PileCards, Scene};
pub use self::sections::{
    GameCommand, Line, Placing, Report, Section, Setting, contract_card, game_commands, glossary, inspect,
    settings,
};
pub use crate::game::{Face, Half};
