//! The classes and aliases that the annotations name.

use std::collections::{BTreeMap, BTreeSet};

use super::Word;
use super::annotations::{Block, detail};

#[derive(Default)]
struct Record {
    text: String,
    /// The classes whose fields it has too.
    parents: Vec<String>,
    fields: Vec<String>,
}

pub(super) struct Records(BTreeMap<String, Record>);

fn names_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric())
}

/// The type that an annotation begins with. It ends at the first space outside brackets that follows no `:` or `,`.
pub(super) fn type_in(annotation: &str) -> &str {
    let mut depth = 0;
    for (at, letter) in annotation.char_indices() {
        depth += i32::from("({<".contains(letter)) - i32::from(")}>".contains(letter));
        if letter == ' ' && depth == 0 && !annotation[..at].ends_with([':', ',']) {
            return &annotation[..at];
        }
    }
    annotation
}

/// The type in a detail, which is "name: type text".
fn type_of(detail: &str) -> &str {
    type_in(detail.split_once(": ").map_or("", |it| it.1))
}

impl Records {
    pub fn of<'a>(blocks: impl Iterator<Item = &'a Block<'a>>) -> Self {
        let mut records = BTreeMap::<String, Record>::new();
        for block in blocks.filter(|block| !block.is_private()) {
            for alias in block.tagged("@alias") {
                let (name, meaning) = alias.split_once(' ').unwrap_or_default();
                let fields = vec![format!("is: {meaning}")];
                records.insert(name.into(), Record { text: block.text(), parents: Vec::new(), fields });
            }
            let Some(class) = block.tagged("@class").pop() else { continue };
            let class = class.rsplit(") ").next().unwrap_or_default();
            let (name, parents) = class.split_once(": ").unwrap_or((class, ""));
            let record = records.entry(name.into()).or_default();
            if record.text.is_empty() {
                record.text = block.text();
            }
            record.parents.extend(names_in(parents).filter(|it| !it.is_empty()).map(String::from));
            let fields = block.tagged("@field").into_iter().filter(|it| !it.starts_with("package "));
            record.fields.extend(fields.map(|field| detail(&field)));
        }
        Self(records)
    }

    pub fn fields_of(&self, name: &str) -> Vec<String> {
        let Some(record) = self.0.get(name) else { return Vec::new() };
        let mut fields = record.fields.clone();
        let name_of = |field: &String| field.split(':').next().unwrap_or_default().to_owned();
        for field in record.parents.iter().filter(|it| *it != name).flat_map(|it| self.own_fields(it)) {
            if !fields.iter().any(|known| name_of(known) == name_of(&field)) {
                fields.push(field);
            }
        }
        fields
    }

    fn own_fields(&self, name: &str) -> Vec<String> {
        self.0.get(name).map(|record| record.fields.clone()).unwrap_or_default()
    }

    /// The fields of a class that a type names, if that is only what a word takes between its braces.
    pub fn parts_in(&self, annotation: &str) -> Option<Vec<String>> {
        let is_parts = |name: &&str| name.ends_with("Parts") || ["Header", "Game"].contains(name);
        names_in(annotation).find(is_parts).filter(|it| self.0.contains_key(*it)).map(|it| self.fields_of(it))
    }

    /// The records that these words take or give.
    pub fn named_by(&self, words: &[Word]) -> BTreeSet<String> {
        let details = words.iter().flat_map(|word| &word.details);
        let named = details.flat_map(|detail| names_in(type_of(detail)));
        named.filter(|name| self.0.contains_key(*name)).map(String::from).collect()
    }

    /// Those, and all that their own fields name.
    pub fn reached_from(&self, words: &[Word]) -> BTreeSet<String> {
        let mut reached = self.named_by(words);
        loop {
            let more = self.named_by(&reached.iter().map(|name| self.word(name)).collect::<Vec<_>>());
            if more.is_subset(&reached) {
                return reached;
            }
            reached.extend(more);
        }
    }

    pub fn word(&self, name: &str) -> Word {
        let (text, fields) = (self.0.get(name).map_or("", |it| &it.text), self.fields_of(name));
        Word::new(name, "Records", name, text).with_fields(fields)
    }
}
