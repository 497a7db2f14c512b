//! What a stranger's contract cannot do.

use crate::common::card_of;
use crate::common::text;
use crate::common::workshop::{CAST, Workshop, expect_errors};

/// Each body runs at the first dawn, on line 6.
fn expect_stopped(cases: &[(&str, &str)]) {
    let rules: Vec<_> = cases
        .iter()
        .map(|(body, _)| format!("rule 'A' {{ after = dawn, run = function()\n  {body}\nend }}"))
        .collect();
    expect_errors(
        &rules.iter().zip(cases).map(|(rules, (_, words))| (rules.as_str(), 6, *words)).collect::<Vec<_>>(),
    );
}

#[test]
fn nothing_outside_the_game_can_be_reached() {
    let words = [
        "io",
        "os",
        "debug",
        "load",
        "loadstring",
        "dofile",
        "getfenv",
        "_G",
        "pcall",
        "xpcall",
        "coroutine",
    ];
    let rules = words.map(|word| format!("local it = {word}"));
    expect_errors(&rules.each_ref().map(|rules| (rules.as_str(), 5, "A script has no")));
    expect_errors(&[
        ("local it = buffer", 5, "no word"),
        ("local it = setfenv", 5, "no word"),
        ("local it = collectgarbage", 5, "no word"),
        ("string.dump(ruling)", 5, "has no 'dump'"),
        ("require '../outside'", 5, "cannot reach"),
        ("require '/etc/hostname'", 5, "cannot reach"),
        ("require 'C:\\\\outside'", 5, "cannot reach"),
    ]);
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_out_of_the_folder() {
    let (workshop, elsewhere) = (Workshop::with("require 'helper'"), Workshop::with(""));
    elsewhere.write("private.txt", "a password");
    std::os::unix::fs::symlink(elsewhere.path("private.txt"), workshop.path("helper.lua")).unwrap();
    let error = workshop.error();
    assert!(error.contains("leads out of") && !error.contains("password"), "{error}");
}

#[test]
fn bytecode_is_not_run() {
    let workshop = Workshop::with("");
    workshop.write("hunt.lua", b"\x06\x03\x01\x01\x41\x01\x01\x01\x01\x02\x41");
    assert!(workshop.error().starts_with("hunt.lua:1: "));
}

#[test]
fn endless_work_is_stopped_at_its_line() {
    expect_errors(&[("while true do end", 5, "without end")]);
    expect_stopped(&[
        ("while true do end", "without end"),
        ("local function again() return 1 + again() end again()", "calls itself without end"),
        ("local function again() return (('a'):gsub('a', again)) end again()", "calls itself without end"),
        ("local found = string.rep('a', 3000):match(string.rep('a*', 12) .. 'b')", "without end"),
        ("local big = table.create(1e6, 0) while true do local at = table.find(big, 1) end", "without end"),
        ("table.move({}, 1, 2^31 - 2, 2)", "a million items"),
        ("local at = string.rep('a', 4e6):find(string.rep('a', 2e6) .. 'b', 1, true)", "too long to search"),
    ]);
}

#[cfg(unix)]
#[test]
fn time_in_which_the_program_does_not_run_is_no_fault_of_a_script() {
    let workshop =
        Workshop::with("rule 'Think' { after = hidden_step, run = function() for _ = 1, 1e7 do end end }");
    let script = format!(
        "(echo north; sleep 1) | '{}' play hunt.lua --json {CAST} > replies & until [ -s replies ]; do sleep 0.005; done
        kill -STOP $!; sleep 2; kill -CONT $!; wait",
        crate::common::PROGRAM
    );
    std::process::Command::new("sh").args(["-c", &script]).current_dir(workshop.folder()).status().unwrap();
    assert_eq!(workshop.read("replies").matches(r#"{"ok":true"#).count(), 2, "{}", workshop.read("replies"));
}

#[test]
fn growth_is_stopped_at_its_line() {
    expect_errors(&[("local list = {} while true do list[#list + 1] = {} end", 5, "memory")]);
    expect_stopped(&[
        ("local text = 'a' while true do text = text .. text end", "memory"),
        ("local list = {} while true do list[#list + 1] = {} end", "memory"),
        ("while true do announce 'Again' end", "at most 200000 lines"),
        ("for nth = 1, 1e9 do announce(string.rep('a', 1e3) .. nth) end", "too much different text"),
        ("announce(string.rep('a', 2001))", "2000 bytes"),
        ("local long = string.rep('{1}', 600) for _ = 1, 100 do announce(long, long) end", "keep adding"),
        ("while true do schedule 'Day' end", "keep adding"),
        ("while true do give(the_beast, add(100, trail, any_place)) end", "at most 5000 pieces"),
        ("local deep = {} for _ = 1, 9 do deep = { deep } end schedule('Day', deep)", "8 deep"),
    ]);
}

#[test]
fn rules_that_set_each_other_off_are_both_named() {
    let rules = "rule 'Ouch' { after = heal, gets = { suffer(1) } }
rule 'Mend' { after = damage, gets = { heal(1) } }
rule 'Begin' { after = dawn, to = the_beast, gets = { suffer(1) } }";
    let error = Workshop::with(rules).error();
    assert!(error.contains("“Mend” (hunt.lua:6) and “Ouch” (hunt.lua:5) set each other off"), "{error}");
}

#[test]
fn steps_that_never_ask_are_named() {
    expect_errors(&[(
        "step 'Idle' { after = 'Dawn', run = function() schedule 'Idle' end }",
        5,
        "without ever asking a player: “Idle”",
    )]);
}

#[test]
fn the_repl_outlives_an_endless_loop_and_a_full_memory() {
    for body in ["while true do end", "local list = {} while true do list = { list } end"] {
        let workshop = Workshop::with(&format!("rule 'A' {{ after = move, run = function() {body} end }}"));
        let screen =
            text(&workshop.run(&format!("play hunt.lua --referee {CAST}"), "north\nnorth\nundo\n").stdout);
        assert!(screen.split_once("hunt.lua:5: ").unwrap().1.contains("step 1 of 2"), "{screen}");
    }
}

#[test]
fn text_and_nesting_have_limits() {
    let wordy = Workshop::with("local long = string.rep('a', 1e5) for _ = 1, 50 do ruling(long) end");
    assert!(wordy.load().and_then(card_of).unwrap_err().to_string().contains("4 MB of text"));

    for (open, close) in [("(", ")"), ("{", "}"), ("function() return ", " end"), ("not ", ""), ("1 .. ", "")]
    {
        let nested = |depth: usize| {
            Workshop::with(&format!("local it = {}1{}", open.repeat(depth), close.repeat(depth)))
        };
        assert!(nested(60).load().is_ok());
        for depth in [300, 900] {
            drop(nested(depth).load());
        }
        assert!(nested(20_000).error().contains("nested too deeply"));
    }
}

#[test]
fn no_text_of_a_script_commands_the_terminal() {
    let workshop = Workshop::with(
        r#"local evil = "\27]0;title\7\27[2J\u{9b}31m\r"
        ruling(evil)
        local odd = piece(evil) { glyph = "\27" }
        setup { board = { add(1, odd, 14) } }
        rule(evil) { after = move, run = function(it) announce(evil) ask(it.by, evil, { evil, "b" }) error(evil) end }"#,
    );
    for arguments in [
        "show hunt.lua",
        "show hunt.lua --json",
        "check hunt.lua",
        "sim hunt.lua --games 1",
        &format!("play hunt.lua --referee {CAST}"),
    ] {
        let output = workshop.run(arguments, "north\nnorth\nlog\ncontract\nx\n2\n");
        let shown = text(&output.stdout) + &text(&output.stderr);
        assert!(
            shown.contains("title") && !shown.contains(|letter: char| letter.is_control() && letter != '\n'),
            "{arguments}: {shown:?}"
        );
    }
}
