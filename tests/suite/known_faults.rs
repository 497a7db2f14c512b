//! Faults that other engines have shipped, where no other test stands against them.

use std::collections::BTreeSet;

use crate::common::saved::SavedGame;
use crate::common::workshop::{CAST, Workshop, option_ids, play_to};
use crate::common::{json_lines, step, text};
use huntmaster::unstable::Viewer;
use huntmaster::{Bot, Game, Library, Setup};

/// A secret that the Beast picks from two words, which are made so that the rules' own text lacks them.
const MARKED: &str = "local word = secret 'Word'
setup { beast = { word:choose { ('xyzzy'):upper(), ('plugh'):upper() } } }";

#[test]
fn no_byte_that_a_hunter_gets_holds_a_secret_even_after_undo_redo_and_reload() {
    let workshop = Workshop::with(MARKED);
    let commands = "view\nlog\nhelp\ncontract\ngoals\ncard word\nview beast\nxyz\n1\n1\nundo anyway\nredo\nreload\nrestart\nundo anyway\nview\n";
    let shown = |arguments: &str| {
        let output = workshop.run(&format!("play hunt.lua {CAST} {arguments}"), commands);
        (text(&output.stdout) + &text(&output.stderr)).to_lowercase()
    };
    for mode in ["", "--json"] {
        let (hunters, beast) = (shown(&format!("--as hunters {mode}")), shown(&format!("--as beast {mode}")));
        assert!(beast.contains("xyzzy") && hunters.contains("restarted"));
        assert!(
            !hunters.contains("xyzzy") && !hunters.contains("plugh") && !hunters.contains("secretly goes")
        );
    }
}

#[test]
fn every_output_and_refusal_is_the_same_wherever_the_beast_hides() {
    let outputs = ["east east", "west north", "stay stay"].map(|path| {
        let workshop = Workshop::with("");
        let mut game = SavedGame::create(workshop.game(""), &workshop.path("game")).unwrap();
        path.split(' ').try_for_each(|id| game.choose(id)).and_then(|()| game.save_and_close()).unwrap();
        let commands = "view\nmap\nlog\nhelp\ncard fangrir\nplayers\n12\nnorth\nat\nundo\n35\n";
        ["", "--json"].map(|mode| {
            workshop.write("copy", workshop.read("game"));
            text(&workshop.run(&format!("resume copy --as hunters {mode}"), commands).stdout)
        })
    });
    assert!(outputs[0][0].contains("Assar: Start where?"));
    assert!(outputs.iter().all(|output| *output == outputs[0]));
}

#[test]
fn a_card_cannot_be_followed_through_a_hidden_hand() {
    let workshop = Workshop::with("");
    let views = [0, 1, 2, 3].map(|pick| {
        let mut game = workshop.game("north north at-1 at-1");
        game.choose(&option_ids(&game)[pick]).unwrap();
        serde_json::to_string(&game.view(Some("hunter1")).unwrap()).unwrap()
    });
    assert!(views.iter().all(|view| *view == views[0]));
}

#[test]
fn who_is_asked_does_not_depend_on_a_hidden_hand() {
    let workshop = Workshop::with("setup { beast = { grudges(2), random_talents(3) } }");
    let mut game = workshop.game("north north at-1 at-1");
    play_to(&mut game, "turn");
    ["pass", "play-hunt"].into_iter().try_for_each(|id| game.choose(id)).unwrap();
    let menus: BTreeSet<_> = (0..40)
        .map(|seed| game.determinise("hunter1", seed).unwrap())
        .map(|it| (it.waiting_for(), option_ids(&it).len()))
        .collect();
    assert_eq!(Vec::from_iter(menus), [(Some("beast".into()), 1), (Some("beast".into()), 2)]);
}

#[test]
fn an_undo_cannot_fish_for_a_better_roll_or_shuffle() {
    let workshop =
        Workshop::with("rule 'Luck' { after = arrival { of = hunter }, run = function() roll(1000000) end }");
    let mut game = workshop.game("north north at-1");
    let outcomes = ["at-1", "at-17", "at-35"].map(|id| {
        game.choose(id).unwrap();
        let outcome = (
            game.log(Viewer::Referee).into_iter().rfind(|line| line.contains("die shows")).unwrap(),
            option_ids(&game),
        );
        game.undo().unwrap();
        outcome
    });
    assert!(outcomes.iter().all(|outcome| *outcome == outcomes[0]));
}

#[test]
fn a_hundred_seeds_give_a_hundred_setups() {
    let contract = Library::bundled().load("1").unwrap();
    let deal = |seed| {
        let (mut game, mut bot) = (Game::new(&contract, &Setup::seeded(seed)).unwrap(), Bot::random(0));
        (0..8).for_each(|_| drop(step(&mut game, &mut bot)));
        format!("{:?}", game.view(None).unwrap().zones)
    };
    assert_eq!((0..100).map(deal).collect::<BTreeSet<_>>().len(), 100);
}

#[test]
fn samples_vary_and_conserve_the_cards() {
    let mut game = Workshop::with("setup { beast = { random_talents(3) } }").game("north north at-1 at-1");
    play_to(&mut game, "turn");
    let zones = |game: &Game| game.view(None).unwrap().zones;
    let cards = |game: &Game| {
        let mut names: Vec<_> =
            zones(game).into_iter().flat_map(|zone| zone.cards).map(|card| card.name).collect();
        names.sort();
        names
    };
    let samples: Vec<_> = (0..10).map(|seed| game.determinise("hunter2", seed).unwrap()).collect();
    assert!(
        samples.iter().all(|sample| cards(sample) == cards(&game)
            && sample.view(Some("hunter2")) == game.view(Some("hunter2")))
    );
    assert!(samples.iter().map(|sample| format!("{:?}", zones(sample))).collect::<BTreeSet<_>>().len() > 5);
}

#[test]
fn a_rule_that_depends_on_pairs_gives_one_digest_in_twenty_processes() {
    let workshop = Workshop::with(
        "local order = counter 'Order'
        rule 'Mix' { after = move, run = function()
          local mixed = { north = 1, east = 2, south = 3, west = 4, stay = 5 }
          for nth, it in ipairs(animal:all()) do mixed[it] = nth end
          for _, nth in pairs(mixed) do order:add((order:value() * 30 + nth) % 1000003 - order:value()) end
        end }",
    );
    let digest = |_| {
        json_lines(&workshop.run(&format!("play hunt.lua --json {CAST}"), "north\nnorth\n"))[2].to_string()
    };
    let replies: BTreeSet<_> = (0..20).map(digest).collect();
    assert!(replies.len() == 1 && replies.first().unwrap().starts_with("{\"ok\":true"));
}
