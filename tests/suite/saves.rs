//! Saving, resuming and replaying.

use std::fs;

use crate::common::saved::SavedGame;
use crate::common::workshop::{SAVE, Workshop, play_to};
use crate::common::{json_lines, step, text};
use huntmaster::unstable::Replay;
use huntmaster::{Bot, Game, Library, Setup};
use serde_json::json;

/// A save of these answers, left as a killed process would leave it.
fn saved(workshop: &Workshop, answers: &str) -> String {
    let mut game = SavedGame::create(workshop.game(""), &workshop.path(SAVE)).unwrap();
    answers.split_whitespace().for_each(|id| game.choose(id).and_then(|()| game.save()).unwrap());
    game.digest()
}

fn resume(workshop: &Workshop) -> huntmaster::Result<SavedGame> {
    SavedGame::resume(&workshop.path(SAVE)).map(|resumed| resumed.game)
}

#[test]
fn a_game_with_undos_reloads_and_restarts_resumes_the_same_wherever_it_is_left() {
    for seed in 0..3 {
        let workshop = Workshop::with("");
        let (game, mut bot) = (workshop.game(""), Bot::random(seed));
        let mut game = SavedGame::create(game, &workshop.path(SAVE)).unwrap();
        for turn in seed.. {
            match turn % 97 {
                _ if game.ending().is_some() => break,
                10 | 11 | 50 => game.undo().unwrap(),
                12 => game.note("A note."),
                30 => {
                    workshop.edit(&format!("rule 'Say' {{ after = {{ hidden_step, play }}, run = function() announce 'Turn {turn}.' end }}"));
                    game.reload(&workshop.load().unwrap()).map(drop).unwrap();
                }
                70 => game.restart().map(drop).unwrap(),
                31 | 72 | 90 => {
                    let before = (game.digest(), game.view(None), game.prompt(), game.answers());
                    game.save_and_close().unwrap();
                    game = resume(&workshop).unwrap();
                    assert_eq!((game.digest(), game.view(None), game.prompt(), game.answers()), before);
                }
                _ => drop(step(&mut game, &mut bot)),
            }
            game.save().unwrap();
        }
        let mut replay = Replay::open(&workshop.path(SAVE)).unwrap();
        assert_eq!(
            (replay.stored.notices.len(), replay.game_at(usize::MAX).unwrap().digest()),
            (0, game.digest())
        );
    }
}

#[test]
fn a_replay_has_every_position_under_the_rules_of_its_time() {
    let workshop = Workshop::with("");
    let (game, mut digests) = (workshop.game(""), Vec::new());
    let mut game = SavedGame::create(game, &workshop.path(SAVE)).unwrap();
    for id in ["north", "north", "at-1", "at-17"] {
        digests.push(game.digest());
        game.choose(id).unwrap();
    }
    workshop.edit("rule 'Keep out' { forbid(arrival { at = 38 }) }");
    game.reload(&workshop.load().unwrap()).unwrap();
    game.save().unwrap();
    let mut replay = Replay::open(&workshop.path(SAVE)).unwrap();
    assert_eq!(replay.positions(), 0..=4);
    for position in [3, 0, 2, 1] {
        assert_eq!(replay.game_at(position).unwrap().digest(), digests[position]);
    }
    let lines = json_lines(&workshop.run("replay game.jsonl --json --as hunters", "next 2\nview\nback\n"));
    assert_eq!(lines.iter().map(|line| &line["position"]).collect::<Vec<_>>(), [0, 2, 2, 1]);
    assert!(!json!(lines).to_string().contains("secretly"));
}

#[test]
fn a_save_keeps_its_own_rules_until_it_is_asked_to_reload() {
    let workshop = Workshop::with("ruling 'Ölfäß'");
    let digest = saved(&workshop, "north");
    fs::remove_file(workshop.path("hunt.lua")).unwrap();
    assert_eq!(resume(&workshop).unwrap().digest(), digest);

    workshop.edit("ruling 'New'");
    let lines = json_lines(&workshop.run("resume game.jsonl --json", "contract\nreload\ncontract\n"));
    assert!(lines[0]["notices"][0].as_str().unwrap().contains("'reload'"));
    assert!(lines[1].to_string().contains("Ölfäß") && lines[3].to_string().contains("New."));
}

