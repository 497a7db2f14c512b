//! The referee's overrides.

use crate::common::json_lines;
use crate::common::saved::SavedGame;
use crate::common::workshop::{CAST, Workshop, option_ids, play_to};
use huntmaster::unstable::{Replay, Scene, Viewer};
use huntmaster::{Game, PieceView};
use serde_json::json;

fn first_turn(workshop: &Workshop) -> SavedGame {
    let mut game = SavedGame::create(workshop.game(""), &workshop.path("game")).unwrap();
    play_to(&mut game, "turn");
    game
}

fn pieces(game: &Game, name: &str) -> Vec<PieceView> {
    game.view(None).unwrap().pieces.into_iter().filter(|piece| piece.name == name).collect()
}

fn count_on(game: &Game, name: &str, place: u32) -> usize {
    pieces(game, name).iter().filter(|piece| piece.place == Some(place)).count()
}

#[test]
fn each_override_works_is_logged_and_can_be_undone() {
    type Check = fn(&Game) -> bool;
    let cases: [(&str, Check); 11] = [
        ("move helga ghastvik fjord", |game| count_on(game, "Helga", 17) == 1),
        ("move Fangrir 2", |game| {
            pieces(game, "Fangrir")[0].hidden_steps == 0
                && option_ids(game).contains(&"play-prey-upon".into())
        }),
        ("move sheep-2 3", |game| (count_on(game, "sheep", 2), count_on(game, "sheep", 3)) == (0, 1)),
        ("add wolf 3", |game| pieces(game, "wolf")[0].values["owner"] == "Fangrir"),
        ("remove noble-17", |game| {
            count_on(game, "noble", 17) == 0 && game.view(None).unwrap().goals[0].progress.starts_with('0')
        }),
        ("wounds helga 2", |game| pieces(game, "Helga")[0].values["wounds"] == 2),
        ("wounds noble-17 3", |game| game.view(None).unwrap().goals[0].progress.starts_with('1')),
        ("grudges fangrir 9", |game| pieces(game, "Fangrir")[0].values["grudges"] == 9),
        ("give fangrir strange summons", |game| option_ids(game).contains(&"play-strange-summons".into())),
        ("end phase", |game| game.log(Viewer::Referee).contains(&"Night 1 falls.".into())),
        ("lua give(Helga, grudges(bonus))", |game| pieces(game, "Helga")[0].values["grudges"] == 4),
    ];
    let workshop = Workshop::with("local bonus = 4");
    let mut game = first_turn(&workshop);
    let before = game.digest();
    for (command, holds) in cases {
        game.overrule(command).unwrap_or_else(|error| panic!("{command}: {error}"));
        assert!(holds(&game), "{command}");
        assert!(
            game.log(game.viewer("hunter2").unwrap()).contains(&format!("The referee overrules: {command}"))
        );
        let after = game.digest();
        game.undo().unwrap();
        assert_eq!(game.digest(), before);
        game.redo().unwrap();
        assert_eq!(game.digest(), after);
        game.undo().unwrap();
    }
}

#[test]
fn overrides_are_saved_replayed_and_restarted() {
    let workshop = Workshop::with("");
    let mut game = first_turn(&workshop);
    game.overrule("lua give(Helga, move(1))").unwrap();
    let id = option_ids(&game).swap_remove(0);
    game.choose(&id).unwrap();
    game.choose("play-lurk").unwrap();
    let question = game.prompt();
    game.overrule("grudges assar 7").unwrap();
    assert_eq!((game.prompt(), &pieces(&game, "Assar")[0].values["grudges"]), (question, &json!(7)));
    let id = option_ids(&game).swap_remove(0);
    game.choose(&id).unwrap();

    let digest = game.digest();
    assert_eq!((game.restart().unwrap(), game.digest()), (None, digest.clone()));
    game.save_and_close().unwrap();
    let resumed = SavedGame::resume(&workshop.path("game")).unwrap();
    assert_eq!((resumed.game.digest(), resumed.notices), (digest.clone(), vec![]));
    assert_eq!(Replay::open(&workshop.path("game")).unwrap().game_at(usize::MAX).unwrap().digest(), digest);
}

#[test]
fn every_phase_but_the_setup_can_be_ended() {
    let workshop = Workshop::with("final_night { winner = hunters, day = 3 }");
    let mut game = workshop.game("north north at-1 at-1");
    game.overrule("end phase").unwrap();
    assert_eq!(Scene::of(&game, Viewer::Referee).unwrap().status, "Day 1 of 3, Fangrir's turn");
    game.choose("play-lurk").unwrap();
    game.overrule("end phase").unwrap();
    game.choose("skip").unwrap();
    assert_eq!(Scene::of(&game, Viewer::Referee).unwrap().status, "Night 1 of 3");
    game.overrule("end phase").unwrap();
    assert_eq!(
        (Scene::of(&game, Viewer::Referee).unwrap().status, option_ids(&game).len()),
        ("Dawn 2 of 3".into(), 4)
    );
}

#[test]
fn a_bad_override_says_why_and_changes_nothing() {
    let cases = [
        ("move helag 3", "Did you mean 'helga'?"),
        ("move helga 99", "no place 99"),
        ("move helga", "Say which place"),
        ("wounds fangrir lots", "the text 'lots'"),
        ("add polyp 3", "No Beast in this game summons a polyp"),
        ("give helga lurk", "No copy of Lurk"),
        ("end phase", "setup cannot be cut short"),
        ("lua gruges(1)", "Did you mean 'grudges'?"),
        ("lua grudges(1)", "give(who, effect)"),
        ("lua if then", "The line:1:"),
        ("lua while true do end", "without end"),
        ("wounds", "Type: wounds PIECE N"),
    ];
    let commands: String = cases.iter().map(|(command, _)| format!("{command}\n")).collect();
    let lines = json_lines(&Workshop::with("").run(&format!("play hunt.lua --json {CAST}"), &commands));
    for ((command, words), line) in cases.iter().zip(&lines[1..]) {
        let error = line["error"].as_str().unwrap_or_default();
        assert!(
            error.contains(words) && !error.contains("stdlib") && !error.contains("scripts/"),
            "{command}: {line}"
        );
        assert_eq!(line["digest"], lines[0]["digest"]);
    }
}

#[test]
fn only_the_referee_overrules() {
    let lines = json_lines(
        &Workshop::with("")
            .run(&format!("play hunt.lua --json --as beast {CAST}"), "grudges fangrir 9\nlua Fangrir.at\n"),
    );
    assert!(lines[1..].iter().all(|line| line["error"].as_str().unwrap().contains("Only the referee")));
}
