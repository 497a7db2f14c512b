//! Each limit of `docs/limits.md`: just under it works, and far over it is refused in words that name it.

use std::fs;

use huntmaster::unstable::Viewer;

use crate::common::saved::SavedGame;
use crate::common::workshop::{SAVE, Workshop};
use crate::common::{json_lines, text};

/// A game with one seat and one place, so that nearly all of each limit is left for `body`, in which `N` stands.
fn try_with(body: &str, count: u64) -> Result<(), String> {
    let workshop = Workshop::with("");
    workshop.write(
        "scripts/bare/init.lua",
        r#"core = require "stdlib.core"
        require("stdlib.things").kind("piece", "pawn", { pawn = true })
        require("stdlib.things").kind("card", "Ace", {})
        require("stdlib.things").fields("game", { kept = false })
        echo = require("stdlib.events").new("echo", { fields = { depth = "number" } })
        raise = require("stdlib.events").raise
        step "Game" { run = function()
          core.add_seat("me", "me")
          core.add_place(nil, 0, 0)
          schedule "Trial"
          schedule "Ask"
        end }
        step "Idle" { run = function() end }
        step "Ask" { run = function() confirm(core.seats()[1], "Well?") schedule "Ask" end }
        return {}"#,
    );
    let rules = format!(
        "contract {{ game = 'bare', title = 'Trial', players = 1 }}
        local N = {count}
        rule 'Echo' {{ after = echo, run = function(it) if it.depth > 1 then raise(echo, {{ depth = it.depth - 1 }}) end end }}
        step 'Trial' {{ run = function() {body} end }}"
    );
    workshop.write("trial.lua", rules);
    let output = workshop.run("play trial.lua --json", "view\nyes\n");
    let is_played = output.status.success() && json_lines(&output).iter().all(|line| line["ok"] == true);
    assert!(is_played || output.status.code() == Some(1), "{body} with {count} ended with {}", output.status);
    if is_played { Ok(()) } else { Err(text(&output.stderr)) }
}

#[test]
fn each_limit_of_a_game_holds_just_under_and_far_over() {
    let repeated = |body: &str| format!("for nth = 1, N do {body} end");
    let cases = [
        (repeated("core.add_piece('pawn', core.place(1))"), 5_000, "5000 pieces"),
        (
            format!(
                "local deck = core.add_pile('deck', false) {}",
                repeated("core.add_card('Ace', 'back', deck)")
            ),
            2_000,
            "2000 cards",
        ),
        (repeated("core.add_pile('pile ' .. nth, true)"), 500, "500 piles"),
        (repeated("core.add_secret('secret ' .. nth)"), 1_000, "1000 secrets"),
        (repeated("core.add_place(nil, nth, 0)"), 1_999, "2000 places"),
        (repeated("core.add_seat('seat ' .. nth, 'team')"), 30, "31 seats"),
        (
            format!(
                "local pawn = core.add_piece('pawn', core.place(1)) {}",
                repeated("core.hidden_step(pawn, 'stay', 'me')")
            ),
            1_000,
            "1000 steps",
        ),
        (repeated("announce 'Again.'"), 200_000, "200000 lines"),
        (repeated("schedule 'Idle'"), 9_990, "without ever asking"),
        (repeated("game.kept = nth"), 740_000, "keep adding"),
        ("raise(echo, { depth = N })".into(), 49, "“Echo”"),
        ("announce(string.rep('a', N))".into(), 2_000, "2000 bytes"),
        ("game.kept = table.create(N, 1)".into(), 9_999, "10000"),
        ("local deep = 1 for _ = 1, N do deep = { deep } end game.kept = deep".into(), 8, "8 deep"),
        ("local big = string.rep('a', N)".into(), 24 << 20, "memory"),
        (repeated("game.kept = string.rep('a', 1990) .. nth"), 7_000, "too much different text"),
    ];
    for (body, most, words) in cases {
        assert_eq!(try_with(&body, most), Ok(()), "{body}");
        let error = try_with(&body, most * 40).expect_err(&body);
        assert!(error.contains(words) && !error.contains("panicked"), "{body}: {error}");
    }
}

#[test]
fn a_script_and_all_scripts_together_have_a_limit() {
    let padding = |size: usize| format!("--{}\n", "a".repeat(size));
    assert!(Workshop::with(&padding((1 << 20) - 1000)).load().is_ok());
    assert!(Workshop::with(&padding(40 << 20)).error().contains("larger than 1 MB"));
    let with_parts = |parts: usize| {
        let workshop =
            Workshop::with(&(0..parts).map(|nth| format!("require 'part{nth}' ")).collect::<String>());
        (0..parts).for_each(|nth| workshop.write(&format!("part{nth}.lua"), padding(1_000_000)));
        workshop
    };
    assert!(with_parts(3).load().is_ok());
    assert!(with_parts(20).error().contains("4 MB of files"));
}

