//! The commands `help` and `reference`.

use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::CommandFactory;
use huntmaster::{Library, Word, nearest};
use serde_json::json;

use crate::cli::Cli;
use crate::draw::{self, Page, Row};

/// In the order in which a contract's author meets them.
const GROUPS: [&str; 11] = [
    "Building a contract",
    "Filters",
    "Conditions and amounts",
    "Effects",
    "Events",
    "Questions",
    "Inside a function",
    "Shared modules",
    "Tests",
    "Base rules",
    "Steps",
];

fn entries(library: &Library, game: Option<&str>, name: &str) -> Result<Vec<Word>> {
    let (mut words, wanted) =
        (library.reference(game)?, name.trim_matches(['(', ')', '"', '`', ':']).to_lowercase());
    let near = nearest(&wanted, words.iter().map(|word| word.name.as_str()))
        .map(|near| format!(" Did you mean '{near}'?"));
    words.retain(|word| word.name.trim_start_matches(':').to_lowercase() == wanted);
    if words.is_empty() {
        bail!(
            "There is no word '{name}'.{}",
            near.unwrap_or_else(|| " `huntmaster reference` lists them all.".into())
        );
    }
    Ok(words)
}

/// What a word of the contract language means.
pub fn explain(library: &Library, game: Option<&str>, name: &str, width: usize) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for word in entries(library, game, name)? {
        rows.push(Row::styled(&word.usage, draw::BOLD).and(&format!("  ({})", word.group), draw::DIM));
        rows.extend(draw::paragraph(&word.text, draw::PLAIN, width));
        rows.extend(word.details.iter().flat_map(|detail| draw::entry(" ", draw::PLAIN, detail, width)));
    }
    Ok(rows)
}

pub fn help(library: &Library, word: Option<&str>, game: Option<&str>, as_json: bool) -> Result<ExitCode> {
    let (mut program, page) = (Cli::command(), Page::of_stdout());
    program.build();
    let Some(word) = word else { return Ok(program.print_long_help().map(|()| ExitCode::SUCCESS)?) };
    if as_json {
        entries(library, game, word)?.iter().try_for_each(|word| draw::print_json(&json!(word)))?;
        return Ok(ExitCode::SUCCESS);
    }
    // `play` and `test` are commands, and words of the language too.
    let meaning = explain(library, game, word, page.width.min(100));
    match program.find_subcommand_mut(word) {
        Some(command) => {
            command.print_long_help()?;
            page.print(&meaning.map(|rows| [vec![Row::default()], rows].concat()).unwrap_or_default())?;
        }
        None => page.print(&meaning?)?,
    }
    Ok(ExitCode::SUCCESS)
}

pub fn reference(library: &Library, game: Option<&str>, as_json: bool) -> Result<ExitCode> {
    let words = library.reference(game)?;
    if as_json {
        words.iter().try_for_each(|word| draw::print_json(&json!(word)))?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut page = String::from(
        "# Reference\n\nEvery word of the contract language. `huntmaster reference` makes this page from the annotations in \
         the scripts,\nand `huntmaster help WORD` prints one entry. A `?` marks what may be left out, and `[]` a list.\n",
    );
    for group in GROUPS {
        page += &format!("\n## {group}\n\n");
        for word in words.iter().filter(|word| word.group == group) {
            page += format!("- `{}` {}", word.usage, word.text).trim_end();
            page.extend(
                word.details
                    .iter()
                    .map(|detail| format!("\n  - {}", detail.replace('<', "\\<")))
                    .chain(["\n".into()]),
            );
        }
    }
    draw::print(&draw::printable(&page))?;
    Ok(ExitCode::SUCCESS)
}
