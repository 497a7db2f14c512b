//! The workshop: a contract's folder as it is being edited. It knows nothing of HTTP or of keys.

mod boards;
mod draft;
mod files;
mod history;
mod recipes;
mod starting;
mod verdict;
mod work;

pub(crate) use self::boards::{BoardEdit, edit_board};
pub(crate) use self::files::Edit;
pub(crate) use self::recipes::{Recipe, recipes};
pub(crate) use self::starting::{Beginning, begin, begin_with_a_pack};
pub(crate) use self::work::Work;
#[cfg(test)]
pub(crate) use self::{
    boards::EditedBoard,
    files::Written,
    history::Version,
    work::{Changes, TestResult},
};
