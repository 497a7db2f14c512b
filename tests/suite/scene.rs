//! The scene: what a viewer knows, as data.

use std::collections::BTreeSet;
use std::fs;

use huntmaster::unstable::{LogEntry, LogReader, Piece, Scene, Viewer, barred};
use huntmaster::{Bot, Game, Library, Setup};
use serde_json::{Value as Json, json};

use crate::common::saved::SavedGame;
use crate::common::workshop::{CAST, SAVE, Workshop, play_to};
use crate::common::{in_tests, json_lines, run, step};

fn seen_by(game: &Game, seat: &str) -> Scene {
    Scene::of(game, game.viewer(seat).unwrap()).unwrap()
}

fn piece<'a>(scene: &'a Scene, name: &str) -> &'a Piece {
    scene.pieces.iter().find(|piece| piece.name == name).unwrap()
}

fn log(game: &Game, viewer: Viewer) -> Vec<LogEntry> {
    LogReader::default().catch_up(game, &[viewer]).lines
}

/// Whatever one part of a scene points at is in another.
fn assert_it_holds_together(scene: &Scene, about: &str) {
    let ids: BTreeSet<_> = scene.pieces.iter().map(|piece| &piece.id).collect();
    assert_eq!(ids.len(), scene.pieces.len(), "{about}");
    let places =
        scene.pieces.iter().map(|it| it.place).chain(scene.options.iter().map(|it| it.place)).flatten();
    let roads = scene.places.iter().flat_map(|place| place.roads.clone());
    assert!(places.chain(roads).all(|number| scene.places[number as usize - 1].number == number), "{about}");
    for option in &scene.options {
        let first_word = option.caption.split([' ', ',']).next().unwrap();
        let repeats_it = option.label == option.caption && first_word == option.number.to_string();
        assert!(!repeats_it, "{about}: {option:?}");
    }
    let in_piles = scene.piles.iter().flat_map(|pile| &pile.cards).map(|it| &it.card.name);
    for name in in_piles.chain(scene.options.iter().map(|it| &it.card)).flatten() {
        assert!(scene.cards.iter().any(|face| face.name == *name), "{about}: {name}");
    }
    for held in scene.players.iter().flat_map(|player| &player.piles) {
        let pile = scene.piles.iter().find(|pile| pile.name == held.name).unwrap();
        assert_eq!(pile.cards.iter().map(|it| it.count).sum::<usize>(), held.size, "{about}");
    }
}

#[test]
fn a_hidden_piece_shows_its_path_to_its_own_seat_alone() {
    let game = Workshop::with("").game("north east");
    let hidden = |viewer| {
        let scene = Scene::of(&game, viewer).unwrap();
        let fangrir = piece(&scene, "Fangrir");
        json!([fangrir.place, fangrir.hidden, fangrir.owner])
    };
    let moves = |exits: [Option<&str>; 2]| exits.map(|exit| json!({ "exit": exit, "is_public": false }));
    let (known, unknown) = (moves([Some("north"), Some("east")]), moves([None, None]));
    for viewer in [Viewer::Referee, game.viewer("beast").unwrap()] {
        assert_eq!(
            hidden(viewer),
            json!([37, { "last_seen": 14, "steps": 2, "moves": known, "path": [38, 37] }, "beast"])
        );
    }
    for viewer in [Viewer::Onlooker, game.viewer("hunter1").unwrap()] {
        assert_eq!(
            hidden(viewer),
            json!([14, { "last_seen": 14, "steps": 2, "moves": unknown, "path": null }, "beast"])
        );
    }
    assert!(game.viewer("").is_err() && game.viewer("an onlooker").is_err());
}

#[test]
fn a_card_that_is_face_down_is_only_a_back_and_a_count() {
    let game = Workshop::with("").game("north north at-1 at-17");
    let scene = seen_by(&game, "hunter1");
    let pack = scene.piles.iter().find(|pile| pile.name == "beast's pack").unwrap();
    assert_eq!(json!(pack.cards), json!([{ "name": null, "back": "action", "count": 4 }]));
    let secret = seen_by(&game, "beast").options.swap_remove(0).card.unwrap();
    assert!(scene.options.is_empty() && scene.cards.iter().all(|face| face.name != secret));
}

