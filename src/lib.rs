//! Huntmaster referees board games whose rules are Lua scripts.
//!
//! Load a [`Contract`] from a [`Library`], start a [`Game`], and answer each [`Prompt`] until there is an
//! [`Ending`]. A [`View`] holds what one seat knows.
//!
//! ```
//! use huntmaster::{Bot, Game, Library, Setup};
//!
//! let contract = Library::bundled().load("1")?;
//! let mut game = Game::new(&contract, &Setup::seeded(7))?;
//! let mut bot = Bot::random(7);
//! while game.ending().is_none() {
//!     game.choose(&bot.pick(&game)?)?;
//! }
//! # Ok::<(), huntmaster::Error>(())
//! ```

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

pub use self::bots::{Bot, BotKind, Bots};
pub use self::check::Findings;
pub use self::contract::{About, Contract};
pub use self::error::{Error, Result};
pub use self::explain::{Reason, Traced, Why};
pub use self::fault::{Fault, FaultKind};
pub use self::game::{
    Choice, Ending, Game, GameCommand, Misfit, Prompt, Reload, Report, Seat, Setup, Timer, Undo,
};
pub use self::library::Library;
pub use self::log_reader::LogReader;
pub use self::reference::Word;
pub use self::save::{Replay, Resumed};
pub use self::scenario::TestOutcome;
pub use self::screen::{Cell, Glyph, Line, Placing, Screen, Section, Spacing};
pub use self::secrecy::{Leak, Secrecy};
pub use self::simulation::{Difference, EndingCount, Progress, Rate, Simulation, Totals};
#[doc(hidden)]
pub use self::spelling::nearest;
pub use self::view::{CardView, Goal, PieceView, PlaceView, Values, View, ZoneView};
