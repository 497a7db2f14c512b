//! What only a parser can see in a script.

mod assignments;
mod changes;
#[cfg(feature = "web")]
mod header;
mod tokens;
mod traps;

use full_moon::ast::Ast;

pub(crate) use self::assignments::assigned_names;
pub(crate) use self::changes::changes;
#[cfg(feature = "web")]
pub(crate) use self::header::{header_text, with_header};
pub(crate) use self::tokens::{calls, has_word, left_open, line_in_toml, texts_after, tokens};
pub(crate) use self::traps::{Guards, guard};

/// The parser recurses, and this is room for the deepest nesting that Luau's own compiler accepts.
const STACK: usize = 64 << 20;

/// Reads a script that Luau has compiled. Returns None for the rare syntax that only Luau knows.
fn with_tree<R: Send>(text: &str, read: impl FnOnce(&Ast) -> R + Send) -> Option<R> {
    std::thread::scope(|scope| {
        let parse = || full_moon::parse(text).ok().map(|tree| read(&tree));
        std::thread::Builder::new().stack_size(STACK).spawn_scoped(scope, parse).ok()?.join().ok()?
    })
}
