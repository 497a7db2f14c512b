//! `check` finds the leaks that a modder might write, and says where each is.

use crate::common::json_lines;
use crate::common::workshop::Workshop;

const HOWL: &str = "announce('A howl comes from {1}.', the_beast:all()[1].at)";

/// What `check` says of a contract that has the leak on line 6.
fn leak_found(first_line: &str, leak: &str) -> String {
    let workshop = Workshop::with(&format!(
        "hunters_win {{ dead(the_beast) }} {first_line}\n{}",
        leak.replace("HOWL", HOWL)
    ));
    let check = |games| {
        json_lines(&workshop.run(&format!("check hunt.lua --json --games {games} --players 3"), "")).remove(0)
    };
    // Most leaks show in the first games, which saves the time of the others.
    let found = Some(check(4)).filter(|found| found["ok"] == false).unwrap_or_else(|| check(30));
    assert_eq!(found["faults"][0]["kind"], "leak", "{leak}: {found}");
    found["faults"][0]["message"].as_str().unwrap().to_owned()
}

/// `blamed` is what the message must name besides the line.
fn assert_found(first_line: &str, leak: &str, blamed: &str) {
    let message = leak_found(first_line, leak);
    assert!(message.contains("hunt.lua:6") && message.contains(blamed), "{leak}: {message}");
}

#[test]
fn late_in_a_game() {
    let leak = "rule 'Late' { after = day_end, run = function() if game.round == 4 then HOWL end end }";
    assert_found("final_night { winner = hunters, day = 4 }", leak, "“Late”");
}

#[test]
fn after_a_kill() {
    let leak = "rule 'Grief' { after = turn_end { by = beast }, when = dead(1, settler), run = function() HOWL end }";
    assert_found("final_night { winner = hunters, day = 3 }", leak, "“Grief”");
}

#[test]
fn with_one_character() {
    assert_found(
        "",
        "rule 'Sight' { after = turn_end { by = 'Varja' }, run = function() HOWL end }",
        "“Sight”",
    );
}

#[test]
fn in_a_reward() {
    assert_found(
        "",
        "first_night { each_hunter = { gets = effect('listen', function() HOWL end) } }",
        "Look at",
    );
    let leak = "first_night { beast = { gets = effect('soak', function(me) return me.at.swamp and give(me, grudges(2)) end) } }";
    assert_found("", leak, "Look at");
}

#[test]
fn a_reward_whose_words_say_what_it_shows_is_a_clue_and_no_leak() {
    let workshop = Workshop::with(
        "hunters_win { dead(the_beast) }
        first_night { beast = { gets = only_if(standing_on(swamp), grudges(2)) } }",
    );
    let found = json_lines(&workshop.run("check hunt.lua --json --games 30 --players 3", "")).remove(0);
    assert!(found["ok"] == true && found["secret_pairs"].as_u64() > Some(0), "{found}");
}

#[test]
fn in_what_a_reward_needs() {
    assert_found("", "first_night { beast = { needs = standing_on(caves), gets = grudges(1) } }", "Look at");
}

#[test]
fn under_an_option() {
    let leak =
        "rule 'Loud' { after = dawn, run = function() if game.options.howl == 'yes' then HOWL end end }";
    assert_found(
        "option 'howl' { text = 'howls', choices = { 'no', 'yes' }, default = 'no' }",
        leak,
        "“Loud”",
    );
    let leak = "rule 'Loud' { after = dawn, run = function() if game.options.howls > 0 then HOWL end end }";
    assert_found("option 'howls' { text = 'howls', default = 0 }", leak, "“Loud”");
}

#[test]
fn in_a_pattern_or_a_number() {
    assert_found(
        "",
        "rule 'Damp' { after = turn_end { by = beast:at(swamp) }, gets = grudges(1) }",
        "“Damp”",
    );
    let leak =
        "rule 'Slow' { how_many { by = hunter, what = 'steps', plus = 1 }, when = at(forest, 1, the_beast) }";
    assert_found("", leak, "“Slow”");
}

#[test]
fn in_an_action_or_an_ending() {
    assert_found(
        "",
        "action 'Listen' { who = hunter, discards = any_card, gets = effect('listen', function() HOWL end) }",
        "“Listen”",
    );
    assert_found("", "beast_wins { standing_on(swamp), checked = day_end }", "Look at");
}

#[test]
fn of_a_hand() {
    let leak = "rule 'Peek' { after = dawn, run = function() announce('{1}', core.cards(hunter:all()[1].hand)) end }";
    assert_found("local core = require 'stdlib.core'", leak, "“Peek”");
}

#[test]
fn a_game_that_hides_something_does_not_pass_on_no_pairs() {
    let workshop = Workshop::with(
        "local core = require 'stdlib.core'
        step 'Opening moves' { run = function()
          local quarry = the_beast:all()[1]
          core.hidden_step(quarry, 'north', 'beast')
          give(quarry, win 'gone')
        end }",
    );
    let output = workshop.run("check hunt.lua --json --games 2", "");
    let found = &json_lines(&output)[0];
    assert_eq!((&found["secret_pairs"], &found["faults"][0]["kind"]), (&0.into(), &"unsearched".into()));
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn in_a_part_of_the_scene_that_neither_the_prompt_nor_the_view_has() {
    let leak = "rule 'Whisper' { after = turn_start { by = hunter }, run = function(it) asking.ask(it.by, { kind = 'choice', text = 'Well?', options = { { id = 'a', brief = tostring(the_beast:all()[1].at) }, { id = 'b' } } }) end }";
    let message = leak_found("local asking = require 'stdlib.asking'", leak);
    assert!(message.contains("scene.options[0].brief"), "{message}");
}
