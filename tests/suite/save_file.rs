//! An acknowledged answer is in the file that bears the save's name, whatever has happened to that file.

use std::fs;
use std::path::Path;

use crate::common::json::Conversation;
use crate::common::saved::SavedGame;
use crate::common::workshop::{CAST, SAVE, Workshop, play_to};
use crate::common::{json_lines, program};
use huntmaster::unstable::Replay;

/// Does something to the save between two answers. Returns the second's reply.
fn meddle(workshop: &Workshop, with: impl FnOnce(&Path)) -> serde_json::Value {
    fs::create_dir(workshop.path("saves")).unwrap();
    let mut game = workshop.talk(&format!("play hunt.lua {CAST} --save saves/{SAVE}"));
    let path = workshop.path("saves").join(SAVE);
    game.order("north");
    with(&path);
    let reply = game.order("east").clone();
    assert_eq!(Replay::open(&path).unwrap().game_at(usize::MAX).unwrap().digest(), reply["digest"]);
    reply
}

#[test]
fn replaced_deleted_moved_or_cut() {
    let deeds: [fn(&Path); 6] = [
        |save| {
            fs::copy(save, save.with_extension("copy"))
                .and_then(|_| fs::rename(save.with_extension("copy"), save))
                .unwrap()
        },
        |save| fs::remove_file(save).unwrap(),
        |save| fs::rename(save, save.with_extension("moved")).unwrap(),
        |save| fs::remove_dir_all(save.parent().unwrap()).unwrap(),
        |save| fs::write(save, "").unwrap(),
        |save| fs::write(save, fs::read_to_string(save).unwrap().lines().next().unwrap()).unwrap(),
    ];
    for deed in deeds {
        assert!(meddle(&Workshop::with(""), deed)["notices"].is_null());
    }
}

#[test]
fn what_another_program_wrote_there_is_kept_under_another_name() {
    let workshop = Workshop::with("");
    let reply = meddle(&workshop, |save| fs::write(save, "Dear diary").unwrap());
    assert!(reply["notices"][0].as_str().unwrap().contains("game.jsonl.other-1"));
    assert_eq!(workshop.read("saves/game.jsonl.other-1"), "Dear diary");
}

#[test]
fn an_undo_adds_little_more_than_an_answer_does() {
    let workshop = Workshop::with("");
    let mut game = SavedGame::create(workshop.game(""), &workshop.path(SAVE)).unwrap();
    play_to(&mut game, "draft");
    game.save().unwrap();
    let before = workshop.read(SAVE).len();
    for _ in 0..2_000 {
        game.undo().and_then(|()| game.save()).and_then(|()| game.redo()).and_then(|()| game.save()).unwrap();
    }
    assert!(workshop.read(SAVE).len() - before < 2_000 * 250);
}

#[test]
fn after_its_folder_is_moved_or_copied_a_save_reloads_the_contract_beside_it() {
    for (contract, save) in [("hunt.lua", SAVE), ("rules/hunt.lua", "saves/game.jsonl")] {
        for (is_old_one_kept, says_where_it_was_made) in [(false, true), (true, true), (true, false)] {
            let workshop = Workshop::with("ruling 'Old'");
            workshop.write(&format!("old/{contract}"), workshop.read("hunt.lua"));
            workshop.write(&format!("old/{save}"), "");
            let play = format!("play {contract} {CAST} --save {save}");
            assert!(Conversation::start(program(&workshop.path("old")), &play).finish());
            workshop.write(SAVE, workshop.read(&format!("old/{save}")));
            workshop.forge_the_save(|lines| {
                if !says_where_it_was_made {
                    lines[0].as_object_mut().unwrap().remove("home");
                }
            });
            workshop.write(&format!("new/{save}"), workshop.read(SAVE));
            workshop.write(&format!("new/{contract}"), workshop.read("hunt.lua").replace("Old", "New"));
            if !is_old_one_kept {
                fs::remove_dir_all(workshop.path("old")).unwrap();
            }
            let lines = json_lines(&workshop.run(&format!("resume new/{save} --json"), "reload\ncontract\n"));
            assert!(lines[2].to_string().contains("New."), "{contract}: {}", lines[1]);
        }
    }
}
