//! A save keeps who sits where.

use crate::common::json::Conversation;
use crate::common::workshop::{CAST, SAVE, Workshop};
use crate::common::{json_lines, text};

fn saved(flags: &str, answers: &str) -> Workshop {
    let workshop = Workshop::with("");
    assert!(workshop.run(&format!("play hunt.lua {CAST} {flags} --save {SAVE}"), answers).status.success());
    workshop
}

fn resume(workshop: &Workshop, flags: &str) -> Conversation {
    workshop.talk(&format!("resume {SAVE} {flags}"))
}

#[test]
fn over_json_a_player_resumes_and_replays_in_their_own_seats() {
    let workshop = saved("--as hunters --json", "at-1\n");
    for job in ["resume", "replay"] {
        let output = workshop.run(&format!("{job} {SAVE} --json"), "end\nview\n");
        assert!(json_lines(&output).iter().all(|line| line["digest"].is_null()));
        assert!(text(&output.stdout).contains("Helga") && !text(&output.stdout).contains("secretly goes"));
    }
    assert!(resume(&workshop, "--referee").last["digest"].is_string());
}

#[test]
fn the_replay_of_an_unfinished_game_at_a_shared_keyboard_shows_only_what_is_public() {
    let workshop = saved("", "\nnorth\neast\n");
    for mode in ["", "--json"] {
        let shown = text(&workshop.run(&format!("replay {SAVE} {mode}"), "n\nn\nview\nlog\n").stdout);
        assert!(
            shown.contains("lays 2 movement cards") && !shown.contains("secretly") && !shown.contains('═'),
            "{shown}"
        );
    }
}

#[test]
fn no_bot_takes_a_persons_seat_unasked() {
    for (flags, answers) in [("--as beast --json", ""), ("--json", ""), ("", "")] {
        let workshop = saved(flags, answers);
        let stored = workshop.read(SAVE);
        let game = resume(&workshop, "--as hunters");
        assert!(
            game.last["prompt"].is_null() && game.last["notices"].to_string().contains("waits for beast")
        );
        assert!(game.finish());
        assert!(
            text(&workshop.run(&format!("resume {SAVE} --as hunters"), "\n").stdout)
                .contains("waits for beast")
        );
        assert_eq!(workshop.read(SAVE), stored);
    }
}

#[test]
fn a_seat_that_was_handed_to_a_bot_stays_its_until_a_person_answers_there() {
    let workshop = saved("--as beast --json", "");
    let mut game = resume(&workshop, "--as hunters --bot beast=random");
    game.order("at-1");
    assert!(game.finish());
    let mut game = resume(&workshop, "");
    assert_eq!(game.last["prompt"]["seat"], "hunter1");
    game.order("undo anyway");
    assert!(game.finish());
    let game = resume(&workshop, "--as beast");
    assert!(game.last["notices"].to_string().contains("waits for hunter1"));
}

#[test]
fn at_a_real_table_a_card_that_a_bot_made_up_gives_way_to_a_real_draw() {
    let workshop = Workshop::with("");
    for seed in 0..4 {
        let cast = CAST.replace("--seed 1", &format!("--seed {seed}"));
        let mut game = workshop.talk(&format!("play hunt.lua {cast} --table --bot beast=greedy"));
        let mut named = 0;
        while game.last["prompt"]["kind"] != "draft" {
            let prompt = game.last["prompt"].clone();
            assert!(!prompt["text"].as_str().unwrap().contains("already"), "{prompt}");
            // The two hunters' packs are real, so each names from an end of its own.
            let options = prompt["options"].as_array().unwrap();
            let option = if prompt["seat"] == "hunter1" { options.first() } else { options.last() }.unwrap();
            named += usize::from(prompt["text"].as_str().unwrap().contains("pack"));
            game.order(&format!("choose {}", option["id"].as_str().unwrap()));
        }
        assert_eq!(named, 8);
    }
}

#[test]
fn a_person_drafts_while_the_other_is_away() {
    let workshop = saved("--players 2 --json", "north\nnorth\nat-1\nat-17\n");
    let mut game = resume(&workshop, "--as hunters");
    (0..2).for_each(|_| game.answer_like("greedy"));
    assert!(game.last["prompt"].is_null() && game.last["notices"].to_string().contains("waits for beast"));
    assert!(game.finish());
    let mut game = resume(&workshop, "--as beast");
    game.answer_like("greedy");
    assert_eq!(game.last["waiting_for"], serde_json::json!(["beast", "hunter1"]));
    let refusal = game.say("undo anyway");
    assert!(refusal["ok"] == false && refusal["error"].as_str().unwrap().contains("consent of hunter1"));
}
