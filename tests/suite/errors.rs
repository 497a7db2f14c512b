//! A modder's mistakes: each error has their own file, line and source, the bad value and the nearest name.

use crate::common::card_of;
use crate::common::workshop::{Workshop, expect_errors};
use huntmaster::unstable::Viewer;

#[test]
fn a_misspelt_name_gets_the_nearest_right_one() {
    expect_errors(&[
        ("hunters_win { ded(the_beast) }", 5, "no word 'ded'. Did you mean 'dead'?"),
        (
            "rule 'A' {\n  after = move,\n  getz = { grudges(1) },\n}",
            7,
            "no field 'getz'. Did you mean 'gets'?",
        ),
        ("rule 'A' { after = kill { victm = boar }, gets = { grudges(1) } }", 5, "Did you mean 'victim'?"),
        (
            "first_night {\n  beast = { gets = { heal(1) } },\n  each_huntr = { gets = { heal(1) } },\n}",
            7,
            "Did you mean 'each_hunter'?",
        ),
        (
            "hunters_win {\n  dead(1, sheep),\n  at('Tivden', 1, settler),\n}",
            7,
            "no place 'Tivden'. Did you mean 'Tiveden'?",
        ),
        ("hunters_win { at('Queenstown', 1, settler) }", 5, "no place 'Queenstown'"),
        ("hunters_win { at(46, 1, settler) }", 5, "no place '46'"),
        ("card 'Flair' { cost = 0 }", 5, "no card 'Flair'. Did you mean 'Flare'?"),
        ("rule 'A' { after = play { card = 'Trak' }, gets = { grudges(1) } }", 5, "Did you mean 'Track'?"),
        ("drop_rule 'Attacking reveal the Beast'", 5, "Did you mean 'Attacking reveals the Beast'?"),
        ("step 'A' { after = 'Dai', run = function() end }", 5, "Did you mean 'Day'?"),
        ("hunters_win { dead(1, settler:form 'Barum') }", 5, "no 'form'. Did you mean 'from'?"),
        (
            "rule 'A' { after = move, run = function(it)\n  announce('{1}', it.by.wonds)\nend }",
            6,
            "Did you mean 'wounds'?",
        ),
        (
            "rule 'A' { after = move, run = function(it)\n  announce('{1}', it.bye)\nend }",
            6,
            "Did you mean 'by'?",
        ),
        (
            "rule 'A' { after = move, run = function()\n  anounce 'Hello'\nend }",
            6,
            "Did you mean 'announce'?",
        ),
    ]);
}

#[test]
fn a_value_of_the_wrong_sort_is_quoted() {
    expect_errors(&[
        ("hunters_win { dead('two', sheep) }", 5, "the text 'two'"),
        ("hunters_win { dead(-1, sheep) }", 5, "the number -1"),
        ("hunters_win { grudges(1) }", 5, "needs a condition, but got an effect, 'gain a grudge'"),
        ("rule 'A' { after = dawn, gets = grudges }", 5, "Are its brackets missing?"),
        (
            "rule 'A' { after = move, run = function()\n  announce('{1}', the_beast.wounds)\nend }",
            6,
            "It only describes things",
        ),
        ("rule 'A' { after = dawn, gets = { grudges(1) } }", 5, "`to`"),
        (
            "rule 'A' { after = move, run = function(it)\n  give(it.by, grudges(it.by))\nend }",
            6,
            "but got a piece",
        ),
    ]);
}

#[test]
fn luas_own_traps_are_caught() {
    expect_errors(&[
        ("hunters_win { killed(2, sheep) or killed(1, boar) }", 5, "Write `either(a, b)`"),
        (
            "hunters_win {\n  dead(1, bear),\n  (dead(2, sheep)) and dead(1, boar),\n}",
            7,
            "Write `all_of(a, b)`",
        ),
        ("hunters_win { dead(1, sheep or boar) }", 5, "keep only 'sheep'"),
        ("local small = sheep\nhunters_win { dead(1, small or boar) }", 6, "keep only 'sheep'"),
        ("hunters_win { not dead(1, sheep) }", 5, "`not`"),
        ("setup { beast = { grudges(1) or summon(1) } }", 5, "Write `one_of(a, b)`"),
        (
            "rule 'A' { after = dawn, run = function()\n  if dead(2, settler) then announce 'Woe' end\nend }",
            6,
            "`if holds(...) then`",
        ),
        (
            "rule 'A' { after = dawn, run = function()\n  if game.round > 0 and dead(2, settler) then announce 'Woe' end\nend }",
            6,
            "holds",
        ),
        ("rule 'A' { after = move, run = function()\n  grudges(1)\nend }", 6, "`give(who, effect)`"),
        ("forbid(attack { by = hunter })", 5, "between the braces of a rule"),
        ("rule 'A'", 5, "not finished"),
        ("setup {\n  beast = { grudges(1) },\n  beast = { summon(1) },\n}", 7, "`beast` is written twice"),
    ]);
}

