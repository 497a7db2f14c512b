//! The command `sim` and its reports.

use huntmaster::unstable::{Rate, Simulation};
use huntmaster::{BotKind, Library};
use serde_json::json;

use crate::common::terminal::Terminal;
use crate::common::workshop::Workshop;
use crate::common::{json_lines, text};

/// The Beast wins at the first dawn if a die shows at most the option `luck`, and otherwise the hunters do.
const DICE: &str = "option 'luck' { text = 'the faces that win', default = 3 }
local won, lost = win 'A lucky roll', win 'An unlucky roll'
rule 'Roll' { after = dawn, run = function()
  if roll(6) <= game.options.luck then give(beast, won) else give(hunter, lost) end
end }";

#[test]
fn totals_do_not_depend_on_the_threads() {
    for (id, kind, games) in
        [("66", BotKind::Random, 30), ("15", BotKind::Greedy, 9), ("1", BotKind::Search(5), 2)]
    {
        let [one, three] = [1, 3].map(|jobs| {
            let mut simulation = Simulation::new(id, games);
            simulation.jobs = jobs;
            simulation.cast.bots.set(None, kind);
            let mut totals = json!(simulation.run(&Library::bundled()).unwrap());
            totals["seconds"].take();
            totals
        });
        assert_eq!(one, three);
    }
}

#[test]
fn intervals_are_wilsons() {
    for (count, of, ends) in [(8, 10, [0.490, 0.943]), (0, 20, [0.0, 0.161]), (50, 100, [0.404, 0.596])] {
        let interval = Rate::new(count, of).interval();
        assert!(interval.iter().zip(ends).all(|(end, wanted)| (end - wanted).abs() < 0.001), "{interval:?}");
    }
}

#[test]
fn the_report_counts_endings_days_characters_rewards_and_idle_rules() {
    let workshop = Workshop::with(
        "first_night {
          beast = { needs = at_most(99, deaths(sheep)), gets = { heal(1) } },
          each_hunter = { needs = dead(99, sheep), gets = { heal(1) } },
        }
        rule 'Safe' { forbid(damage) }
        rule 'Idle' { after = death { of = bear }, run = function() end }",
    );
    let arguments = "sim hunt.lua --games 6 --players 3 --set beast=Mara --bot hunters=random";
    let totals = &json_lines(&workshop.run(&format!("{arguments} --json"), ""))[0];
    assert_eq!(totals["bots"], json!({ "beast": "greedy", "hunter1": "random", "hunter2": "random" }));
    assert_eq!(
        totals["endings"],
        json!([{ "winners": ["hunters"], "ending": "The final night has come", "rounds": { "2": 6 } }])
    );
    let counts = |rate: &serde_json::Value| [rate["count"].clone(), rate["of"].clone()];
    assert_eq!(counts(&totals["characters"]["beast"]["Mara"]), [0, 6]);
    assert_eq!(counts(&totals["rates"]["Rewards earned"]["Night 1: The Beast"]), [6, 6]);
    assert_eq!(counts(&totals["rates"]["Rewards earned"]["Night 1: Each hunter"]), [0, 12]);
    assert_eq!(
        [&totals["never_fired"], &totals["never_reached"]],
        [&json!(["Idle"]), &json!(["Beast: 2 dead settlers"])]
    );

    let report = text(&workshop.run(arguments, "").stdout);
    for words in ["greedy as beast", "100.0%  (61.0 to 100.0)", "6 on day 2", "Idle", "bots' results"] {
        assert!(report.contains(words), "no '{words}' in {report}");
    }
}

#[test]
fn a_sweep_plays_each_value_on_the_same_seeds() {
    let workshop = Workshop::with(DICE);
    let lines = json_lines(&workshop.run("sim hunt.lua --games 60 --bot random --set luck=0,3,6 --json", ""));
    let wins: Vec<_> = lines.iter().map(|line| line["wins"]["beast"].as_u64().unwrap()).collect();
    assert!(wins[0] == 0 && (18..=42).contains(&wins[1]) && wins[2] == 60, "{wins:?}");
    let difference = &lines[1]["differences"]["beast"];
    assert_eq!(
        [&difference["gained"], &difference["lost"], &difference["real"]],
        [&json!(wins[1]), &json!(0), &json!(true)]
    );
}

#[test]
fn a_numeric_option_is_an_amount() {
    let workshop = Workshop::with(
        "local rich = option 'grudges' { text = 'the grudges to start with', default = 1 }
        setup { beast = { per(rich, grudges(1)) } }
        beast_wins { at_least(3, grudges_held), checked = dawn }
        rule 'Peace' { forbid(play) }",
    );
    let lines = json_lines(&workshop.run("sim hunt.lua --games 2 --bot random --set grudges=2,3 --json", ""));
    assert_eq!([&lines[0]["wins"]["beast"], &lines[1]["wins"]["beast"]], [0, 2]);
}