#[test]
fn a_torn_last_line_is_dropped_with_a_notice() {
    let workshop = Workshop::with("");
    saved(&workshop, "north east");
    let whole = workshop.read(SAVE);
    for cut in [2, 10, 30] {
        workshop.write(SAVE, &whole[..whole.len() - cut]);
        let mut resumed = SavedGame::resume(&workshop.path(SAVE)).unwrap();
        assert!(resumed.notices[0].contains("cut short") && resumed.game.answers() == 1);
        resumed.game.choose("east").and_then(|()| resumed.game.save()).unwrap();
        assert_eq!(workshop.read(SAVE), whole);
    }
}

#[test]
fn a_save_survives_an_editor() {
    let workshop = Workshop::with("");
    saved(&workshop, "north");
    let whole = workshop.read(SAVE);
    for edited in [
        format!("\u{feff}{whole}"),
        whole.replace('\n', "\r\n"),
        whole.replace('\n', "\r"),
        whole.trim_end().into(),
        format!("{whole}\n"),
    ] {
        workshop.write(SAVE, edited);
        let mut game = resume(&workshop).unwrap();
        game.choose("east").and_then(|()| game.save_and_close()).unwrap();
        assert_eq!(resume(&workshop).unwrap().answers(), 2);
    }
}

#[test]
fn a_damaged_or_newer_save_gets_a_plain_message_and_stays_untouched() {
    let workshop = Workshop::with("");
    saved(&workshop, "north east at-1");
    let whole = workshop.read(SAVE);
    let lines: Vec<_> = whole.split_inclusive('\n').collect();
    let cases = [
        (whole.replace("\"answer\":\"east\"", "\"answer\":\"west\""), "damaged at line 3"),
        ([lines[0], lines[2], lines[3]].concat(), "damaged at line 2"),
        (whole.replacen("dead(2, settler)", "dead(3, settler)", 1), "damaged at line 1"),
        (whole[..500].into(), "damaged at line 1"),
        (
            whole.replacen("\"huntmaster_save\":3", "\"huntmaster_save\":4", 1),
            "format 4, from a newer Huntmaster",
        ),
        ("Dear diary".into(), "not a Huntmaster save"),
        (String::new(), "not a Huntmaster save"),
    ];
    for (contents, words) in cases {
        workshop.write(SAVE, &contents);
        let output = workshop.run("resume game.jsonl", "north\n");
        assert!(text(&output.stderr).contains(words), "{}", text(&output.stderr));
        assert_eq!((output.status.code(), workshop.read(SAVE)), (Some(1), contents));
    }
}

#[test]
fn the_last_checkpoint_is_enough_when_earlier_answers_no_longer_play() {
    let workshop = Workshop::with("");
    let mut game = SavedGame::create(workshop.game(""), &workshop.path(SAVE)).unwrap();
    for kind in ["draft", "turn", "step"] {
        play_to(&mut game, kind);
        game.save().unwrap();
    }
    let before = (game.digest(), game.view(None), game.answers());
    drop(game);
    workshop.forge_the_save(|lines| lines[1]["answer"] = "south".into());
    let resumed = SavedGame::resume(&workshop.path(SAVE)).unwrap();
    assert!(resumed.notices[0].contains("last checkpoint"));
    assert_eq!((resumed.game.digest(), resumed.game.view(None), resumed.game.answers()), before);
}

#[test]
fn the_last_checkpoint_is_enough_after_an_undo_past_it_and_more_answers() {
    let workshop = Workshop::with("");
    let mut game = SavedGame::create(workshop.game(""), &workshop.path(SAVE)).unwrap();
    play_to(&mut game, "draft");
    game.save().and_then(|()| game.undo()).and_then(|()| game.redo()).and_then(|()| game.save()).unwrap();
    let digest = game.digest();
    drop(game);
    assert!(workshop.spoil_the_first_answer());
    assert_eq!(resume(&workshop).unwrap().digest(), digest);
}

