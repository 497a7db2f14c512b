//! A half-played game of every contract of a release, with what that release showed on opening it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use huntmaster::unstable::{Scene, Viewer};
use huntmaster::{Bot, BotKind};
use rayon::prelude::*;
use serde_json::{Value as Json, json};

use crate::common::json::Conversation;
use crate::common::saved::SavedGame;
use crate::common::workshop::{SAVE, Workshop};
use crate::common::{in_tests, json_lines, program, step, text};

const ARCHIVE: &str = "saves/every-contract-0.1.0.tar.zst";
const SHOWN: &str = "shown.jsonl";
const HOUSE_RULES: [&str; 2] = ["ruling 'The first house rules.'", "ruling 'The second house rules.'"];

/// Looks through every seat's eyes, and then takes back every answer.
fn look_through(program: Command, flags: &str) -> Vec<Json> {
    let mut game = Conversation::start(program, &format!("resume {SAVE} --referee {flags}"));
    let mut replies = vec![game.last.clone(), game.order("view").clone()];
    let refusal = game.say("view nobody")["error"].as_str().unwrap().to_owned();
    for seat in refusal.rsplit_once(": ").unwrap().1.trim_end_matches('.').split(", ") {
        replies.push(game.say(&format!("view {seat}")).clone());
    }
    while game.say("undo")["ok"] == true {
        replies.push(game.last.clone());
    }
    assert!(game.finish());
    replies
}

/// What must come back. Later versions may add fields, and may word labels and goals better.
fn essence(reply: &Json) -> Json {
    let each = |list: &Json, fields: &[&str]| -> Json {
        let items = list.as_array().into_iter().flatten();
        items.map(|item| fields.iter().map(|field| item[field].clone()).collect::<Json>()).collect()
    };
    let (prompt, view) = (&reply["prompt"], &reply["view"]);
    json!({
        "reply": [reply["ok"], reply["digest"], reply["log"], reply["result"]],
        "prompt": [prompt["seat"], prompt["kind"], each(&prompt["options"], &["id"])],
        "places": each(&view["places"], &["number", "exits", "values"]),
        "pieces": each(&view["pieces"], &["name", "place", "inside", "hidden_steps", "path", "values"]),
        "zones": each(&view["zones"], &["name", "cards", "values"]),
        "goals": each(&view["goals"], &["met"]),
        "rest": [view["values"], view["log"]],
    })
}

/// The flags and the bot of the nth stored game: a referee, a player among bots, or a real table with a bot.
fn manner(nth: usize, first_seat: &str) -> (String, &'static str) {
    match nth % 6 {
        0 => (String::new(), "random"),
        1 => (format!("--as {first_seat}"), "greedy"),
        2 => ("--table".into(), "random"),
        3 => (format!("--as {first_seat} --bot random"), "random"),
        4 => (format!("--table --bot {first_seat}=greedy"), "greedy"),
        _ => (String::new(), "greedy"),
    }
}

/// Plays half of a game with the release. One in two has undos, one in four a reload, and one in five a restart.
fn play_half(release: impl Fn() -> Command, workshop: &Workshop, id: &str, nth: usize) {
    workshop.write("house.lua", HOUSE_RULES[0]);
    let play = format!("play {id} --seed {nth} --with house.lua");
    let mut probe = Conversation::start(release(), &play);
    let first_seat = probe.last["prompt"]["seat"].as_str().unwrap().to_owned();
    let mut seats = vec![first_seat.clone()];
    while !probe.is_over() && seats.len() < 240 {
        seats.push(probe.last["prompt"]["seat"].as_str().unwrap().to_owned());
        probe.answer_like("random");
    }
    let is_solo = seats.iter().all(|seat| *seat == first_seat) || id.starts_with("siege/");
    let (flags, bot) = manner(if is_solo && nth % 6 == 4 { 2 } else { nth }, &first_seat);
    let mut game = Conversation::start(release(), &format!("{play} {flags} --save {SAVE}"));
    let length = seats.iter().filter(|seat| !flags.contains("--as") || **seat == first_seat).count();
    for answers in 1..=(length / 2).max(4) {
        game.answer_like(if answers % 2 == 0 { bot } else { "random" });
        if game.is_over() {
            game.order("undo anyway");
            break;
        }
        if nth % 4 < 2 && answers % 17 == 0 {
            for line in ["undo anyway", "undo anyway", "redo"] {
                game.order(line);
            }
        }
        if nth % 4 == 1 && answers == 3 {
            workshop.write("house.lua", HOUSE_RULES[1]);
            game.order("reload");
        }
        if nth.is_multiple_of(5) && answers == 9 {
            game.order("restart");
        }
    }
    assert!(game.finish());
}