#[test]
fn a_piece_keeps_its_id_and_no_later_piece_gets_it() {
    let mut game = Workshop::with("").game("north north at-1 at-17");
    let helga = piece(&seen_by(&game, "hunter1"), "Helga").id.clone();
    game.overrule("move helga 2").unwrap();
    assert_eq!(piece(&seen_by(&game, "hunter1"), "Helga").id, helga);

    let churn = "local core = require 'stdlib.core'
        require('stdlib.things').kind('piece', 'flag', { flag = true, glyph = 'F', colour = 'red' })
        rule 'Churn' { after = hidden_step, run = function()
          for _, flag in ipairs(core.pieces 'flag') do core.destroy(flag) end
          core.add_piece('flag', core.place(1))
        end }";
    let workshop = Workshop::with(churn);
    let [first, second] = ["north", "north north"]
        .map(|path| piece(&seen_by(&workshop.game(path), "beast"), "flag").id.clone());
    assert_ne!(first, second);
}

#[test]
fn goals_have_numbers() {
    let mut game =
        Workshop::with("hunters_win { at_most(1, number_of(bear)) }").game("north north at-1 at-17");
    game.overrule("wounds farmer-1 2").unwrap();
    let goals: Vec<_> = seen_by(&game, "beast")
        .goals
        .iter()
        .map(|it| json!([it.have, it.need, it.is_limit, it.met]))
        .collect();
    // The small board has two bears.
    assert!(
        goals.contains(&json!([1, 2, false, false])) && goals.contains(&json!([2, 1, true, false])),
        "{goals:?}"
    );
}

#[test]
fn an_option_points_at_its_thing_and_what_is_barred_has_its_reason() {
    let mut game = Workshop::with("").game("");
    let north = seen_by(&game, "beast").options.swap_remove(0);
    assert_eq!((north.place, north.number, north.brief.as_str()), (Some(38), 38, "North"));
    ["north", "north"].into_iter().for_each(|id| game.choose(id).unwrap());
    let town = seen_by(&game, "hunter1").options.swap_remove(0);
    assert!(
        town.place == Some(1) && town.label == format!("1 {}", town.caption) && town.brief == "Vintervik"
    );

    play_to(&mut game, "turn");
    let (beast, options) = (game.viewer("beast").unwrap(), seen_by(&game, "beast").options);
    assert!(options.iter().any(|it| it.verb == "play" && it.card.as_deref() == Some("Lurk")));
    // Fangrir stands on caves, and Prey Upon needs a forest.
    let bars = barred(&game, beast).unwrap();
    let bar =
        bars.iter().find(|it| it.card.as_deref() == Some("Prey Upon")).unwrap_or_else(|| panic!("{bars:?}"));
    assert!(bar.verb.as_deref() == Some("play") && bar.reason.contains("habitat"), "{bar:?}");
    assert_eq!(barred(&game, game.viewer("hunter1").unwrap()).unwrap(), []);
}

#[test]
fn a_line_of_the_log_has_its_actor_its_turn_and_the_things_that_it_names() {
    let mut game = Workshop::with("").game("north north at-1 at-17");
    play_to(&mut game, "turn");
    game.choose("play-lurk").unwrap();
    let (lines, fangrir) =
        (log(&game, Viewer::Onlooker), piece(&seen_by(&game, "beast"), "Fangrir").id.clone());
    let (dawn, played) = (lines.iter().find(|it| it.text == "Day 1 dawns.").unwrap(), lines.last().unwrap());
    assert_eq!(
        (played.actor.as_deref(), played.round, played.turn, played.number),
        (Some("Fangrir"), 1, dawn.turn + 1, lines.len())
    );
    assert!(
        played.parts[0].piece == Some(fangrir)
            && played.parts.iter().any(|it| it.card.as_deref() == Some("Lurk"))
    );
    assert!(lines.iter().flat_map(|line| &line.parts).any(|part| part.place == Some(17)));
    assert_eq!(lines.iter().map(|line| line.text.clone()).collect::<Vec<_>>(), game.log(Viewer::Onlooker));
}

