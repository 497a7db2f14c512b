//! The modules that a script can `require`: those that a `public.lua` lists, and those in a game's folder `shared`.

use std::collections::BTreeMap;

use super::annotations::{Block, detail, heading};
use super::records::{Records, type_in};
use super::{Word, entry};

/// The names of each module's members, with spaces between.
pub(super) type Offered = BTreeMap<String, String>;

fn module_of(path: &str) -> String {
    path.trim_start_matches("scripts/").trim_end_matches(".lua").replace('/', ".")
}

/// The entry of each module, followed by those of its members.
pub(super) fn words(
    files: &[(String, String)],
    blocks: &[Block<'_>],
    offered: &Offered,
    records: &Records,
) -> Vec<Word> {
    let mut words = Vec::new();
    for (path, text) in files {
        let module = module_of(path);
        let is_shared = matches!(module.split('.').collect::<Vec<_>>()[..], [_, "shared", _]);
        if !is_shared && !offered.contains_key(&module) {
            continue;
        }
        let blocks: Vec<_> = blocks.iter().filter(|block| block.path == path).collect();
        let short = module.rsplit('.').next().unwrap_or_default();
        let mut members = members_in(&blocks, short, records);
        if let Some(listed) = offered.get(&module) {
            let find = |member: &str| {
                let name = format!("{short}.{member}");
                let found = members.iter().find(|word| word.name == name).cloned();
                found.or_else(|| native(&blocks, short, member)).unwrap_or(Word::new(&name, "", &name, ""))
            };
            members = listed.split_whitespace().map(find).collect();
        }
        members.sort_by(|one, other| one.name.cmp(&other.name));
        words.push(Word::new(&module, "", &format!("require \"{module}\""), &heading(text)));
        words.extend(members);
        words.iter_mut().filter(|word| word.group.is_empty()).for_each(|word| word.group.clone_from(&module));
    }
    words
}

/// What a file puts into the table that it returns.
fn members_in(blocks: &[&Block<'_>], short: &str, records: &Records) -> Vec<Word> {
    let returned = blocks.iter().rev().find_map(|block| block.code[0].strip_prefix("return "));
    let member = |block: &&Block<'_>| {
        let (name, arguments) = block.defines()?;
        let member = name.strip_prefix(returned?)?.strip_prefix('.').filter(|it| !it.contains('.'))?;
        let name = format!("{short}.{member}");
        Some(entry(block, &name, &format!("{name}{arguments}"), records).with_fields(block.declared_fields()))
    };
    blocks.iter().filter_map(member).collect()
}

/// A function of the Rust core, which a file describes as a field.
fn native(blocks: &[&Block<'_>], short: &str, member: &str) -> Option<Word> {
    let fields = blocks.iter().flat_map(|block| block.tagged("@field"));
    let described =
        fields.filter_map(|it| Some(it.strip_prefix(&format!("{member} fun"))?.to_owned())).next()?;
    let (name, signature) = (format!("{short}.{member}"), type_in(&described));
    let mut word = Word::new(&name, "", &name, described[signature.len()..].trim());
    word.details.push(detail(&format!("type fun{signature}")));
    Some(word)
}
