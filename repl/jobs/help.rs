//! The commands `help`, `reference` and `completions`.

use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::CommandFactory;
use clap_complete::Shell;
use huntmaster::Library;
use huntmaster::unstable::{self, Reference, Word, did_you_mean};
use serde_json::json;

use crate::cli::Cli;
use crate::draw::{self, Page, Row};

const LANGUAGE_PAGE: &str = "# Reference

Every word of the contract language. `huntmaster reference` makes this page from the annotations in the scripts, and
`huntmaster help WORD` prints one entry. A `?` marks what may be left out, and `[]` a list. What a script can `require`
is in the [toolkit](toolkit.md). All that the two pages list keeps working in later releases, and nothing else is promised.
";

const TOOLKIT_PAGE: &str = "# Toolkit

The modules that a script can `require`, for a new game or for a contract that needs more than the
[language](reference.md): `local lists = require \"stdlib.lists\"`. Any other module or member is refused.
`huntmaster reference --toolkit` makes this page, and `huntmaster help lists.map` prints one entry.
";

fn entries(library: &Library, game: Option<&str>, name: &str) -> Result<Vec<Word>> {
    let Reference { language, toolkit } = unstable::reference(library, game)?;
    let mut words = [language, toolkit].concat();
    let wanted = name.trim_matches(['(', ')', '"', '`', ':']).to_lowercase();
    let near = did_you_mean(&wanted, words.iter().map(|word| word.name.as_str()));
    words.retain(|word| word.name.trim_start_matches(':').to_lowercase() == wanted);
    if words.iter().any(|word| word.name == name) {
        words.retain(|word| word.name.trim_start_matches(':') == name.trim_start_matches(':'));
    }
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

pub fn reference(library: &Library, game: Option<&str>, of_toolkit: bool, as_json: bool) -> Result<ExitCode> {
    let Reference { language, toolkit } = unstable::reference(library, game)?;
    let (words, mut page) =
        if of_toolkit { (toolkit, TOOLKIT_PAGE.to_owned()) } else { (language, LANGUAGE_PAGE.into()) };
    if as_json {
        words.iter().try_for_each(|word| draw::print_json(&json!(word)))?;
        return Ok(ExitCode::SUCCESS);
    }
    for group in words.chunk_by(|one, next| one.group == next.group) {
        page += &format!("\n## {}\n\n", group[0].group);
        page.extend(group.iter().map(markdown));
    }
    draw::print(&draw::printable(&page))?;
    Ok(ExitCode::SUCCESS)
}

fn markdown(word: &Word) -> String {
    if word.name == word.group {
        return format!("{}\n\n", word.text);
    }
    let details = word.details.iter().map(|detail| format!("  - {}\n", detail.replace('<', "\\<")));
    format!("{}\n{}", format!("- `{}` {}", word.usage, word.text).trim_end(), details.collect::<String>())
}

pub fn completions(shell: Shell) -> Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_BIN_NAME"), &mut script);
    draw::print(&String::from_utf8_lossy(&script))?;
    Ok(ExitCode::SUCCESS)
}
