//! Saving a file while a player sits at the prompt.

#![cfg(unix)]

use std::fs;

use crate::common::terminal::Terminal;
use crate::common::workshop::{BASE, CAST, Workshop};

fn play(workshop: &Workshop, arguments: &str) -> Terminal {
    let mut terminal =
        Terminal::start(workshop.folder(), &format!("play {arguments} {CAST}"), (120, 40), false);
    terminal.expect("step 1 of 2", ">");
    terminal
}

fn with_goal(sheep: usize) -> String {
    format!("{BASE}beast_wins {{ dead({sheep}, sheep) }}")
}

#[test]
fn every_way_of_saving_reloads_and_keeps_the_half_typed_line() {
    let workshop = Workshop::with("");
    let mut terminal = play(&workshop, "hunt.lua --as beast");
    terminal.press("nor");
    terminal.expect("", "> nor");
    let file = workshop.path("hunt.lua");
    let by_rename = |text: String| {
        workshop.write("hunt.tmp", text);
        fs::rename(workshop.path("hunt.tmp"), &file).unwrap();
    };
    let by_delete = |text: String| {
        fs::remove_file(&file).unwrap();
        workshop.write("hunt.lua", text);
    };
    let with_backup = |text: String| {
        fs::rename(&file, workshop.path("hunt.lua~")).unwrap();
        workshop.write("hunt.lua", text);
    };
    let in_place = |text: String| workshop.write("hunt.lua", text);
    let ways: [&dyn Fn(String); 6] = [&in_place, &by_rename, &by_rename, &by_delete, &with_backup, &in_place];
    for (sheep, save) in (3..).zip(ways) {
        save(with_goal(sheep));
        let screen = terminal.expect(&format!("0 of {sheep} dead sheep"), "> nor");
        assert!(screen.contains("Reloaded. hunt.lua: beast_wins changed."), "{screen}");
    }
    terminal.enter("th", "step 2 of 2");
}

#[test]
fn swap_files_do_nothing_and_a_broken_file_keeps_the_old_rules() {
    let workshop = Workshop::with("");
    let mut terminal = play(&workshop, "hunt.lua --as beast");
    terminal.written.clear();
    for name in [".hunt.lua.swp", "hunt.lua~", "#hunt.lua#", ".#hunt.lua", "4913", "other.lua"] {
        workshop.write(name, "not Lua");
    }
    workshop.edit("beast_wins { dead(3, shep) }");
    let screen = terminal.expect("Did you mean 'sheep'?", ">");
    assert!(screen.contains("The old rules stay") && screen.contains("hunt.lua:5"), "{screen}");
    assert_eq!(crate::common::text(&terminal.written).matches("\x1b[2J").count(), 1);
    terminal.enter("north", "step 2 of 2");
    workshop.write("hunt.lua", with_goal(3));
    terminal.expect("0 of 3 dead sheep", ">");
}

#[test]
fn modules_house_rules_base_rules_and_tables_are_live_too() {
    let workshop = Workshop::with("require 'parts.goal'");
    workshop.write("parts/goal.lua", "beast_wins { dead(3, sheep) }");
    workshop.write("house.lua", "");
    workshop.run("export beast .", "");
    let mut terminal = play(&workshop, "hunt.lua --referee --with house.lua");
    let change =
        |name: &str, old: &str, new: &str| workshop.write(name, workshop.read(name).replacen(old, new, 1));

    change("parts/goal.lua", "3", "4");
    terminal.expect("0 of 4 dead sheep", ">");
    workshop.write("house.lua", "hunters_win { dead(2, bear) }");
    terminal.expect("0 of 2 dead bears", ">");
    change("scripts/beast/data/pieces.toml", "sheep = { health = 1", "sheep = { health = 2");
    terminal.expect("animal.sheep.health changed", ">");
    change("scripts/beast/characters/fangrir.lua", "health = 4", "health = 9");
    terminal.expect("♥9/9", ">");
    change("scripts/beast/characters/fangrir.lua", "eye\", gets = move(1)", "eye\", gets = move(3)");
    assert!(terminal.expect("Lurk: move 3", ">").contains("card \"Lurk\" changed"));
    change("scripts/beast/boards/drenched-lands.toml", "piece = \"bear\"", "piece = \"boar\"");
    terminal.expect("cannot affect a game under way", ">");
    assert!(terminal.enter("restart", "Restarted").contains("▲7b"));
}

#[test]
fn a_bot_that_ran_into_a_fault_goes_on_once_it_is_mended() {
    let workshop =
        Workshop::with("rule 'A' { after = arrival { of = hunter }, run = function() error 'Oops' end }");
    let mut terminal = play(&workshop, "hunt.lua --as beast");
    terminal.enter("north", "step 2 of 2");
    terminal.press("north\r");
    terminal.expect("A rule failed at hunt.lua:5", "[y/N]");
    terminal.enter("y", "Oops");
    workshop.edit("");
    terminal.expect("Draft:", ">");
}

#[test]
fn a_game_at_a_terminal_saves_itself_and_resume_takes_the_latest() {
    let workshop = Workshop::with("");
    let mut terminal = play(&workshop, "hunt.lua --as beast");
    terminal.enter("east", "step 2 of 2");
    terminal.child.kill().unwrap();
    terminal.child.wait().unwrap();

    let mut terminal = Terminal::start(workshop.folder(), "resume", (120, 40), false);
    assert!(terminal.expect("step 2 of 2", "beast>").contains("♣13@"));
    terminal.enter("help first_night", "The rewards of night 1");
    terminal.enter("north", "Draft:");
    terminal.press("quit\r");
    terminal.expect("Saved in", "it.");

    let mut terminal = Terminal::start(workshop.folder(), "replay", (120, 40), false);
    terminal.expect("After 0 of", ">");
    assert!(terminal.enter("next 2", "After 2 of").contains("37@"));
    assert!(!terminal.enter("as hunter1", "· hunter1").contains('@'));
    terminal.enter("back", "After 1 of");
}

#[test]
fn the_clock_of_a_question_runs_out_by_itself_and_that_is_saved_as_an_answer() {
    let workshop = Workshop::with(crate::common::workshop::HURRIED);
    let mut terminal = play(&workshop, "hunt.lua --as beast --save game");
    terminal.enter("north", "step 2 of 2");
    terminal.press("north\r");
    terminal.expect("It was late.", ">");
    assert!(crate::common::text(&terminal.written).contains("The clock is running. Seconds left: 1."));
    assert!(workshop.read("game").contains(r#"{"answer":"late""#));
}

#[test]
fn a_replay_shows_the_true_path_beside_what_the_hunters_knew() {
    let workshop = Workshop::with("");
    workshop.run(&format!("play hunt.lua --json --save game {CAST}"), "east\neast\n");
    let mut terminal = Terminal::start(workshop.folder(), "replay game", (120, 40), false);
    terminal.expect("After 0 of 2", ">");
    let screen = terminal.enter("end", "After 2 of 2");
    assert!(
        screen.contains("░13░░░═░12@s░")
            && screen.contains("For all that the others know, Fangrir can be on 9 locations"),
        "{screen}"
    );
}
