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
mod deduce;
mod error;
mod front;
mod game;
mod host;
mod lab;
mod library;
#[cfg(feature = "web")]
mod print;
mod save;
#[cfg(feature = "web")]
mod server;
mod spelling;
mod state;
mod table;
mod view;
#[cfg(feature = "web")]
mod workshop;

pub use self::bots::{Bot, BotKind};
pub use self::error::{Error, ErrorKind, Result};
pub use self::game::{
    About, CardView, Choice, Contract, Ending, Game, Goal, PieceView, PlaceView, Prompt, Seat, Setup, Timer,
    Values, View, ZoneView,
};
pub use self::library::Library;

/// What the `huntmaster` program needs besides. Neither this module nor any other item that is hidden from the
/// documentation is part of the library's promise: any release may change them. Other programs get the same through
/// the JSON that `huntmaster` writes.
#[doc(hidden)]
pub mod unstable {
    pub use crate::bots::{Bots, Match};
    pub use crate::front::*;
    pub use crate::game::{Misfit, Reload, Undo};
    pub use crate::lab::*;
    pub use crate::library::{Chapter, FirstGame, Guide, Term};
    #[cfg(feature = "web")]
    pub use crate::print::{CARD_MARK, printable_page, unknown_icons};
    pub use crate::save::{Handover, Records, Replay, Resumed, Save, Stored};
    #[cfg(feature = "web")]
    pub use crate::server::*;
    pub use crate::spelling::did_you_mean;
    pub use crate::state::Viewer;
    pub use crate::table::*;
    pub use crate::view::*;
}
