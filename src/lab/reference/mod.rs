//! All that a script may use, read from the annotations in the scripts that define it.

mod annotations;
mod records;
mod toolkit;

use std::collections::{BTreeSet, HashMap};

use heck::ToSnakeCase;
use serde::{Deserialize, Serialize};

use self::annotations::{Block, detail};
use self::records::{Records, type_in};
use crate::error::Result;
use crate::host::Host;
use crate::library::Library;

/// In the order in which a contract's author meets them.
const GROUPS: [&str; 9] = [
    "Building a contract",
    "Filters",
    "Conditions and amounts",
    "Effects",
    "Events",
    "Questions",
    "Inside a function",
    "Tests",
    "Records",
];

/// The records that every author of a function meets. The others are for the toolkit's page.
const EVERYDAY_RECORDS: [&str; 5] = ["Card", "Cause", "Piece", "Place", "Seat"];

/// What a game's `init.lua` returns, which no function's annotation names.
const RULESET: &str = "Ruleset";

/// What the scripts of one game's contracts can use.
#[derive(Clone, Debug)]
pub struct Reference {
    /// The global words, those of tests too, and the names of the base rules and steps.
    pub language: Vec<Word>,
    /// The modules that can be required, each followed by its members, and the records that they name.
    pub toolkit: Vec<Word>,
}

/// One entry of the reference.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Word {
    /// What is typed. A method's name begins with a colon.
    pub name: String,
    /// The heading that it comes under, such as "Effects".
    pub group: String,
    /// How it is written.
    pub usage: String,
    /// What it means.
    pub text: String,
    /// Its arguments or fields, one to a line.
    pub details: Vec<String>,
    /// The names of those details that a script writes or reads by name.
    #[serde(skip)]
    pub fields: Vec<String>,
}

#[derive(Deserialize)]
struct Loaded {
    words: HashMap<String, Global>,
    offered: toolkit::Offered,
    rules: Vec<String>,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    name: String,
    parts: Vec<String>,
}

#[derive(Deserialize)]
struct Global {
    sort: String,
    fields: Vec<String>,
}

impl Word {
    fn new(name: &str, group: &str, usage: &str, text: &str) -> Self {
        let [name, group, usage, text] = [name, group, usage, text].map(String::from);
        Self { name, group, usage, text, details: Vec::new(), fields: Vec::new() }
    }

    fn with_fields(mut self, fields: Vec<String>) -> Self {
        let names = fields.iter().filter_map(|field| field.split(':').next());
        self.fields.extend(names.filter(|name| !name.starts_with('[') && *name != "is").map(String::from));
        self.details.extend(fields);
        self
    }
}

/// The reference of a game, or with none named, of the default one.
pub fn reference(library: &Library, game: Option<&str>) -> Result<Reference> {
    let game = library.game(game)?;
    let loaded: Loaded = Host::load_game(library, &game)?.words()?;
    let paths = [library.files_under("stdlib"), library.files_under(&format!("scripts/{game}"))].concat();
    let scripts = paths.into_iter().filter(|path| path.ends_with(".lua"));
    let files = scripts.map(|path| library.text(&path).map(|text| (path, text)));
    let files = files.collect::<Result<Vec<_>>>()?;
    let blocks: Vec<_> = files.iter().flat_map(|(path, text)| annotations::blocks(path, text)).collect();
    let is_base = |block: &&Block<'_>| !block.path.contains("/shared/");
    let extends_a_thing = |block: &Block<'_>| {
        block
            .tagged("@class")
            .iter()
            .any(|it| ["Piece", "Place", "Card", "Game"].iter().any(|name| it.ends_with(name)))
    };
    // The fields that a shared module adds to things are its own affair.
    let records = Records::of(blocks.iter().filter(|block| is_base(block) || !extends_a_thing(block)));

    let mut language: Vec<_> =
        blocks.iter().filter(is_base).filter_map(|block| global(block, &loaded, &records)).collect();
    let in_language = records.named_by(&language);
    language.extend(blocks.iter().filter_map(|block| method(block, &in_language, &records)));
    language.extend(EVERYDAY_RECORDS.map(|name| records.word(name)));
    language.sort_by_cached_key(|it| (GROUPS.iter().position(|group| *group == it.group), it.name.clone()));
    let named = |group, name: &String| Word::new(name, group, &format!("\"{name}\""), "");
    language.extend(loaded.rules.iter().map(|name| named("Base rules", name)));
    language.extend(loaded.steps.iter().map(|Step { name, parts }| Word {
        text: if parts.is_empty() {
            String::new()
        } else {
            format!("In this order: \"{}\".", parts.join("\", \""))
        },
        ..named("Steps", name)
    }));

    let mut toolkit = toolkit::words(&files, &blocks, &loaded.offered, &records);
    let mut reached = records.reached_from(&[&language[..], &toolkit, &[records.word(RULESET)]].concat());
    reached.insert(RULESET.into());
    for name in reached.iter().filter(|name| !EVERYDAY_RECORDS.contains(&name.as_str())) {
        toolkit.push(records.word(name));
        let class = BTreeSet::from_iter((!in_language.contains(name)).then(|| name.clone()));
        let methods = blocks.iter().filter_map(|block| method(block, &class, &records));
        toolkit.extend(methods.map(|word| Word { group: "Records".into(), ..word }));
    }
    Ok(Reference { language, toolkit })
}