#[test]
fn a_contract_adds_looks_by_name() {
    let rules = "local display = require 'stdlib.display'
        display.look('sheep', { icon = 'ram', colour = 'magenta' })
        display.refine { place = function(place, look) if place.number == 3 then look.marks = { { name = 'sheep' } } end end }";
    let scene = seen_by(&Workshop::with(rules).game(""), "hunter1");
    assert_eq!(
        json!([piece(&scene, "sheep").icon, piece(&scene, "sheep").colour]),
        json!(["ram", "magenta"])
    );
    assert_eq!(scene.places[2].marks[0].icon.as_deref(), Some("ram"));
}

#[test]
fn a_new_kind_of_piece_looks_like_its_model_and_shows_its_listed_marks() {
    let rules = "local duke, queen = piece 'duke' { like = noble }, piece 'queen' { like = noble, icon = 'chess-queen' }
        local cursed, counted = mark 'cursed', mark('counted'):unlisted()
        setup { board = { add(1, duke, 2), add(1, queen, 3) } }
        rule 'Curse' { after = hidden_step, run = function()
          cursed:set(duke:all()[1], true)
          counted:set(duke:all()[1], true)
        end }";
    let scene = seen_by(&Workshop::with(rules).game("north"), "hunter1");
    let (duke, queen) = (piece(&scene, "duke"), piece(&scene, "queen"));
    assert!(duke.icon.is_some() && duke.icon == piece(&scene, "noble").icon);
    assert_eq!(queen.icon.as_deref(), Some("chess-queen"));
    assert_eq!(duke.badges.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["cursed"]);
}

#[test]
fn a_score_is_a_goal_with_no_target() {
    let game = Game::new(&Library::bundled().load("hunger/1").unwrap(), &Setup::seeded(1)).unwrap();
    let goals = Scene::of(&game, Viewer::Onlooker).unwrap().goals;
    assert!(!goals.is_empty() && goals.iter().all(|goal| goal.need.is_none()), "{goals:?}");
}

#[test]
fn a_game_that_says_nothing_of_its_looks_gets_a_scene_from_its_state() {
    let workshop = Workshop::with_relay();
    let game =
        Game::new(&Library::with_root(workshop.folder()).load("relay/uphill").unwrap(), &Setup::seeded(1))
            .unwrap();
    let scene = seen_by(&game, "red");
    assert_it_holds_together(&scene, "relay");
    assert_eq!(
        (scene.places.len(), &scene.places[0].roads, piece(&scene, "BLUE").place),
        (10, &vec![2], Some(1))
    );
    let hands: Vec<_> =
        scene.players.iter().map(|it| json!([it.character, it.piles[0].role, it.piles[0].size])).collect();
    assert_eq!(hands, [json!(["RED", "hand", 2]), json!(["BLUE", "hand", 1])]);
    assert!(
        scene.options.iter().all(|it| it.card.is_some())
            && scene.cards.iter().all(|it| it.halves[0].text.contains("pace"))
    );
    assert_eq!(json!([scene.goals[0].have, scene.goals[0].need]), json!([0, 1]));
}

#[test]
fn so_does_a_game_that_the_release_stored() {
    for game in Library::bundled().games() {
        let workshop = Workshop::with("");
        fs::copy(in_tests(&format!("saves/format-1/{game}.jsonl")), workshop.path(SAVE)).unwrap();
        let stored = SavedGame::resume(&workshop.path(SAVE)).unwrap().game;
        let scene = seen_by(&stored, &stored.waiting_for().unwrap());
        assert_it_holds_together(&scene, &game);
        assert!(scene.players.iter().any(|it| it.character.is_some()) && !scene.options.is_empty(), "{game}");
        assert!(
            scene.places.iter().any(|it| it.terrain.is_some())
                && scene.pieces.iter().any(|it| it.owner.is_some()),
            "{game}"
        );
        assert_eq!(scene.grid.shape, if game == "joan" { "hex" } else { "square" });
        assert!(log(&stored, Viewer::Onlooker).iter().any(|line| line.actor.is_some()), "{game}");
    }
}

