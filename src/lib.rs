//! Huntmaster referees board games whose rules are Lua scripts.
//!
//! Load a [`Contract`] from a [`Library`], start a [`Game`], and answer each [`Prompt`] until there is an
//! [`Ending`]. A [`View`] holds what one seat knows.
//!
//! ```
//! use huntmaster::{Bot, BotKind, Game, Library, Setup};
//!
//! let contract = Library::bundled().load("1")?;
//! let mut game = Game::new(&contract, &Setup::seeded(7))?;
//! let mut bot = Bot::new(BotKind::Random, 7);
//! while game.ending().is_none() {
//!     game.choose(&bot.pick(&game)?)?;
//! }
//! # Ok::<(), huntmaster::Error>(())
//! ```
//!
//! What is documented here keeps working in every later release. A game stays on the thread that made it.

#![warn(missing_docs)]

mod bots;
mod check;
mod contract;
mod deduce;
mod error;
mod explain;
mod fault;
mod game;
mod host;
mod library;
mod log_reader;
mod reference;
mod save;
mod scenario;
mod screen;
mod secrecy;
mod simulation;
mod spelling;
mod state;
mod syntax;
mod view;
mod workers;

pub use self::bots::{Bot, BotKind};
pub use self::contract::{About, Contract};
pub use self::error::{Error, Result};
pub use self::game::{Choice, Ending, Game, Prompt, Seat, Setup, Timer};
pub use self::library::Library;
pub use self::view::{CardView, Goal, PieceView, PlaceView, Values, View, ZoneView};

/// What the `huntmaster` program needs besides. Neither this module nor any other item that is hidden from the
/// documentation is part of the library's promise: any release may change them. Other programs get the same through
/// the JSON that `huntmaster` writes.
#[doc(hidden)]
pub mod unstable {
    pub use crate::bots::Bots;
    pub use crate::check::Findings;
    pub use crate::explain::{Reason, Traced, Why};
    pub use crate::fault::{Fault, FaultKind};
    pub use crate::game::{GameCommand, Misfit, Reload, Report, Undo};
    pub use crate::log_reader::LogReader;
    pub use crate::reference::{Reference, Word};
    pub use crate::save::{Handover, Replay, Resumed};
    pub use crate::scenario::TestOutcome;
    pub use crate::screen::{Cell, Glyph, Line, Placing, Screen, Section, Spacing};
    pub use crate::secrecy::{Leak, Secrecy};
    pub use crate::simulation::{Difference, EndingCount, Progress, Rate, Simulation, Totals};
    pub use crate::spelling::did_you_mean;
    pub use crate::workers::STACK_SIZE;
}
