//! Turns what a game wants shown into rows of styled text.

mod layout;
mod map;
mod menu;
mod page;
mod text;

pub use self::layout::board;
pub use self::map::{legend, map};
pub use self::menu::Menu;
pub use self::page::{Page, print, print_json, warn, was_read};
pub use self::text::{
    BOLD, DIM, HEADING, PLAIN, Row, WARNING, entry, paragraph, printable, prose, section, table, unwrapped,
};
