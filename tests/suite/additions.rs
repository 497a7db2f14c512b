//! What a fan adds or changes is shown, explained, stored and reloaded like the box's own, and a slip names its line.

use std::fs;

use crate::common::workshop::{Workshop, expect_errors};
use crate::common::{in_tests, json_lines, text};

fn recipe(name: &str) -> String {
    fs::read_to_string(in_tests(&format!("../examples/beast/recipes/{name}.lua"))).unwrap()
}

fn with_house_rules(names: &[&str]) -> Workshop {
    let workshop = Workshop::with("");
    workshop.write("house.lua", names.iter().map(|name| recipe(name)).collect::<String>());
    workshop
}

fn printed(workshop: &Workshop, arguments: &str) -> String {
    let output = workshop.run(arguments, "");
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn expect_all(text: &str, wanted: &[&str]) {
    for words in wanted {
        assert!(text.contains(words), "'{words}' is not in: {text}");
    }
}

const NEW_BEAST: &str = "1-beasts-and-hunters/1-new-beast";
const ORMR: &str = "--with house.lua --seed 1 --set beast=Ormr --set hunter1=Helga --set hunter2=Assar";

#[test]
fn the_card_shows_all_that_is_added() {
    let parts =
        ["4-goals-and-rules/9-story", "4-goals-and-rules/1-claim-places", "4-goals-and-rules/2-doom-track"];
    let workshop =
        with_house_rules(&[&parts[..], &[NEW_BEAST, "3-pieces-and-boards/5-change-the-board"]].concat());
    expect_all(
        &printed(&workshop, "show 1 --with house.lua"),
        &[
            "Story The harvest has failed twice.",
            "Ormr A Beast with health 5, the habitat swamp and 2 eels.",
            "[R] Coil: (on swamp) attack; the target must then discard a card",
            "Crush (5): your attacks deal 2 damage",
            "Shrine Where: 7, 12 and 22",
            "On first reaching 4: for each hunter, suffer a wound",
            "Location 24 has no road east.",
        ],
    );
}

#[test]
fn the_card_says_whether_a_house_rule_adds_replaces_or_takes_out() {
    for (name, wanted) in [
        ("1-add", &["house.lua:6 adds to `setup` for each hunter", "adds to `beast_wins`"][..]),
        (
            "2-replace",
            &["replaces `second_night` for each Beast", "replaces the final night", "Night 4, the last"],
        ),
        ("3-remove", &["takes out `second_night`", "takes out the action Flee", "Night 3, the last"]),
    ] {
        let workshop = with_house_rules(&[&format!("5-house-rules/{name}")]);
        expect_all(&printed(&workshop, "show 1 --with house.lua"), wanted);
    }
}

#[test]
fn a_house_rule_for_a_night_leaves_the_other_nights_and_the_length_alone() {
    let workshop = Workshop::with(
        "every_night { beast = { gets = heal(1) } }\nfinal_night { winner = hunters, day = 3 }",
    );
    let house = "add_to(first_night) { beast = { gets = grudges(1) } }\nadd_to(fourth_night) { beast = { gets = grudges(9) } }";
    workshop.write("house.lua", house);
    let card = printed(&workshop, "show hunt.lua --with house.lua");
    expect_all(
        &card,
        &["Night 1 The Beast: heal 1, gain a grudge Each other night The Beast: heal 1 Night 3, the last"],
    );
    expect_all(&printed(&workshop, "show 1 --with house.lua"), &["Night 3, the last"]);
}

#[test]
fn one_ending_is_dropped_by_its_words() {
    let workshop = Workshop::with("beast_wins { dead(5, sheep) }");
    workshop.write("house.lua", "drop(beast_wins, '2 dead settlers')");
    expect_all(
        &printed(&workshop, "show hunt.lua --with house.lua"),
        &["End of the contract Beast, to win: 5 dead sheep Special"],
    );
}

#[test]
fn new_parts_are_drawn_and_explained() {
    let workshop =
        with_house_rules(&[NEW_BEAST, "4-goals-and-rules/1-claim-places", "4-goals-and-rules/9-story"]);
    let commands = "north\nnorth\nat-1\nat-1\ncard eel\ncard gorge\ncard scarecrow\ncard shrine\nwhy\n";
    let lines = json_lines(&workshop.run(&format!("play 1 --json {ORMR}"), commands));
    let scene = &lines[4]["scene"];
    assert_eq!(scene["players"][0]["icon"], "sea-serpent");
    assert_eq!(scene["places"][6]["marks"][0]["name"], "shrine (unclaimed)");
    let explained = [
        "Shock: deal 1 damage",
        "Ormr's upgrade, for 2 grudges",
        "It faced the other way",
        "claims one",
        "0 of 3 shrines held",
    ];
    for (line, words) in lines[5..].iter().zip(explained) {
        assert!(format!("{}{}", line["card"], line["why"]).contains(words), "{words}: {}", line["error"]);
    }
}

#[test]
fn a_game_with_a_new_beast_is_stored_with_it() {
    let workshop = with_house_rules(&[NEW_BEAST, "4-goals-and-rules/3-race-track"]);
    let played =
        json_lines(&workshop.run(&format!("play 1 --json --save game.jsonl {ORMR}"), "north\nnorth\nat-1\n"));
    fs::remove_file(workshop.path("house.lua")).unwrap();
    let resumed = json_lines(&workshop.run("resume game.jsonl --json --referee", ""));
    assert_eq!(resumed[0]["digest"], played[3]["digest"]);
    assert_eq!(resumed[0]["scene"]["players"][0]["character"], "Ormr");
}

#[test]
fn a_change_to_a_new_beast_is_live_and_its_loss_is_refused() {
    let workshop = with_house_rules(&[NEW_BEAST]);
    let mut game = workshop.talk(&format!("play 1 {ORMR}"));
    workshop.write("house.lua", workshop.read("house.lua").replace("health = 5", "health = 7"));
    assert_eq!(game.say("reload")["scene"]["players"][0]["numbers"][0]["of"], 7);
    workshop.write("house.lua", "");
    let reply = game.say("reload");
    assert!(reply.to_string().contains("Ormr") && reply["ok"] == false, "{}", reply["notices"]);
    assert_eq!(game.say("north")["scene"]["players"][0]["numbers"][0]["of"], 7);
}

#[test]
fn a_companion_offers_the_moves_of_a_new_beast_and_not_its_attacks() {
    let workshop = with_house_rules(&[NEW_BEAST]);
    let lines =
        json_lines(&workshop.run(&format!("play 1 --json --companion {ORMR}"), "north\nnorth\nat-1\nat-1\n"));
    let options = lines[4]["prompt"]["options"].to_string();
    assert!(
        options.contains("glide") && options.contains("undertow") && !options.contains("coil"),
        "{options}"
    );
}

#[test]
fn house_rules_find_the_files_beside_them_and_a_save_keeps_those() {
    let workshop = Workshop::with("");
    workshop.write("ideas/house.lua", "require 'more'");
    workshop.write("ideas/more.lua", "add_to(setup) { beast = grudges(7) }");
    workshop.run("play 1 --json --with ideas/house.lua --set beast=Mara --save game.jsonl", "helga\nassar\n");
    fs::remove_dir_all(workshop.path("ideas")).unwrap();
    let resumed = json_lines(&workshop.run("resume game.jsonl --json --referee", ""));
    assert_eq!(resumed[0]["scene"]["players"][0]["numbers"][1]["value"], 2 + 7);
}

#[test]
fn sim_compares_a_contract_with_and_without_house_rules() {
    let workshop = Workshop::with("");
    workshop.write(
        "house.lua",
        "-- contract {\nrule 'The Beast wins' { after = dawn, to = beast, gets = win 'it is dawn' }",
    );
    let lines = json_lines(&workshop.run("sim 1 --vs house.lua --games 6 --bot random --json", ""));
    assert_eq!([&lines[0]["contract"], &lines[1]["contract"]], ["beast/1"; 2]);
    assert!(!lines[0]["endings"].to_string().contains("It is dawn"));
    assert_eq!(lines[1]["wins"]["beast"], 6);
    expect_all(&printed(&workshop, "sim 1 --vs house.lua --games 2 --bot random"), &["1 with house.lua"]);
}

#[test]
fn sim_sets_a_beast_of_the_house_rules_only_where_it_exists() {
    let workshop = with_house_rules(&[NEW_BEAST]);
    let lines =
        json_lines(&workshop.run("sim 1 --vs house.lua --set beast=Ormr --games 2 --bot random --json", ""));
    assert_eq!(
        lines.iter().map(|it| it["options"].to_string().contains("Ormr")).collect::<Vec<_>>(),
        [false, true]
    );
    assert!(
        text(&workshop.run("sim 1 --vs house.lua --set beast=Orm", "").stderr)
            .contains("Did you mean 'Ormr'?")
    );
}

#[test]
fn a_claim_that_costs_grudges_is_a_choice_for_one_who_can_pay() {
    let workshop = Workshop::with("local stones = claimable 'stone' { on = { 1, 35 }, costs = 1 }");
    workshop.write(
        "hunt.test.lua",
        "test('paying', function()
      local _, helga = start { 'Fangrir', 'Helga', 'Assar' }
      local held = number_of(from_contract('stones').yours)
      take_turn(helga, 'pass')
      expect({ value_of(held, helga), asked() }, { 0 })
      helga.grudges = 2
      take_turn(helga, 'pass', 'yes')
      take_turn(helga, 'pass')
      expect({ value_of(held, helga), helga.grudges, asked() }, { 1, 1 })
    end)",
    );
    expect_all(&printed(&workshop, "test hunt.lua"), &["1 passed"]);
}

