//! The commands other than playing a game.

mod check;
mod files;
mod help;
mod list;
mod replay;
mod reports;
mod testing;

pub use self::check::check;
pub use self::files::{export, new};
pub use self::help::{explain, help, reference};
pub use self::list::list;
pub use self::replay::replay;
pub use self::reports::{contract_card, show, sim};
pub use self::testing::test;
