//! The commands that need no table.

mod check;
mod faults;
mod files;
mod help;
mod list;
mod show;
mod sim;
mod testing;

pub use self::check::check;
pub use self::files::{export, new};
pub use self::help::{completions, explain, guide_rows, help, reference};
pub use self::list::list;
pub use self::show::{card_rows, show};
pub use self::sim::sim;
pub use self::testing::test;
