//! Beginning a contract, in a folder of its own.

use std::path::{Path, PathBuf};

use heck::ToKebabCase;
use serde::Deserialize;

use super::Recipe;
use crate::error::{Error, Result};
use crate::game::Contract;
use crate::host::syntax::with_header;
use crate::lab::Start;
use crate::library::Library;

const LONGEST_TITLE: usize = 80;
const LONGEST_STEM: usize = 40;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Beginning {
    title: String,
    /// It may be empty.
    author: String,
    from: Model,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Model {
    /// That of this game.
    Template(String),
    Contract(String),
    Recipe(String),
}

fn stem_of(title: &str) -> String {
    let stem: String = title.replace(['\'', '’'], "").to_kebab_case().chars().take(LONGEST_STEM).collect();
    if stem.is_empty() { "contract".into() } else { stem }
}

/// Returns the contract's path.
fn write_in_a_new_folder(start: Start, library: &Library, under: &Path, stem: &str) -> Result<PathBuf> {
    let names = [stem.to_owned()].into_iter().chain((2..).map(|nth| format!("{stem}-{nth}")));
    let folder = names.map(|name| under.join(name)).find(|it| it.symlink_metadata().is_err());
    Ok(start.write(library, &folder.unwrap_or_default())?.swap_remove(0))
}

/// `load` finds a contract to copy. Returns the new one's path.
pub(crate) fn begin(
    library: &Library,
    under: &Path,
    Beginning { title, author, from }: &Beginning,
    load: impl Fn(&str) -> Result<Contract>,
) -> Result<PathBuf> {
    let (title, author, stem) = (title.trim(), author.trim(), stem_of(title));
    let is_a_line = |text: &str| text.chars().count() <= LONGEST_TITLE && !text.contains(char::is_control);
    if title.is_empty() || !is_a_line(title) || !is_a_line(author) {
        return Err(Error::new(format!(
            "A title and a name are each one line of at most {LONGEST_TITLE} characters."
        )));
    }
    let copy = |contract: &str| {
        let contract = load(contract)?;
        Ok::<_, Error>((Start::copy(&contract, &stem)?, contract.about().author.clone()))
    };
    let (mut start, earlier_author) = match from {
        Model::Template(game) => (Start::template(library, &library.game(Some(game))?, &stem)?, None),
        Model::Contract(id) => copy(id)?,
        Model::Recipe(id) => {
            let recipe = Recipe::find(id)?;
            let (mut start, earlier_author) = copy(&recipe.contract())?;
            start.files[0].1 = recipe.added_to(&start.files[0].1);
            start.files.last_mut().into_iter().for_each(|(_, test)| *test = recipe.own_test());
            start.files.extend(recipe.tables);
            (start, earlier_author)
        }
    };
    // A copy keeps the credit, without passing as its model's author's work.
    let credit = match (author, earlier_author) {
        ("", None) => None,
        ("", Some(earlier)) => Some(format!("a fan, after {earlier}")),
        (author, earlier) => {
            Some(earlier.map_or(author.into(), |earlier| format!("{author}, after {earlier}")))
        }
    };
    let contract = &mut start.files[0].1;
    for (field, text) in [("title", Some(title)), ("number", None), ("author", credit.as_deref())] {
        *contract = with_header(contract, field, text);
    }
    write_in_a_new_folder(start, library, under, &stem)
}

/// Unpacks a pack as it is. Returns the contract's path.
pub(crate) fn begin_with_a_pack(library: &Library, under: &Path, pack: &Path) -> Result<PathBuf> {
    let contract = library.load(&pack.display().to_string())?;
    let stem = stem_of(&contract.about().title);
    write_in_a_new_folder(Start::copy(&contract, &stem)?, library, under, &stem)
}