#[test]
fn house_rules_that_are_played_as_a_contract_are_told_what_they_are() {
    let error = text(&with_house_rules(&[NEW_BEAST]).run("play house.lua", "").stderr);
    expect_all(&error, &["house.lua:6", "go after `--with`"]);
}

#[cfg(feature = "web")]
#[test]
fn check_names_an_icon_that_does_not_exist() {
    let workshop = Workshop::with("look 'sheep' { icon = 'sea-serpant' }");
    expect_all(
        &printed(&workshop, "check hunt.lua --games 1"),
        &["'sea-serpant', for sheep. Did you mean 'sea-serpent'?"],
    );
}

#[test]
fn a_script_may_use_the_name_of_a_later_word_for_something_of_its_own() {
    let workshop = Workshop::with("require 'part'\nruling(total(2))\nstory = 'mine'\nruling(story)");
    workshop.write("part.lua", "function total(count) return 'There are ' .. count end");
    expect_all(&printed(&workshop, "show hunt.lua"), &["Rulings There are 2. mine."]);
}

#[test]
fn a_board_may_use_only_the_habitats_and_pieces_that_the_script_declares() {
    let workshop = Workshop::with("");
    let board =
        fs::read_to_string(in_tests("../examples/beast/recipes/3-pieces-and-boards/islet.toml")).unwrap();
    workshop.write("islet.toml", board.replacen("\"swamp\"", "\"ice\"", 1).replace("\"bear\"", "\"seal\""));
    let header =
        "contract { game = 'beast', title = 'T', map = 'islet.toml' }\nfinal_night { winner = hunters }\n";
    for (more, words) in [
        ("", "islet.toml:7: At places.2.habitat: 'ice' is not known"),
        ("habitat 'ice' {}", "islet.toml:14: At places.9.piece: 'seal' is not known"),
        ("habitat 'ice' {}\npiece 'seal' { counts_as = animal, health = 2 }", "Nothing failed."),
    ] {
        workshop.write("hunt.lua", format!("{header}{more}"));
        expect_all(&workshop.error(), &[words]);
    }
}