#[test]
fn two_versions_differ_really_or_by_chance() {
    let workshop = Workshop::with(DICE);
    let verdict = |other: String| {
        workshop.write("other.lua", other);
        text(&workshop.run("sim hunt.lua --vs other.lua --games 80 --bot random", "").stdout)
            .replace("\n    ", " ")
    };
    let same = workshop.read("hunt.lua");
    assert!(verdict(same.clone()).contains("No difference shows."));
    assert!(verdict(same.replace("default = 3", "default = 5")).contains("The difference is real."));
    assert!(verdict(same.replace("roll(6) <=", "7 - roll(6) <=")).contains("That could be chance."));
}

#[test]
fn a_game_that_fails_is_counted_and_its_save_fails_again() {
    let workshop = Workshop::with(
        "rule 'A' { after = dawn, run = function() if roll(2) == 1 then give(nothing) end end }",
    );
    let output = workshop.run("sim hunt.lua --games 12 --json", "");
    let totals = &json_lines(&output)[0];
    let count = |field: &serde_json::Value| field.as_u64().unwrap();
    assert!(output.status.code() == Some(1) && count(&totals["errors"]) > 0);
    assert_eq!(
        count(&totals["errors"]) + count(&totals["wins"]["beast"]) + count(&totals["wins"]["hunters"]),
        12
    );

    let fault = &totals["faults"][0];
    let answer = format!("choose {}\n", fault["next_answer"].as_str().unwrap());
    let replies =
        json_lines(&workshop.run(&format!("resume {} --json", fault["save"].as_str().unwrap()), &answer));
    assert_eq!(replies[1]["error"], fault["message"]);
}

#[test]
fn the_web_page_stands_alone_and_keeps_text_as_text() {
    let workshop = Workshop::with(
        "rule '<script>alert(1)</script>' { after = death { of = bear }, run = function() end }",
    );
    workshop.write("hunt.lua", workshop.read("hunt.lua").replace("Test", "<img src=x onerror=alert(1)>"));
    assert!(workshop.run("sim hunt.lua --games 4 --html report.html", "").status.success());
    let page = workshop.read("report.html");
    assert!(page.contains("&lt;script&gt;alert(1)") && page.contains("&lt;img src=x"));
    assert!(["<script", "<img", "<link", "http:", "https:", "url("].iter().all(|text| !page.contains(text)));
    assert!(page.contains("aria-label=\"Kills\"") && page.contains("aria-label=\"Where Beasts went\""));
}

#[test]
fn the_web_page_replaces_nothing_but_a_web_page() {
    let workshop = Workshop::with(DICE);
    let contract = workshop.read("hunt.lua");
    let sim = |page: &str| workshop.run(&format!("sim hunt.lua --games 1 --html {page}"), "");
    assert!(text(&sim("hunt.lua").stderr).contains("is no report") && workshop.read("hunt.lua") == contract);
    assert!(text(&sim("missing/a.html").stderr).contains("does not exist"));
    assert!(sim("a.html").status.success() && sim("a.html").status.success());
}

#[test]
fn ctrl_c_prints_what_there_is() {
    let workshop = Workshop::with(DICE);
    let mut terminal = Terminal::start(workshop.folder(), "sim hunt.lua --games 999999999", (100, 60), false);
    while terminal.expect("/999,999,999 games", "left").contains(" 0/999") {
        assert!(terminal.read_more());
    }
    terminal.press("\x03");
    let screen = terminal.expect("stopped early, of 999999999", "s.");
    assert!(screen.contains("A lucky roll") || screen.contains("An unlucky roll"), "{screen}");
    assert_eq!(terminal.child.wait().unwrap().exit_code(), 130);
}

#[test]
fn watch_runs_again_at_each_save_and_outlives_a_fault() {
    let workshop = Workshop::with(DICE);
    let mut terminal =
        Terminal::start(workshop.folder(), "sim hunt.lua --games 8 --watch", (100, 200), false);
    terminal.expect("8 games", "ends this.");
    workshop.edit("rule 'A' { aftr = dawn }");
    terminal.expect("hunt.lua:5:", "ends this.");
    workshop.edit(&DICE.replace("roll'", "throw'"));
    terminal.expect("lucky throw", "ends this.");
    terminal.press("\x03");
    assert!(terminal.child.wait().unwrap().success());
}
