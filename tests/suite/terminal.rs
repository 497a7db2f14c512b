//! The REPL, driven through a pseudo-terminal.

#![cfg(unix)]

use crate::common::terminal::Terminal;
use crate::common::text;
use crate::common::workshop::CAST;
use tempfile::TempDir;

fn start(arguments: &str, size: (u16, u16), has_colour: bool) -> (Terminal, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Terminal::start(folder.path(), &format!("play {arguments} {CAST}"), size, has_colour), folder)
}

#[test]
fn the_beast_sees_the_board_its_path_and_a_menu() {
    let (mut terminal, _folder) = start("1 --as beast", (120, 40), true);
    let screen = terminal.expect("step 1 of 2", ">");
    for words in [
        "◆14@",
        "⌂35n",
        "38 North, to 38 (caves)",
        "[R] Lurk: move 1",
        "♥4/4, 2 grudges",
        "0 of 2 dead settlers",
        "Talents:",
    ] {
        assert!(screen.contains(words), "no '{words}' in:\n{screen}");
    }
    let screen = terminal.enter("east", "step 2 of 2");
    assert!(screen.contains("◆14?═══♣13@"), "{screen}");
    assert!(text(&terminal.written).contains("\x1b[32m♣"));
}

#[test]
fn typing_is_forgiving() {
    let (mut terminal, _folder) = start("1 --as beast", (120, 40), false);
    terminal.expect("step 1 of 2", ">");
    terminal.enter("nroth", "Did you mean 'north'?");
    terminal.press("quit");
    terminal.expect("", "> quit");
    terminal.press("\x03");
    terminal.expect("", ">");
    terminal.press("card prey\t");
    terminal.expect("", "card Prey Upon");
    terminal.enter("", "Red ability card");
    terminal.press("\x1b[A");
    terminal.expect("", "> card Prey Upon");
    terminal.enter("\x15we\t", "step 2 of 2");
    terminal.enter("undo", "step 1 of 2");
    terminal.enter("redo", "step 2 of 2");
    terminal.enter("log 1", "Press Enter for the board");
    assert!(!text(&terminal.written).contains("\x1b[1m"));
}

#[test]
fn lines_that_are_typed_ahead_are_not_lost() {
    let (mut terminal, _folder) = start("1 --as beast", (120, 40), false);
    terminal.expect("step 1 of 2", ">");
    terminal.press("east\reast\rhel");
    terminal.expect("Draft:", "> hel");
}

#[test]
fn an_undo_past_news_asks_first() {
    let (mut terminal, _folder) = start("1 --as beast", (120, 40), false);
    terminal.expect("step 1 of 2", ">");
    terminal.enter("east", "step 2 of 2");
    terminal.enter("east", "Draft:");
    terminal.press("undo\r");
    terminal.expect("seen something new", "[y/N]");
    terminal.enter("n", "Nothing was undone.");
    terminal.press("undo\r");
    terminal.expect("", "[y/N]");
    assert!(terminal.enter("y", "step 2 of 2").contains("takes back a choice"));
}

#[test]
fn the_big_board_and_the_menu_fit_both_sizes() {
    for size in [(80, 24), (120, 40)] {
        let (mut terminal, _folder) = start("19 --as hunters --set hunter3=Krim", size, false);
        let screen = terminal.expect("Start where?", ">");
        assert!(screen.starts_with("Setup"), "{screen}");
        for words in ["♣30B", "▲14B", "◆87?", "84 Ghastvik Fjord"] {
            assert!(screen.contains(words), "no '{words}' in:\n{screen}");
        }
    }
}

#[test]
fn a_hand_over_shows_what_is_public_and_leaves_nothing_of_the_last_player() {
    let (mut terminal, _folder) = start("1", (120, 40), false);
    terminal.expect("Pass the keyboard to beast.", "screen.");
    terminal.enter("", "step 1 of 2");
    terminal.enter("east", "step 2 of 2");
    terminal.enter("north", "Next: hunter1.");
    terminal.written.clear();
    terminal.press("\r");
    let screen = terminal.expect("Pass the keyboard to hunter1.", "screen.");
    assert!(screen.contains("◆14?") && screen.contains("Fangrir lays 2 movement cards."), "{screen}");
    assert!(text(&terminal.written).contains("\x1b[3J"));
    terminal.enter("", "Helga: Start where?");
    terminal.press("\x1b[A\x1b[A17");
    terminal.expect("", "hunter1> 17");
    terminal.enter("", "Assar: Start where?");
    let seen = text(&terminal.written);
    assert!(["secretly", "@", "═", "north"].iter().all(|secret| !seen.contains(secret)), "{seen}");
}

#[test]
fn a_direction_without_a_road_says_so_and_a_word_of_one_option_picks_it() {
    let (mut terminal, _folder) = start("1 --as beast", (80, 24), false);
    terminal.expect("step 1 of 2", ">");
    for typed in ["s", "south"] {
        terminal.enter("", "step 1 of 2");
        let screen = terminal.enter(typed, "No road south is open from here.");
        assert!(!screen.contains("Did you mean"), "{screen}");
    }
    terminal.enter("east", "step 2 of 2");
    terminal.enter("caves", "could mean east or west");
    terminal.enter("undo", "step 1 of 2");
    terminal.enter("swamp", "secretly stays on 14");
}

#[test]
fn on_a_small_screen_the_draft_has_both_halves_and_the_menu_outlasts_a_command() {
    let (mut terminal, _folder) = start("1 --as beast", (80, 24), false);
    terminal.expect("step 1 of 2", ">");
    terminal.enter("north", "step 2 of 2");
    let screen = terminal.enter("north", "keep which card?");
    assert_eq!(screen.split_whitespace().filter(|word| *word == "Hunter:").count(), 4, "{screen}");
    assert!(!screen.contains('…'), "{screen}");
    let screen = terminal.enter("help rules", "Press Enter for the board");
    assert!(screen.contains("keep which card?"), "{screen}");
}