#[test]
fn stored_rules_do_not_put_a_places_number_on_the_menu_twice() {
    for (game, kind) in [("joan", "order"), ("hunger", "move")] {
        let workshop = Workshop::with("");
        fs::copy(in_tests(&format!("saves/format-1/{game}.jsonl")), workshop.path(SAVE)).unwrap();
        let (mut stored, mut bot) = (SavedGame::resume(&workshop.path(SAVE)).unwrap().game, Bot::random(1));
        while stored.prompt().unwrap().unwrap().kind != kind {
            step(&mut stored, &mut bot);
        }
        let scene = Scene::of(&stored, Viewer::Referee).unwrap();
        assert!(
            scene.options.iter().any(|it| it.place == Some(it.number as u32) && it.label != it.caption),
            "{game}"
        );
        assert_it_holds_together(&scene, game);
    }
}

#[test]
fn every_contract_has_a_scene_for_every_viewer() {
    let library = Library::bundled();
    for id in library.games().iter().flat_map(|game| library.contracts(game).unwrap()) {
        let (mut game, mut bot) =
            (Game::new(&library.load(&id).unwrap(), &Setup::seeded(1)).unwrap(), Bot::random(1));
        while let Some(seat) = game.waiting_for().filter(|_| game.answers() < 60) {
            if game.answers() % 4 == 3 {
                let viewer =
                    [Viewer::Onlooker, game.viewer(&seat).unwrap(), Viewer::Referee][game.answers() % 3];
                let scene = Scene::of(&game, viewer).unwrap_or_else(|error| panic!("{id}: {error}"));
                assert_it_holds_together(&scene, &id);
                let bare = scene.pieces.iter().find(|piece| piece.icon.is_none());
                assert!(bare.is_none(), "{id}: {bare:?}");
                let shows_a_hand = scene.panels.iter().any(|panel| panel.title == "Hand");
                assert!(!(viewer == Viewer::Onlooker && shows_a_hand && id.starts_with("beast/")), "{id}");
            }
            step(&mut game, &mut bot);
        }
    }
}

#[test]
fn each_line_of_json_has_the_scene_with_the_news_of_its_log() {
    let lines = json_lines(&run(&format!("play 1 --json --as beast {CAST}"), "north\nnonsense\nundo\n"));
    let mut log: Vec<Json> = Vec::new();
    for line in &lines {
        let (scene, ids) = (&line["scene"], |list: &Json| {
            list.as_array().unwrap().iter().map(|it| it["id"].clone()).collect::<Json>()
        });
        assert_eq!(ids(&scene["options"]), ids(&line["prompt"]["options"]));
        log.truncate(scene["log"]["kept"].as_u64().unwrap() as usize);
        log.extend(scene["log"]["lines"].as_array().unwrap().iter().map(|it| it["text"].clone()));
    }
    assert_eq!(json!(log), lines[0]["log"]);
    let bare = json_lines(&run(&format!("play 1 --json --no-scene --as beast {CAST}"), "")).remove(0);
    assert!(bare.get("scene").is_none() && bare["prompt"] == lines[0]["prompt"]);
}

#[test]
fn a_look_cannot_borrow_what_another_seat_knows_of_a_pile() {
    let rules = "local core = require 'stdlib.core'
        require('stdlib.display').panel('Peek', function()
          local pack = core.pile \"beast's pack\"
          return { { text = tostring(pack and #core.suspects(pack, core.seats()[1])) } }
        end)";
    let game = Workshop::with(rules).game("north north at-1 at-17");
    let suspects =
        |seat| seen_by(&game, seat).panels.pop().unwrap().lines.remove(0).text.parse::<usize>().unwrap();
    assert!(suspects("beast") <= 4 && suspects("hunter1") > 4);
}
