//! What an edit changed, in the words of the file: `rule "Boars are worth 3" changed`.

use std::collections::{BTreeMap, BTreeSet};

use full_moon::ast::Stmt;
use full_moon::node::Node;
use full_moon::tokenizer::TokenType;

use crate::library::{Files, Source};

/// The text of each part of a file, by the part's name.
type Parts = BTreeMap<String, String>;

/// Comments and spacing do not count.
pub(crate) fn changes(old: &Files, new: &Files) -> Vec<String> {
    let mut changes = Vec::new();
    for address in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
        let (old, new) = (old.get(address), new.get(address));
        let Some(name) = new.or(old).filter(|_| old != new).map(|source| &source.name) else { continue };
        let (old, new) = (old.map(parts).unwrap_or_default(), new.map(parts).unwrap_or_default());
        for part in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
            let how = match (old.get(part), new.get(part)) {
                (None, _) => "added",
                (_, None) => "removed",
                (old, new) if old != new => "changed",
                _ => continue,
            };
            changes.push(format!("{name}: {part} {how}"));
        }
    }
    changes
}

fn parts(source: &Source) -> Parts {
    let parts = if source.name.to_lowercase().ends_with(".toml") {
        source.text.parse().ok().map(|table| values("", &toml::Value::Table(table)))
    } else {
        super::with_tree(&source.text, |tree| {
            let mut parts = Parts::new();
            for statement in tree.nodes().stmts() {
                parts.entry(heading(statement)).or_default().extend(words(statement));
            }
            parts.extend(tree.nodes().last_stmt().map(|last| ("return".into(), words(last).collect())));
            parts
        })
    };
    parts.unwrap_or_else(|| Parts::from([("the text".into(), source.text.clone())]))
}

fn words(node: &impl Node) -> impl Iterator<Item = String> {
    node.tokens().map(|token| format!("{} ", token.token()))
}

/// A statement's first words: `first_night`, `rule "Its name"`, `local belly`.
fn heading(statement: &Stmt) -> String {
    let mut tokens: Vec<_> = statement.tokens().map(|token| token.token()).collect();
    tokens.sort_by_key(|token| token.start_position().bytes());
    let mut heading = String::new();
    for token in tokens {
        match (token.token_type(), token.to_string().as_str()) {
            (TokenType::StringLiteral { .. }, name) => return format!("{} {name}", heading.trim_end()),
            (_, "(") if matches!(statement, Stmt::FunctionCall(_)) => {}
            (_, "(" | "{" | "=" | "," | ")" | "do" | "then") => break,
            (_, joint @ ("." | ":")) => heading = format!("{}{joint}", heading.trim_end()),
            (_, word) => heading += &format!("{word} "),
        }
    }
    heading.trim_end().to_owned()
}

fn values(path: &str, value: &toml::Value) -> Parts {
    let under =
        |key: &dyn std::fmt::Display, value| values(format!("{path}.{key}").trim_start_matches('.'), value);
    match value {
        toml::Value::Table(table) => table.iter().flat_map(|(key, value)| under(key, value)).collect(),
        toml::Value::Array(rows) if rows.iter().any(toml::Value::is_table) => {
            (1..).zip(rows).flat_map(|(nth, row)| under(&nth, row)).collect()
        }
        _ => Parts::from([(path.to_owned(), value.to_string())]),
    }
}
