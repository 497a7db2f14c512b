//! The command `list`.

use std::collections::BTreeSet;
use std::process::ExitCode;

use anyhow::{Result, bail};
use huntmaster::{About, Library};
use serde_json::json;

use crate::cli::Listing;
use crate::draw::{self, Page, printable};

pub fn player_counts(about: &About) -> String {
    format!("{} {}", counts(&about.players), if about.players == [1] { "player" } else { "players" })
}

fn counts(players: &[usize]) -> String {
    match players {
        [first, _, .., last] if last - first + 1 == players.len() => format!("{first}-{last}"),
        _ => players.iter().map(usize::to_string).collect::<Vec<_>>().join(" or "),
    }
}

fn has_words(text: Option<&str>, words: Option<&str>) -> bool {
    words.is_none_or(|words| text.is_some_and(|text| text.to_lowercase().contains(&words.to_lowercase())))
}

/// A filter that no contract could pass is most likely a typo.
fn check_known<'a>(what: &str, typed: Option<&str>, known: impl Iterator<Item = &'a str>) -> Result<()> {
    let known: BTreeSet<_> = known.collect();
    match typed {
        Some(typed) if !known.iter().any(|name| has_words(Some(name), Some(typed))) => {
            bail!("There is no {what} '{typed}'. The {what}s are: {}.", Vec::from_iter(known).join(", "))
        }
        _ => Ok(()),
    }
}

/// A contract whose header cannot be read is reported, and the rest are still listed.
pub fn list(library: &Library, listing: &Listing, as_json: bool) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    let mut abouts = Vec::new();
    for game in listing.game.clone().map_or_else(|| library.games(), |game| vec![game]) {
        for entry in library.list(&game)? {
            match entry {
                Ok(about) => abouts.push(about),
                Err(error) => {
                    eprintln!("{}", printable(&error.to_string()));
                    code = ExitCode::FAILURE;
                }
            }
        }
    }
    let (map, kind) = (listing.map.as_deref(), listing.kind.as_deref());
    check_known("map", map, abouts.iter().filter_map(|it| it.map.as_deref()))?;
    check_known("kind", kind, abouts.iter().filter_map(|it| it.kind.as_deref()))?;
    abouts.retain(|it| {
        listing.players.is_none_or(|players| it.players.contains(&players))
            && has_words(it.map.as_deref(), map)
            && has_words(it.kind.as_deref(), kind)
            && has_words(Some(&it.title), listing.title.as_deref())
    });

    if as_json {
        abouts.iter().try_for_each(|about| draw::print_json(&json!(about)))?;
    } else if abouts.is_empty() {
        eprintln!("No contract fits.");
    } else {
        let heading = ["id", "title", "players", "map", "kind"].map(String::from).to_vec();
        let cells = |it: About| {
            vec![
                it.id,
                it.title,
                counts(&it.players),
                it.map.unwrap_or_default(),
                it.kind.unwrap_or_default(),
            ]
        };
        let lines: Vec<_> = std::iter::once(heading).chain(abouts.into_iter().map(cells)).collect();
        Page::of_stdout().print(&draw::table(&lines))?;
    }
    Ok(code)
}
