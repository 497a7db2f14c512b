//! Nobody is stuck at a terminal.

use std::fs;

use crate::common::terminal::Terminal;
use crate::common::workshop::{CAST, Workshop};

fn start(workshop: &Workshop, arguments: &str) -> Terminal {
    Terminal::start(workshop.folder(), &format!("play {arguments} {CAST}"), (120, 40), false)
}

fn as_referee(workshop: &Workshop, contract: &str) -> Terminal {
    let mut terminal = start(workshop, &format!("{contract} --referee"));
    terminal.expect("step 1 of 2", ">");
    terminal
}

#[test]
fn reloads_show_while_a_word_is_being_completed_or_searched_for() {
    for keys in ["re\t", "\x12"] {
        let workshop = Workshop::with("");
        let mut terminal = as_referee(&workshop, "hunt.lua");
        terminal.press(keys);
        for name in ["One", "Two", "Three"] {
            workshop.edit(&format!("rule '{name}' {{ hand_limit {{ is = 9 }} }}"));
            terminal.expect(name, "");
        }
        terminal.press("\x07\x15");
        terminal.enter("north", "step 2 of 2");
    }
}

#[test]
fn answers_that_are_pasted_at_once_are_given_in_turn() {
    for paste in ["\x1b[200~north\neast\x1b[201~", "\x1b[200~north\r\neast\r\n\x1b[201~", "north\reast"] {
        let workshop = Workshop::with("");
        assert!(as_referee(&workshop, "hunt.lua").enter(paste, "Start where?").contains("east to 37"));
    }
}

#[test]
fn control_c_calls_off_a_bot_that_thinks_for_long() {
    let workshop = Workshop::with("");
    let mut terminal = start(&workshop, "hunt.lua --as beast --bot search:1000000");
    terminal.expect("step 1 of 2", ">");
    terminal.enter("north", "step 2 of 2");
    terminal.press("north\r");
    // The editor leaves its mode for pastes once it has the line.
    let seen = terminal.written.len();
    while !terminal.written[seen..].windows(8).any(|it| it == b"\x1b[?2004l") {
        assert!(terminal.read_more());
    }
    std::thread::sleep(std::time::Duration::from_millis(300));
    terminal.press("\x03");
    terminal.expect("waits for a bot", ">");
}

#[test]
fn a_finished_game_still_takes_commands_and_so_does_its_save() {
    let workshop = Workshop::with("hunters_win { dead(the_beast) }");
    let mut terminal = as_referee(&workshop, "hunt.lua");
    terminal.enter("wounds fangrir 10", "the Beast is dead");
    terminal.press("quit\r");
    assert!(terminal.child.wait().unwrap().success());
    let mut terminal = Terminal::start(workshop.folder(), "resume", (120, 40), false);
    terminal.expect("'undo' takes", ">");
    terminal.enter("undo", "step 1 of 2");
}

#[test]
fn saves_reload_after_another_folder_has_taken_the_contracts_place() {
    let workshop = Workshop::with("");
    let rules = workshop.read("hunt.lua");
    workshop.write("mine/hunt.lua", &rules);
    let mut terminal = as_referee(&workshop, "mine/hunt.lua");
    fs::rename(workshop.path("mine"), workshop.path("backup")).unwrap();
    for name in ["One", "Two"] {
        workshop.write("mine/hunt.lua", format!("{rules}rule '{name}' {{ hand_limit {{ is = 9 }} }}"));
        terminal.expect(name, ">");
    }
}