#[test]
fn a_save_never_outgrows_what_can_be_opened() {
    let workshop = Workshop::with("");
    let mut game = SavedGame::create(workshop.game(""), &workshop.path(SAVE)).unwrap();
    let (note, mut saved) = ("a".repeat(1 << 20), 0);
    let error = loop {
        game.note(&note);
        match game.save() {
            Ok(()) => saved += 1,
            Err(error) => break error,
        }
    };
    assert!(saved == 63 && error.to_string().contains("past 64 MB"), "{saved}: {error}");
    drop(game);
    let log = SavedGame::resume(&workshop.path(SAVE)).unwrap().game.log(Viewer::Referee);
    assert_eq!(log.iter().filter(|line| **line == note).count(), saved);
    fs::File::options().write(true).open(workshop.path(SAVE)).unwrap().set_len(1 << 30).unwrap();
    assert!(SavedGame::resume(&workshop.path(SAVE)).err().unwrap().to_string().contains("larger than 64 MB"));
}

#[test]
fn a_run_of_sim_has_limits() {
    let workshop = Workshop::with("option 'n' { text = 'a number', default = 1 }");
    let sweep = |count: usize| {
        let values: Vec<_> = (0..count).map(|value| value.to_string()).collect();
        workshop.run(&format!("sim hunt.lua --games 1 --bot random --json --set n={}", values.join(",")), "")
    };
    assert_eq!(json_lines(&sweep(24)).len(), 24);
    assert!(text(&sweep(1_000).stderr).contains("24 versions at most"));
    let with_budget =
        |budget: u64| workshop.run(&format!("play hunt.lua --json --referee --bot search:{budget}"), "");
    assert!(with_budget(1_000_000).status.success());
    assert!(text(&with_budget(1 << 40).stderr).contains("from 1 to 1000000"));
}

#[test]
fn garbage_does_not_count_against_the_memory() {
    let rules = "local held = {}
        for nth = 1, 48 do held[nth] = string.rep('a', 2 ^ 20) .. nth end
        rule 'Churn' { after = move, run = function()
          for nth = 1, 200 do local _ = held[1] .. nth end
        end }";
    assert_eq!(Workshop::with(rules).game("north north").answers(), 2);
}

#[test]
fn thousands_of_rules_load_and_play() {
    let rules: String =
        (0..6_000).map(|nth| format!("rule 'R{nth}' {{ after = move, run = function() end }}\n")).collect();
    assert_eq!(Workshop::with(&rules).game("north north").answers(), 2);
}

#[test]
fn the_texts_of_one_game_do_not_count_against_the_next() {
    let workshop = Workshop::with(
        "rule 'Chatter' { after = dawn, run = function()
          local luck = roll(1000000)
          for nth = 1, 300 do announce(string.rep('a', 1900) .. luck .. nth) end
        end }",
    );
    let totals = [1, 3].map(|jobs| {
        let sim = format!("sim hunt.lua --games 24 --bot random --json --jobs {jobs}");
        let line = json_lines(&workshop.run(&sim, "")).remove(0);
        (line["errors"].clone(), line["wins"].clone(), line["decisions"].clone())
    });
    assert!(totals[0] == totals[1] && totals[0].0 == 0, "{totals:?}");
}

#[test]
fn the_default_bots_play_on_a_board_of_2000_places() {
    let (columns, rows) = (50, 40);
    let place = |nth: i32| {
        let (column, row) = ((nth - 1) % columns, (nth - 1) / columns);
        let roads = [
            ("north", row > 0, -columns),
            ("south", row < rows - 1, columns),
            ("west", column > 0, -1),
            ("east", column < columns - 1, 1),
        ];
        let roads: String = roads
            .iter()
            .filter(|road| road.1)
            .map(|(exit, _, step)| format!("{exit} = {}, ", nth + step))
            .collect();
        let (habitat, piece) = match nth % 23 {
            0 => ("settlement", "piece = 'farmer', "),
            other => (
                ["forest", "swamp", "caves"][other as usize % 3],
                if other % 4 == 0 { "piece = 'sheep', " } else { "" },
            ),
        };
        format!(
            "{{ number = {nth}, column = {column}, row = {row}, {roads}{piece}habitat = '{habitat}', zone = 'All' }},\n"
        )
    };
    let workshop =
        Workshop::with("hunters_win { dead(the_beast) }\nbeast_wins { at_least(90, number_of(settlement)) }");
    let places: String = (1..=columns * rows).map(place).collect();
    let zones = "zones = [{ name = 'All', lies = 'everywhere' }]";
    workshop.write("land.toml", format!("players = [3]\ncentre = 1025\n{zones}\nplaces = [\n{places}]"));
    workshop.write("hunt.lua", workshop.read("hunt.lua").replace("title", "map = 'land.toml', title"));
    let totals = json_lines(&workshop.run("sim hunt.lua --games 4 --json", "")).remove(0);
    assert!(totals["games"] == 4 && totals["errors"] == 0, "{}", totals["faults"]);
}