#[test]
fn slips_in_what_is_added_name_their_line() {
    expect_errors(&[
        ("character 'Fangir' { health = 5 }", 5, "Did you mean 'Fangrir'?"),
        ("character 'Ormr' { role = beast, health = 5 }", 5, "needs a `habitat`"),
        ("character 'Ormr' { role = beast, health = 5, habitat = 'swomp' }", 5, "Did you mean 'swamp'?"),
        ("character 'Ormr' { role = beast, health = 0, habitat = swamp }", 5, "at least 1"),
        ("character 'sheep' { role = hunter, health = 2 }", 5, "The name 'sheep' is taken"),
        ("character 'Helga' { role = beast }", 5, "cannot change sides"),
        ("character 'Helga' { abilities = { 'Dash' } }", 5, "There is no ability 'Dash'"),
        (
            "card 'Bite' { of = 'Ormr', colour = 'red', gets = attack() }",
            5,
            "there is no 'Ormr' above this line",
        ),
        ("card 'Dash' { of = 'Mara' }", 5, "is in the action deck"),
        ("upgrade 'Venom' { of = 'Mara', now = move(1) }", 5, "needs `of` and a `cost`"),
        ("summon_kind 'eel' { of = 'Mara' }", 5, "needs `of` and a `count`"),
        ("summon_kind 'wolf' { gets = move(2) }", 5, "both `action` and `gets`"),
        ("piece 'elk' { counts_as = animal }", 5, "needs `health`"),
        ("piece 'elk' { colour = 'beige' }", 5, "'beige' is no colour"),
        ("habitat 'Barum' {}", 5, "The name 'Barum' is taken"),
        ("location 'Tivden' { habitat = swamp }", 5, "Did you mean 'Tiveden'?"),
        ("location(3) { west = 25 }", 5, "No road can lead back"),
        (
            "location 'Ford' { habitat = swamp, zone = 'Barum', column = 0, row = 0 }",
            5,
            "Location 22 is in column 0",
        ),
        ("location(3) { name = 'Tiveden' }", 5, "Location 35 is called 'Tiveden' already"),
        ("local it = track 'doom' { top = 3, { at = 4, gets = heal(1) } }", 5, "can never rise to 4"),
        ("local it = track 'doom' { per = 'side' }", 5, "`per` takes"),
        ("local it = claimable 'ruin' { on = 7, after = dawn }", 5, "Nobody acts in `dawn`"),
        ("local it = tally('steps', move, 'step')", 5, "has no number 'step'"),
        ("card 'Shield' { deck = 'item', colour = 'reaction', gets = prevent(1) }", 5, "answers nothing"),
        ("card 'Shield' { deck = 'item', colour = 'red', gets = { heal(1), prevent(1) } }", 5, "is neither"),
        ("local it = track('doom') { top = 3 }:reaches(4)", 5, "can never reach 4"),
        ("location(3) { habitat = 'sea' }", 5, "There is no habitat 'sea'"),
        ("habitat 'sea' {}\nlocation(3) { habitat = sea }", 6, "write `local sea = habitat"),
        ("first_night { beast = grudges(1) }", 5, "go after `gets`"),
        ("add_to('setup') { beast = grudges(1) }", 5, "with no quotes"),
        ("drop(rule, 'A Beast moves in secret')", 5, "write `drop_rule`"),
        ("drop(beast_wins, 'two dead settlers')", 5, "The contract has \"2 dead settlers\""),
        ("drop(setup, 'hunters')", 5, "`setup` has no 'hunters'"),
        ("first_night { grudges(1) }", 5, "is for nobody"),
        ("step 'Gift' { after = 'Day', gets = grudges(1) }", 5, "with `to`"),
        (
            "local keys = counter('keys'):per_piece()\nrule 'A' { after = dawn, run = function() keys:add(1) end }",
            6,
            "say whose",
        ),
    ]);
}
