//! `why`, `trace` and `step`.

use crate::common::saved::SavedGame;
use crate::common::workshop::{CAST, Workshop, option_ids, play_to};
use crate::common::{json_lines, step, text};
use huntmaster::unstable::{Reason, Viewer, trace, why};
use huntmaster::{Bot, Game, Library, Setup};

/// Fangrir's first turn, after this opening move.
fn first_turn(workshop: &Workshop, opening: &str) -> Game {
    let mut game = workshop.game(&format!("{opening} at-1 at-1"));
    play_to(&mut game, "turn");
    game
}

fn about<'a>(reasons: &'a [Reason], words: &str) -> &'a Reason {
    reasons
        .iter()
        .find(|reason| reason.what.contains(words))
        .unwrap_or_else(|| panic!("no '{words}' in {reasons:#?}"))
}

#[test]
fn why_names_the_rule_and_line_that_forbid_a_move() {
    let workshop = Workshop::with(
        "rule 'No running' { forbid(act { action = 'Flee' }) }\nrule 'Keep out' { forbid(arrival { at = 1, of = beast }) }",
    );
    let mut game = first_turn(&workshop, "north north");
    for seat in [Some("beast"), None] {
        let forbidden =
            why(&game, seat.map_or(Viewer::Referee, |seat| game.viewer(seat).unwrap())).unwrap().forbidden;
        let flee = about(&forbidden, "Flee");
        assert!(
            flee.rule.as_deref() == Some("No running")
                && flee.defined_at.as_ref().unwrap().ends_with("hunt.lua:5")
        );
        assert_eq!(
            about(&forbidden, "Prey Upon").rule.as_deref(),
            Some("A card with a habitat is played only on that habitat")
        );
        assert!(forbidden.iter().all(|reason| !reason.what.contains("Lurk")));
    }
    game.choose("play-lurk").unwrap();
    let forbidden = why(&game, game.viewer("beast").unwrap()).unwrap().forbidden;
    assert_eq!(about(&forbidden, "Going north").rule.as_deref(), Some("Keep out"));
    assert!(forbidden.iter().all(|reason| !reason.what.contains("Flee")));
}

#[test]
fn why_names_the_rules_that_changed_a_number_and_says_how_far_each_goal_is() {
    let workshop = Workshop::with(
        "rule 'Tough' { health { of = beast, plus = 2 } }\nrule 'Rich' { bounty { victim = sheep, is = 5 } }",
    );
    let mut game = first_turn(&workshop, "north north");
    game.overrule("give fangrir rage").unwrap();
    ["play-rage", "yes"].into_iter().try_for_each(|id| game.choose(id)).unwrap();
    for seat in [Some("hunter1"), None] {
        let why = why(&game, seat.map_or(Viewer::Referee, |seat| game.viewer(seat).unwrap())).unwrap();
        assert_eq!(about(&why.numbers, "4 becomes 6").rule.as_deref(), Some("Tough"));
        assert!(about(&why.numbers, "1 becomes 5").defined_at.as_ref().unwrap().ends_with("hunt.lua:6"));
        assert_eq!(why.goals[0].progress, "0 of 2 dead settlers");
    }
}

#[test]
fn why_tells_a_hunter_the_same_wherever_the_beast_is() {
    let workshop = Workshop::with("rule 'At home' { health { of = beast:at(forest), plus = 1 } }");
    let [in_caves, in_forest] = ["east east", "west north"].map(|opening| first_turn(&workshop, opening));
    assert_ne!(
        why(&in_caves, in_caves.viewer("beast").unwrap()),
        why(&in_forest, in_forest.viewer("beast").unwrap())
    );
    assert_eq!(
        why(&in_caves, in_caves.viewer("hunter1").unwrap()),
        why(&in_forest, in_forest.viewer("hunter1").unwrap())
    );
}

#[test]
fn a_trace_has_each_event_with_the_rules_that_it_fired() {
    let workshop = Workshop::with("rule 'Tired' { after = move { by = beast }, gets = { suffer(1) } }");
    let trace = trace(&workshop.game("north north"), 1).unwrap();
    let lines: Vec<_> =
        trace.iter().map(|it| (it.depth, it.reason.rule.as_deref().unwrap_or(&it.reason.what))).collect();
    let tired = lines.iter().position(|(_, what)| *what == "Tired").unwrap();
    assert_eq!(lines[0].1, "north");
    assert!(
        lines[tired + 1].1.starts_with("damage to Fangrir, amount 1")
            && lines[tired + 1].0 == lines[tired].0 + 1
    );
    assert!(lines.contains(&(0, "Place the hunters")));
}

#[test]
fn a_trace_is_for_the_referee_alone() {
    let play = |who: &str| {
        json_lines(&Workshop::with("").run(&format!("play hunt.lua --json {CAST} {who}"), "trace\nnorth\n"))
    };
    assert!(play("")[2]["trace"].to_string().contains("hidden_step"));
    let lines = play("--as beast");
    assert!(lines[1]["ok"] == false && lines[2].get("trace").is_none());
}

#[test]
fn stepping_through_a_game_changes_nothing_in_it() {
    let contract = Library::bundled().load("1").unwrap();
    let [mut plain, mut stepped] = [(); 2].map(|()| Game::new(&contract, &Setup::seeded(2)).unwrap());
    stepped.set_stepping(true).unwrap();
    let (mut bot, mut pauses) = (Bot::random(2), Vec::new());
    while plain.ending().is_none() {
        stepped.choose(&step(&mut plain, &mut bot)).unwrap();
        while let Some(next) = stepped.paused_before() {
            pauses.push(next);
            stepped.step().unwrap();
        }
        assert_eq!(stepped.digest(), plain.digest());
    }
    let night: Vec<_> = pauses
        .iter()
        .filter(|step| ["Nightfall", "Rewards", "Healing"].contains(&step.as_str()))
        .take(3)
        .collect();
    assert_eq!(night, ["Nightfall", "Rewards", "Healing"]);
}

#[test]
fn step_goes_through_the_bots_answers_one_at_a_time() {
    let workshop = Workshop::with("");
    let commands = format!("north\nstep\nnorth\n{}go\nquit\n", "step\n".repeat(4));
    let lines =
        json_lines(&workshop.run(&format!("play hunt.lua --json --as beast --save game {CAST}"), &commands));
    let pauses: Vec<_> = lines[3..8].iter().map(|line| line["paused_before"].as_str().unwrap()).collect();
    assert_eq!(
        pauses[1..],
        [
            "the step “Place the hunters”",
            "the step “Enter the map”",
            "the answer of hunter1",
            "the step “Enter the map”"
        ]
    );
    assert_eq!(lines[8]["prompt"]["kind"], "draft");
    assert_eq!(option_ids(&SavedGame::resume(&workshop.path("game")).unwrap().game).len(), 4);
}

#[test]
fn the_terminal_prints_why_where_and_a_trace() {
    let commands = "north\ntrace\nnorth\ntrace\n1\n1\nwhere hunter1\nwhy settlers\n";
    let screen = text(&Workshop::with("").run(&format!("play hunt.lua --referee {CAST}"), commands).stdout);
    for words in [
        "the rule “A hidden move's trails appear together",
        "Fangrir can be on 9 locations",
        "░29",
        "· Beast, win: 0 of 2",
    ] {
        assert!(screen.contains(words), "no '{words}' in:\n{screen}");
    }
}