#[test]
#[ignore = "it stores the games of the program that RELEASE names, and refuses to replace any"]
fn store_a_game_of_every_contract() {
    let release = PathBuf::from(std::env::var_os("RELEASE").unwrap());
    let packer = zstd::Encoder::new(File::create_new(in_tests(ARCHIVE)).unwrap(), 19).unwrap();
    let mut archive = tar::Builder::new(packer.auto_finish());
    archive.mode(tar::HeaderMode::Deterministic);
    let list = Command::new(&release).current_dir(in_tests("")).args(["list", "--json"]).output().unwrap();
    for (nth, about) in json_lines(&list).iter().enumerate() {
        let (id, workshop) = (about["id"].as_str().unwrap(), Workshop::with(""));
        let release = || {
            let mut program = Command::new(&release);
            program.current_dir(workshop.folder());
            program
        };
        play_half(release, &workshop, id, nth);
        // The save names the folder that it was made in, which is no other machine's business.
        workshop.forge_the_save(|lines| lines[0]["rules"]["folder"] = "/games".into());
        archive.append_path_with_name(workshop.path(SAVE), format!("{id}/{SAVE}")).unwrap();
        workshop
            .write(SHOWN, look_through(release(), "").iter().map(|it| format!("{it}\n")).collect::<String>());
        archive.append_path_with_name(workshop.path(SHOWN), format!("{id}/{SHOWN}")).unwrap();
    }
    archive.finish().unwrap();
}

fn opens_whole(folder: &Path) {
    let workshop = Workshop::with("");
    fs::copy(folder.join(SAVE), workshop.path(SAVE)).unwrap();
    let (shown, replies) =
        (fs::read(folder.join(SHOWN)).unwrap(), look_through(program(workshop.folder()), "--no-scene"));
    let shown: Vec<Json> = text(&shown).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for (nth, (now, then)) in replies.iter().zip(&shown).enumerate() {
        assert!(essence(now) == essence(then), "{}: reply {nth} differs", folder.display());
    }
    assert_eq!(replies.len(), shown.len(), "{} has another undo history", folder.display());
}

/// First in the seats and with the bots that the save has, and then to the end.
fn plays_on(folder: &Path) {
    let mut game = Conversation::start(program(folder), &format!("resume {SAVE}"));
    for _ in 0..5 {
        if !game.is_over() {
            game.answer_like("greedy");
            assert!(game.last["scene"].is_object(), "{}: {}", folder.display(), game.last["notices"]);
        }
    }
    assert!(game.finish());
    let resumed = SavedGame::resume(&folder.join(SAVE)).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(resumed.notices, [""; 0], "{}", folder.display());
    let (mut game, mut bots) = (resumed.game, [Bot::random(0), Bot::new(BotKind::Greedy, 0)]);
    while game.ending().is_none() {
        // Some contracts have no last day, and aimless play may never end them.
        let is_long = game.answers() > 1_500;
        step(&mut game, &mut bots[usize::from(is_long)]);
        assert!(game.answers() < 20_000, "{} does not end", folder.display());
        if game.answers().is_multiple_of(50) {
            Scene::of(&game, Viewer::Onlooker).unwrap_or_else(|error| panic!("{error}"));
        }
    }
}

fn stored_games(check: fn(&Path)) {
    let unpacked = tempfile::tempdir().unwrap();
    let archive = zstd::Decoder::new(File::open(in_tests(ARCHIVE)).unwrap()).unwrap();
    tar::Archive::new(archive).unpack(unpacked.path()).unwrap();
    let folders = walkdir::WalkDir::new(unpacked.path()).min_depth(2).max_depth(2).sort_by_file_name();
    assert_eq!(folders.into_iter().par_bridge().map(|folder| check(folder.unwrap().path())).count(), 96);
}

#[test]
fn each_opens_with_its_position_log_and_undo_history() {
    stored_games(opens_whole);
}

#[test]
fn each_plays_on_to_its_end() {
    stored_games(plays_on);
}