/// What a block's annotations say of the word that it defines. It has no group yet.
fn entry(block: &Block<'_>, name: &str, usage: &str, records: &Records) -> Word {
    let mut word = Word::new(name, "", usage, &block.text());
    let types = block.tagged("@type").into_iter().map(|it| format!("type {it}"));
    let returns = block.tagged("@return").into_iter().map(|it| format!("gives {it}"));
    for annotation in block.tagged("@param").into_iter().chain(types).chain(returns) {
        let (label, rest) = annotation.split_once(' ').unwrap_or_default();
        let is_curried = label == "gives" && rest.starts_with("fun(") && !name.contains('.');
        if is_curried {
            let takes_a_name = block.tagged("@param").first().is_some_and(|it| it.contains(" string"));
            word.usage = if takes_a_name {
                format!("{name} \"NAME\" {{ ... }}")
            } else {
                format!("{usage} {{ ... }}")
            };
            word.details.clear();
        }
        match records.parts_in(type_in(rest)).filter(|_| label != "gives" || is_curried) {
            Some(fields) => word = word.with_fields(fields),
            None if is_curried => {}
            None => word.details.push(detail(&annotation)),
        }
        let given = rest.rsplit_once("): ").filter(|_| is_curried);
        word.details.extend(given.map(|(_, given)| format!("gives: {given}")));
    }
    word
}

fn group_of(block: &Block<'_>, sort: Option<&str>) -> &'static str {
    let returned = block.tagged("@return").first().map(|it| type_in(it).to_lowercase()).unwrap_or_default();
    match sort.filter(|sort| *sort != "function").unwrap_or(&returned) {
        _ if block.path.contains("testing") => "Tests",
        "effect" => "Effects",
        "condition" | "amount" => "Conditions and amounts",
        "filter" => "Filters",
        "event" => "Events",
        "question" => "Questions",
        _ if block.text().starts_with("Inside a function") => "Inside a function",
        _ => "Building a contract",
    }
}

fn global(block: &Block<'_>, loaded: &Loaded, records: &Records) -> Option<Word> {
    let (name, arguments) = block.defines().filter(|(name, _)| !name.contains(['.', ':']))?;
    let global = loaded.words.get(name);
    if global.is_none() && !block.path.contains("testing") {
        return None;
    }
    let word = entry(block, name, &format!("{name}{arguments}"), records);
    let word = word.with_fields(global.map(|it| it.fields.clone()).unwrap_or_default());
    Some(Word { group: group_of(block, global.map(|it| it.sort.as_str())).into(), ..word })
}

/// A method of one of these classes, written as of a value called after its class: `named_pile:add(piece)`.
fn method(block: &Block<'_>, classes: &BTreeSet<String>, records: &Records) -> Option<Word> {
    let (name, arguments) = block.defines()?;
    let (class, method) = name.split_once(':').filter(|(class, _)| classes.contains(*class))?;
    let value = class.to_snake_case();
    let word = entry(block, &format!(":{method}"), &format!("{value}:{method}{arguments}"), records);
    Some(Word { group: group_of(block, None).into(), ..word })
}