#[test]
fn a_forged_checkpoint_is_refused() {
    let paths = [
        "/map/0/exits/0/1",
        "/cards/0/zone",
        "/pieces/0/position/place",
        "/zones/2/cards/0",
        "/values/order/0/piece",
    ];
    for path in paths {
        let workshop = Workshop::with("");
        saved(&workshop, "north");
        resume(&workshop)
            .and_then(|mut game| game.choose("east").and_then(|()| game.save_and_close()))
            .unwrap();
        workshop.forge_the_save(|lines| {
            lines[1]["answer"] = "south".into();
            *lines.last_mut().unwrap().pointer_mut(&format!("/checkpoint/state{path}")).expect(path) =
                9999.into();
        });
        assert!(resume(&workshop).err().unwrap().to_string().contains("no position of a game"));
    }
}

#[test]
fn a_save_is_never_shared_or_overwritten() {
    let workshop = Workshop::with("");
    saved(&workshop, "north");
    let (whole, first) = (workshop.read(SAVE), resume(&workshop).unwrap());
    let refusal = |arguments: &str| text(&workshop.run(arguments, "east\n").stderr);
    assert!(refusal("resume game.jsonl").contains("open in another game"));
    assert!(refusal("play 1 --save game.jsonl").contains("open in another game"));
    drop(first);
    assert!(refusal("play 1 --save game.jsonl").contains("exists already"));
    assert_eq!(workshop.read(SAVE), whole);
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_at_once_and_corrupts_nothing() {
    let workshop = Workshop::with("");
    let (mut twin, mut bot) = (workshop.game(""), Bot::random(0));
    saved(&workshop, "");
    workshop.write("answers", (0..100).map(|_| step(&mut twin, &mut bot) + "\n").collect::<String>());
    // A limit on the size of files stands in for a disk that fills up.
    let blocks = workshop.read(SAVE).len() / 512 + 2;
    let script = format!(
        "trap '' XFSZ; ulimit -f {blocks}; exec '{}' resume {SAVE} --json < answers",
        crate::common::PROGRAM
    );
    let output = std::process::Command::new("sh")
        .args(["-c", &script])
        .current_dir(workshop.folder())
        .output()
        .unwrap();
    let lines = json_lines(&output);
    assert!(lines.last().unwrap()["error"].as_str().unwrap().contains("cannot be written"));
    assert_eq!(output.status.code(), Some(1));
    let resumed = SavedGame::resume(&workshop.path(SAVE)).unwrap();
    assert_eq!(
        (resumed.notices.len(), json!(resumed.game.digest())),
        (0, lines[lines.len() - 2]["digest"].clone())
    );
}

#[test]
fn a_save_must_begin_with_its_game() {
    let (workshop, contract) = (Workshop::with(""), Library::bundled().load("1").unwrap());
    let mut game = Game::new(&contract, &Setup::seeded(1)).unwrap();
    game.choose("mara").unwrap();
    assert!(SavedGame::create(game, &workshop.path(SAVE)).is_err());
}

/// A checkpoint sorts the fields of a thing, so no menu may depend on which was written first.
#[test]
fn things_are_alike_in_whatever_order_their_fields_were_written() {
    let workshop = Workshop::with(
        "local core = require 'stdlib.core'
local wet, old = mark 'wet', mark 'old'
rule 'Twins' { after = move, run = function(it)
  local one, other = core.add_piece('sheep', it.by.at), core.add_piece('sheep', it.by.at)
  wet:set(one, true) old:set(other, true)
  local apart = #core.distinct { one, other }
  old:set(one, true) wet:set(other, true)
  error(apart .. ' sorts, then ' .. #core.distinct { one, other })
end }",
    );
    let error = workshop.error();
    assert!(error.contains("2 sorts, then 1"), "{error}");
}
