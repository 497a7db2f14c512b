//! `check` catches each kind of fault, with a save that shows it.

use crate::common::workshop::Workshop;
use crate::common::{json_lines, text};
use serde_json::{Value as Json, json};

/// The first fault, and the last reply of its save when it is resumed and given the next answer.
fn fault(rules: &str) -> (Json, Json) {
    let workshop = Workshop::with(rules);
    let output = workshop.run("check hunt.lua --json --games 60 --players 3", "");
    assert_eq!(output.status.code(), Some(1), "{}", text(&output.stdout));
    let fault = json_lines(&output)[0]["faults"][0].clone();
    let next = fault["next_answer"].as_str().map_or("view hunter1\n".into(), |id| format!("choose {id}\n"));
    let replies =
        json_lines(&workshop.run(&format!("resume {} --json", fault["save"].as_str().unwrap()), &next));
    (fault, replies.last().cloned().unwrap_or_default())
}

#[test]
fn a_sound_contract_passes_at_every_player_count_and_idle_rules_are_listed() {
    let workshop = Workshop::with(
        "rule 'Busy' { after = move, run = function() end }
        rule 'Idle' { after = dawn, when = function() return game.round == 9 end, run = function() end }
        rule 'Asked' { health { of = animal, plus = 1 } }",
    );
    let output = workshop.run("check hunt.lua --json --games 10", "");
    let line = &json_lines(&output)[0];
    assert_eq!(
        [&line["games"], &line["faults"], &line["never_fired"]],
        [&json!(20), &json!([]), &json!(["Idle"])]
    );
    assert!(output.status.success() && line["secret_pairs"].as_u64() > Some(0));
}

#[test]
fn greedy_play_reaches_real_endings_and_the_others_are_listed() {
    let workshop = Workshop::with("hunters_win { dead(99, sheep) }\nbeast_wins { killed(3, sheep) }");
    let output = workshop.run("check hunt.lua --json --games 16 --players 3", "");
    let never_reached = json_lines(&output)[0]["never_reached"].to_string();
    assert!(
        never_reached.contains("99 dead sheep") && !never_reached.contains("3 sheep killed"),
        "{never_reached}"
    );
    assert!(output.status.success());
}

#[test]
fn a_rare_error() {
    let (fault, reply) =
        fault("rule 'A' { after = damage { to = boar }, run = function(it) give(it.to, it.wrong) end }");
    assert_eq!((&fault["kind"], &reply["error"]), (&json!("error"), &fault["message"]));
    assert!(fault["message"].as_str().unwrap().starts_with("hunt.lua:5: "));
}

#[test]
fn an_error_that_shows_only_on_the_screen() {
    let (fault, _) = fault(
        "first_night { beast = { needs = condition('x', function(you) return game.phase == 'day' and you.wonds end), gets = { heal(1) } } }",
    );
    assert!(fault["message"].as_str().unwrap().contains("wonds"), "{fault}");
}

#[test]
fn a_dead_end() {
    let (fault, reply) = fault("drop_step 'Next round'");
    assert_eq!((&fault["kind"], &reply["error"]), (&json!("dead_end"), &fault["message"]));
}

#[test]
fn an_endless_game() {
    let (fault, reply) = fault(
        "step 'Dither' { after = 'Dawn', run = function() confirm(the_beast, 'Sure?') schedule 'Dither' end }",
    );
    assert_eq!(fault["kind"], "endless");
    assert!(fault["message"].as_str().unwrap().contains("“Yes” at “"), "{fault}");
    assert!(reply["prompt"]["text"].as_str().unwrap().ends_with("Sure?"));
}

#[test]
fn a_replay_that_differs() {
    let (fault, _) = fault(
        "local core = require 'stdlib.core'
        rule 'A' { after = turn_start, run = function(it) confirm(it.by, 'Is it ' .. core.work_done()) end }",
    );
    assert_eq!(fault["kind"], "replay_differs");
}

#[test]
fn a_leak_with_the_rule_that_caused_it() {
    let (fault, reply) = fault(
        "hunters_win { dead(the_beast) }
        rule 'Blab' { after = turn_end, run = function() announce('Howls from {1}.', the_beast:all()[1].at) end }",
    );
    assert_eq!(fault["kind"], "leak");
    assert!(fault["message"].as_str().unwrap().ends_with("Look at the rule “Blab” (hunt.lua:6)."), "{fault}");
    assert!(reply["view"]["log"].to_string().contains("Howls from"));
}

#[test]
fn a_contract_that_does_not_load_does_not_stop_the_others() {
    let output = Workshop::with("oops()").run("check hunt.lua 1 --games 1", "");
    assert!(
        text(&output.stderr).contains("hunt.lua:5") && text(&output.stdout).contains("beast/1: no fault")
    );
    assert_eq!(output.status.code(), Some(1));
}

/// `check --all` takes too long for every run. Other tests play each contract at its smaller player counts.
#[test]
fn every_bundled_contract_passes_with_its_most_players() {
    let mut by_count = std::collections::BTreeMap::<_, Vec<_>>::new();
    let is_thorough = std::env::var_os("ALL_CONTRACTS").is_some();
    for (nth, about) in json_lines(&crate::common::run("list --json", "")).iter().enumerate() {
        // The first game is a random one, and the next two have greedy bots.
        let games = if is_thorough || nth % 4 == 0 { 3 } else { 1 };
        let most = about["players"].as_array().unwrap().last().unwrap().as_u64().unwrap();
        by_count.entry((most, games)).or_default().push(about["id"].as_str().unwrap().to_owned());
    }
    let check = |((players, games), ids): (&(u64, u64), &Vec<String>)| {
        json_lines(&crate::common::run(
            &format!("check {} --players {players} --games {games} --json", ids.join(" ")),
            "",
        ))
    };
    let lines: Vec<_> = by_count.iter().flat_map(check).collect();
    assert_eq!(lines.len(), crate::common::every_contract().len());
    let failed: Vec<_> = lines.iter().filter(|line| line["ok"] != true).collect();
    assert!(failed.is_empty(), "{failed:#?}");
    for about in huntmaster::Library::bundled().list("beast").unwrap().into_iter().map(Result::unwrap) {
        let pairs = lines.iter().find(|line| line["contract"] == about.id).unwrap()["secret_pairs"].as_u64();
        assert!(about.players == [1] || pairs > Some(0), "{}: no pair of worlds differed", about.id);
    }
}
