//! The cookbook's recipes, which are built in from `examples/GAME/recipes/CHAPTER`.

use include_dir::{Dir, File, include_dir};
use serde::Serialize;

use crate::error::{Error, Result};
use crate::host::syntax;
use crate::lab::TEST_SUFFIX;

static EXAMPLES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/examples");

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Recipe {
    id: String,
    game: String,
    chapter: String,
    title: String,
    text: String,
    code: String,
    /// The tables that it names.
    #[serde(skip)]
    pub(super) tables: Vec<(String, String)>,
    #[serde(skip)]
    test: String,
}

fn name_of(path: &std::path::Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// A recipe's opening comment is its title and its text.
fn read(game: &str, chapter: &Dir<'_>, file: &File<'_>) -> Option<Recipe> {
    let stem = name_of(file.path()).strip_suffix(".lua")?.to_owned();
    let test = chapter.files().find(|it| name_of(it.path()) == format!("{stem}{TEST_SUFFIX}"))?;
    let (comment, code) = file.contents_utf8()?.split_once("\n\n")?;
    let mut lines = comment.lines().map(|line| line.trim_start_matches('-').trim());
    let tables = chapter.files().filter_map(|it| Some((name_of(it.path()), it.contents_utf8()?.into())));
    Some(Recipe {
        id: format!("{game}/{}/{stem}", name_of(chapter.path())),
        game: game.into(),
        chapter: name_of(chapter.path()).split_once('-')?.1.replace('-', " "),
        title: lines.next()?.into(),
        text: lines.collect::<Vec<_>>().join(" ").trim().into(),
        tables: tables.filter(|(name, _)| code.contains(&format!("\"{name}\""))).collect(),
        code: code.into(),
        test: test.contents_utf8()?.into(),
    })
}

/// In the cookbook's order.
pub(crate) fn recipes() -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for game in EXAMPLES.dirs() {
        for chapter in game.dirs().filter(|it| name_of(it.path()) == "recipes").flat_map(Dir::dirs) {
            recipes.extend(chapter.files().filter_map(|file| read(&name_of(game.path()), chapter, file)));
        }
    }
    recipes.sort_by(|one, other| one.id.cmp(&other.id));
    recipes
}

impl Recipe {
    pub fn find(id: &str) -> Result<Self> {
        recipes()
            .into_iter()
            .find(|it| it.id == id)
            .ok_or_else(|| Error::new(format!("There is no recipe '{id}'.")))
    }

    /// The contract that its test lays it over.
    pub(super) fn contract(&self) -> String {
        syntax::texts_after(&self.test, "testing").pop().unwrap_or_default()
    }

    pub(super) fn added_to(&self, contract: &str) -> String {
        format!("{}\n\n-- {}\n{}", contract.trim_end(), self.title, self.code)
    }

    /// Its test, for a contract that holds the recipe itself.
    pub(super) fn own_test(&self) -> String {
        let is_kept = |line: &&str| !line.starts_with("testing ") && !line.starts_with("with ");
        self.test.split_inclusive('\n').filter(is_kept).collect::<String>().trim_start().into()
    }
}