#[test]
fn sound_uses_of_or_are_left_alone() {
    let rules = "local is_hard = false
        local function goal(given) return given or dead(1, bear) end
        hunters_win { is_hard and dead(3, sheep) or goal(dead(7, sheep)) }
        local sizes = { { 1 } }
        ;(ruling)('Größe ' .. (sizes[1][1] or 0));";
    let card = format!("{:?}", Workshop::with(rules).load().and_then(card_of).unwrap());
    assert!(card.contains("7 dead sheep") && card.contains("Größe 1"), "{card}");
}

#[test]
fn state_kept_in_a_script_is_refused() {
    expect_errors(&[
        (
            "local days = 0\nrule 'A' { after = dawn, run = function() days = days + 1 end }",
            6,
            "The local 'days' changed during play",
        ),
        (
            "local a, b = 0, 0\nrule 'A' { after = dawn, run = function() a , b = 1, 0 end }",
            6,
            "The local 'a' changed",
        ),
        (
            "local a = ''\nrule 'A' { after = dawn, run = function() a ..= 'x' end }",
            6,
            "The local 'a' changed",
        ),
        (
            "local a = 0\nrule 'A' { after = dawn, run = function() a --[[ local ]] += 1 end }",
            6,
            "The local 'a' changed",
        ),
        (
            "local function a() end\nrule 'A' { after = dawn, run = function() function a() end end }",
            6,
            "The local 'a' changed",
        ),
        (
            "days = 0\nrule 'A' { after = dawn, run = function()\n  days = days + 1\nend }",
            7,
            "declare a `counter`",
        ),
        (
            "local seen = {}\nrule 'A' { after = move, run = function(it)\n  table.insert(seen, it.by)\nend }",
            7,
            "declare a `counter`",
        ),
        (
            "rule 'A' { after = dawn, run = function()\n  announce('{1}', math.random(6))\nend }",
            6,
            "Use `roll(6)`",
        ),
    ]);
}

#[test]
fn syntax_errors_say_what_to_type() {
    expect_errors(&[
        ("ruling “Curly”", 5, "curly quotes"),
        ("ruling \"Half curly”", 5, "curly quotes"),
        ("ruling\u{a0}'Spaced'", 5, "non-breaking space"),
        ("ruling 'Open", 5, "no closing quote"),
        ("rule 'A' {\n  after = dawn\n  gets = { grudges(1) },\n}", 7, "A comma is missing"),
    ]);
}

#[test]
fn an_error_in_a_module_or_a_table_names_that_file() {
    let workshop = Workshop::with("require 'parts.helper'");
    workshop.write("parts/helper.lua", "-- Helpers\nlocal prey = shep");
    assert!(
        workshop.error().starts_with("parts/helper.lua:2: There is no word 'shep'. Did you mean 'sheep'?")
    );

    workshop.write("hunt.lua", "contract { game = 'beast', title = 'A', map = 'isle.toml' }");
    workshop.write("isle.toml", "players = [2]\ncentre = one\n");
    assert!(workshop.error().starts_with("isle.toml:2: "), "{}", workshop.error());
}

#[test]
fn a_very_long_path_still_gets_its_line() {
    let workshop = Workshop::with("");
    let name = format!("{0}/{0}/{0}/hunt.lua", "a long folder name ".repeat(5).trim());
    workshop.write(&name, workshop.read("hunt.lua") + "local prey = shep");
    let error = huntmaster::Library::bundled().load(workshop.path(&name).to_str().unwrap()).err().unwrap();
    assert!(error.script_line().unwrap().ends_with("hunt.lua:6"), "{error}");
}

#[test]
fn a_rule_that_fails_rolls_back_and_the_game_goes_on_once_it_is_mended() {
    let workshop =
        Workshop::with("rule 'A' { after = move, run = function(it) announce('{1}', it.by.wonds) end }");
    let mut game = workshop.game("north");
    let before = (game.digest(), game.prompt(), game.log(Viewer::Referee));
    assert!(game.choose("north").is_err());
    assert_eq!((game.digest(), game.prompt(), game.log(Viewer::Referee)), before);

    workshop.edit("rule 'A' { after = move, run = function(it) announce('Wounds: {1}.', it.by.wounds) end }");
    game.reload(&workshop.load().unwrap()).unwrap();
    game.choose("north").unwrap();
    assert!(game.log(Viewer::Referee).contains(&"Wounds: 0.".into()));
}

#[test]
fn what_the_whole_contract_lacks_is_reported_at_its_header() {
    let workshop = Workshop::with("");
    workshop.write("hunt.lua", "-- Mine\ncontract { game = 'beast', title = 'Mine' }");
    let error = workshop.load().err().unwrap().to_string();
    assert!(error.contains("hunt.lua:2: The contract does not say who wins"), "{error}");
}
