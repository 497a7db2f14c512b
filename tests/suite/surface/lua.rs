//! What scripts can name: words, fields, members of modules, rules, steps, cards, contracts and their options.

use huntmaster::Library;
use huntmaster::unstable::{Reference, Word, game_commands, glossary, reference};

use super::{Surface, compare};
use crate::common::workshop::Workshop;
use crate::common::{json_lines, run};

fn lines_of(word: &Word) -> Vec<String> {
    let name = match word.group.as_str() {
        "Base rules" => format!("rule {}", word.usage),
        "Steps" => format!("step {}", word.usage),
        _ if word.name.starts_with(':') => word.usage.split('(').next().unwrap().to_owned(),
        module if module.contains('.') && module != word.name => {
            format!("{module}.{}", word.name.split_once('.').unwrap().1)
        }
        _ => word.name.clone(),
    };
    word.fields.iter().map(|field| format!("{name} {{ {field} }}")).chain([name.clone()]).collect()
}

fn surface_of(game: &str) -> Surface {
    let library = Library::bundled();
    let Reference { language, toolkit } = reference(&library, Some(game)).unwrap();
    let mut surface: Surface = language.iter().chain(&toolkit).flat_map(lines_of).collect();
    for (nth, id) in library.contracts(game).unwrap().iter().enumerate() {
        let contract = library.load(id).unwrap();
        let options = crate::common::card_of(contract.clone())
            .unwrap()
            .into_iter()
            .filter(|section| section.title == "Options");
        let options = options.flat_map(|section| section.lines).map(|line| line.lead.replace(':', ""));
        surface.extend(options.map(|option| format!("contract {id} --set {option}")));
        surface.insert(format!("contract {id}"));
        if nth == 0 {
            surface.extend(glossary(&contract).unwrap().iter().map(|it| format!("component {:?}", it.title)));
            let commands = game_commands(&contract).unwrap();
            surface.extend(commands.iter().map(|it| format!("command {}", it.usage)));
        }
    }
    surface
}

#[test]
fn scripts_keep_every_name() {
    let games = Library::bundled().games();
    let surfaces: Vec<_> = games.iter().map(|game| surface_of(game)).collect();
    // What is shared comes from a game with hardly any words of its own.
    let workshop = Workshop::with_relay();
    let bare = reference(&Library::with_root(workshop.folder()), Some("relay")).unwrap();
    let mut shared: Surface = bare.language.iter().chain(&bare.toolkit).flat_map(lines_of).collect();
    shared.retain(|line| surfaces.iter().all(|surface| surface.contains(line)));
    compare("stdlib", &shared);
    for (game, surface) in games.iter().zip(&surfaces) {
        compare(game, &(surface - &shared));
    }
}

#[test]
fn all_that_a_contract_can_reach_is_documented() {
    for game in Library::bundled().games() {
        let Reference { language, toolkit } = reference(&Library::bundled(), Some(&game)).unwrap();
        let needs_text = |word: &&Word| !["Base rules", "Steps", "Records"].contains(&word.group.as_str());
        let words = language.iter().chain(&toolkit).filter(needs_text);
        let blank: Vec<_> = words.filter(|word| word.text.is_empty()).map(|word| &word.name).collect();
        assert!(blank.is_empty(), "{game}: these need a `---` comment: {blank:?}");
    }
}

#[test]
fn a_module_has_just_the_members_that_its_page_lists() {
    let toolkit = reference(&Library::bundled(), Some("beast")).unwrap().toolkit;
    let modules = toolkit.chunk_by(|one, next| one.group == next.group);
    for words in modules.filter(|words| words[0].group.contains('.') && !words[0].group.contains("testing")) {
        let (module, workshop) = (&words[0].group, Workshop::with(""));
        let rules = format!(
            "local face = require '{module}'
            for name in pairs(face == true and {{}} or face) do stand_in('has ' .. name) end
            final_night {{ winner = hunters }}"
        );
        let header = "contract { game = 'beast', title = 'T', map = 'Northern Expanse' }";
        workshop.write("hunt.lua", format!("{header}\n{rules}"));
        let card = workshop.load().and_then(crate::common::card_of).unwrap();
        let lines = card.iter().flat_map(|section| &section.lines);
        let members: Surface =
            lines.filter_map(|line| Some(line.text.strip_prefix("has ")?.into())).collect();
        let listed = words[1..].iter().map(|word| word.name.split_once('.').unwrap().1.into());
        assert_eq!(members, listed.collect(), "{module}");
    }
}

#[test]
fn a_contract_reaches_nothing_else() {
    for (line, words) in [
        ("local it = require 'stdlib.engine.modules'", "is not open to this script"),
        ("local it = require 'beast.bot.heuristics'", "is not open to this script"),
        ("local it = require 'joan.data'", "belongs to another game"),
        ("local it = require('stdlib.core').globals", "has no word 'globals'"),
        ("local it = require('beast.rules.night').finish", "has no word 'finish'"),
        ("require('beast.rules.harm').deal = function() end", "cannot"),
    ] {
        let error = Workshop::with(line).error();
        assert!(error.starts_with("hunt.lua:5: ") && error.contains(words), "{error}");
    }
    assert_eq!(json_lines(&run("help lists.map --json", ""))[0]["group"], "stdlib.lists");
}
