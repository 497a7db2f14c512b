//! The words of the contract language, read from the annotations in the scripts that define them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{Library, Result};

/// The classes whose methods a contract can call, each with what the reference calls a value of it.
const CLASSES: [(&str, &str); 5] = [
    ("Filter", "filter"),
    ("NamedPile", "pile"),
    ("Counter", "counter"),
    ("Secret", "secret"),
    ("FaceDown", "tokens"),
];

/// The classes whose fields a contract can read.
const THINGS: [&str; 3] = ["Piece", "Place", "Card"];

/// One entry of the reference.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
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
}

#[derive(Deserialize)]
struct Loaded {
    words: HashMap<String, Global>,
    rules: Vec<String>,
    steps: Vec<String>,
}

#[derive(Deserialize)]
struct Global {
    sort: String,
    fields: Vec<String>,
}

/// A line of code at the margin, and the `---` lines above it.
struct Annotated<'a> {
    code: &'a str,
    comments: Vec<&'a str>,
}

impl Annotated<'_> {
    fn text(&self) -> String {
        self.comments.iter().take_while(|line| !line.starts_with('@')).copied().collect::<Vec<_>>().join(" ")
    }

    fn tagged(&self, tag: &str) -> impl Iterator<Item = &str> {
        self.comments.iter().filter_map(move |line| line.strip_prefix(tag)?.strip_prefix(' '))
    }
}

fn annotated(text: &str) -> Vec<Annotated<'_>> {
    let (mut found, mut comments) = (Vec::new(), Vec::new());
    for code in text.lines() {
        match code.strip_prefix("---") {
            Some(comment) => comments.push(comment),
            None if comments.is_empty() => {}
            None => found.push(Annotated { code, comments: std::mem::take(&mut comments) }),
        }
    }
    found
}

impl Library {
    /// Every word that a game's contracts and their tests can use, and the names of its base rules and steps.
    /// With no game named, it is the default one.
    pub fn reference(&self, game: Option<&str>) -> Result<Vec<Word>> {
        let game = self.game(game)?;
        let loaded: Loaded = self
            .load(&self.contracts(&game)?.into_iter().next().unwrap_or_default())?
            .host
            .fetch("words", ())?;
        let paths = [self.files_under("stdlib"), self.files_under(&format!("scripts/{game}"))].concat();
        let texts = paths.iter().map(|path| Ok((path, self.text(path)?))).collect::<Result<Vec<_>>>()?;
        let blocks: Vec<_> = texts
            .iter()
            .flat_map(|(path, text)| annotated(text).into_iter().map(move |it| (*path, it)))
            .collect();

        let mut classes: HashMap<&str, Vec<String>> = HashMap::new();
        for (_, block) in blocks.iter().filter(|(path, _)| !path.contains("/shared/")) {
            if let Some(class) =
                block.tagged("@class").next().and_then(|class| class.split([':', ' ']).next())
            {
                classes.entry(class).or_default().extend(block.tagged("@field").map(detail));
            }
        }
        let mut words: Vec<_> = blocks
            .iter()
            .filter_map(|(path, block)| word(block, path.contains("testing"), &loaded, &classes))
            .collect();
        words.extend(blocks.iter().filter_map(|(path, block)| shared_word(path, block)));
        let named = |group: &str, names: &[String]| {
            let word = |name: &String| Word {
                name: name.clone(),
                group: group.into(),
                usage: format!("\"{name}\""),
                text: String::new(),
                details: Vec::new(),
            };
            names.iter().map(word).collect::<Vec<_>>()
        };
        words.extend(THINGS.map(|class| Word {
            name: class.into(),
            group: "Inside a function".into(),
            usage: class.into(),
            text: format!("A {} has a `name`, and these fields.", class.to_lowercase()),
            details: classes.get(class).cloned().unwrap_or_default(),
        }));
        words.sort_by(|one, other| (&one.group, &one.name).cmp(&(&other.group, &other.name)));
        Ok([words, named("Base rules", &loaded.rules), named("Steps", &loaded.steps)].concat())
    }
}

/// A word of a module that a contract has to require, such as `scripts/GAME/shared/bags.lua`.
fn shared_word(path: &str, block: &Annotated<'_>) -> Option<Word> {
    let module = path
        .strip_prefix("scripts/")?
        .strip_suffix(".lua")
        .filter(|module| module.contains("/shared/"))?
        .replace('/', ".");
    let head = block.code.strip_prefix("function ").and_then(|head| head.split_inclusive(')').next());
    let (table, member) = head.or_else(|| Some(block.code.split_once(" =")?.0))?.split_once('.')?;
    let text = block.text();
    (!table.contains(' ') && !text.is_empty()).then(|| Word {
        name: format!(
            "{}.{}",
            module.rsplit('.').next().unwrap_or(table),
            member.split('(').next().unwrap_or(member)
        ),
        group: "Shared modules".into(),
        usage: format!("require(\"{module}\").{member}"),
        text,
        details: Vec::new(),
    })
}

/// "name type text" as "name: type text".
fn detail(annotation: &str) -> String {
    annotation.replacen(' ', ": ", 1)
}

fn word(
    block: &Annotated<'_>,
    is_for_tests: bool,
    loaded: &Loaded,
    classes: &HashMap<&str, Vec<String>>,
) -> Option<Word> {
    let (name, usage) = match block.code.strip_prefix("function ") {
        Some(head) => {
            let (name, arguments) = head[..=head.find(')')?].split_at(head.find('(')?);
            match name.split_once(':') {
                Some((class, method)) => {
                    let (_, value) = CLASSES.iter().find(|(known, _)| *known == class)?;
                    (format!(":{method}"), format!("{value}:{method}{arguments}"))
                }
                None => (name.to_owned(), format!("{name}{arguments}")),
            }
        }
        None => block.code.split_once(" =").map(|(name, _)| (name.to_owned(), name.to_owned()))?,
    };
    if name.contains(['.', ' ']) || block.comments.contains(&"@package") {
        return None;
    }
    let global = loaded.words.get(&name);
    let returned = block.tagged("@return").next().unwrap_or_default();
    let is_curried = returned.starts_with("fun(");
    let sort = global
        .map(|it| it.sort.as_str())
        .filter(|sort| *sort != "function")
        .map_or(returned.to_lowercase(), str::to_owned);
    let text = block.text();
    let group = match sort.as_str() {
        _ if is_for_tests => "Tests",
        "effect" => "Effects",
        "condition" | "amount" => "Conditions and amounts",
        "filter" => "Filters",
        "event" => "Events",
        "question" => "Questions",
        _ if text.starts_with("Inside a function") => "Inside a function",
        _ => "Building a contract",
    };

    let mut details = global.map(|it| it.fields.clone()).unwrap_or_default();
    for annotation in
        block.tagged("@param").chain(block.tagged("@type")).chain(is_curried.then_some(returned))
    {
        let mut mentioned = annotation.split(|letter: char| !letter.is_alphanumeric());
        let is_expanded = |class: &&str| class.ends_with("Parts") || ["Header", "Game"].contains(class);
        match mentioned.find(is_expanded).and_then(|class| classes.get(class)) {
            Some(fields) => details.extend(fields.iter().cloned()),
            None => details.push(detail(annotation)),
        }
    }
    let usage = if is_curried { format!("{name} \"NAME\" {{ ... }}") } else { usage };
    Some(Word { name, group: group.into(), usage, text, details })
}
