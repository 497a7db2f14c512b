//! An error names the line to mend, and what was probably meant.

use std::fs;

use crate::common::in_tests;
use crate::common::workshop::{Workshop, expect_errors, option_ids};

#[test]
fn for_what_is_no_lua() {
    expect_errors(&[
        ("beast wins { dead(2, settler) }", 5, "`beast_wins`"),
        ("# note", 5, "two hyphens"),
        ("// note", 5, "two hyphens"),
        ("hunters_win { dead(2 settler) }", 5, "comma is missing between `2` and `settler`"),
        ("final_night { winner: hunters }", 5, "`winner = hunters`"),
        ("setup { each_hunter = { grudges 2 } }", 5, "`grudges(2)`"),
        ("for _ = 1, 2 do goto done end", 5, "Luau"),
        ("first_night { beast = { gets = heal(1) }\nruling 'A'\nruling 'B'", 5, "never closed"),
        (
            "first_night {\n  beast = { gets = heal(1),\n  each_hunter = { gets = heal(1) },\n}\nruling 'A'",
            6,
            "never closed",
        ),
        ("hunters_win { dead(2, sheep }\nruling 'A'", 5, "never closed"),
    ]);
}

#[test]
fn for_what_goes_wrong_later() {
    expect_errors(&[
        ("hunters_win { dead(2, 'settler') }", 5, "Drop the quotes"),
        ("hunters_win { at_least(2, number_of 'settler') }", 5, "Drop the quotes"),
        (
            "local function prize(n) return grudges(n) end\nsetup { each_hunter = prize 'two' }",
            5,
            "called from hunt.lua:6",
        ),
        ("local whole = math.tointeger(2)", 5, "Luau"),
        (
            "rule 'A' { after = move, run = function(it) ask(it.by, 'Who?', { ('Åsa'):sub(1, 1) }) end }",
            5,
            "half a letter",
        ),
    ]);
}

#[test]
fn places_can_be_named_wherever_a_filter_of_them_goes() {
    for (start, ids) in
        [("'Tiveden'", vec!["at-35"]), ("either('Tiveden', 'Vintervik')", vec!["at-1", "at-35"])]
    {
        let rules = format!("rule 'A' {{ start_place {{ of = hunter, is = {start} }} }}");
        let game = Workshop::with(&rules).game("north north");
        let helga = game.view(None).unwrap().pieces.into_iter().find(|piece| piece.name == "Helga").unwrap();
        assert_eq!(helga.place.map_or_else(|| option_ids(&game), |place| vec![format!("at-{place}")]), ids);
    }
}

#[test]
fn a_number_of_players_without_a_draft_is_refused_on_loading() {
    let workshop = Workshop::with(
        "seating { seat 'beast' { beast }, hunter_seat(1), hunter_seat(2), hunter_seat(3), hunter_seat(4) }",
    );
    workshop.write("hunt.lua", workshop.read("hunt.lua").replace("title", "players = 5, title"));
    assert!(workshop.load().err().unwrap().to_string().contains("no `draft` for 5 players"));
}

#[test]
fn a_fault_in_a_board_has_the_boards_file_and_line() {
    let workshop = Workshop::with("");
    workshop.write("hunt.lua", workshop.read("hunt.lua").replace("title", "map = 'land.toml', title"));
    assert!(workshop.error().contains("There is no file land.toml"));
    let board = fs::read_to_string(in_tests("../scripts/beast/boards/drenched-lands.toml")).unwrap();
    let line = board.lines().position(|line| line.contains("number = 3,")).unwrap() + 1;
    let with =
        |changed: &str| workshop.write("land.toml", board.replace("column = 6, row = 0, east = 4,", changed));
    let faults = [
        ("column = 6, row = 0, east = 40,", "no road leads back"),
        ("column = 6, row = 0, east = 4, north = 7,", "one_way = \"north\""),
        ("column = 6, row = 1, east = 4,", "shares_cell"),
        ("column = 6, row = 0, eats = 4,", "Did you mean 'east'?"),
        ("column = 'six', row = 0, east = 4,", "a whole number"),
    ];
    for (changed, words) in faults {
        with(changed);
        let error = workshop.error();
        assert!(error.starts_with(&format!("land.toml:{line}: ")) && error.contains(words), "{error}");
    }
    with("column = 6, row = 1, east = 4, north = 7, one_way = 'north', shares_cell = true,");
    assert!(workshop.load().is_ok());
}
