//! An action whose terms hang on a secret gives nothing away until it is taken.

use crate::common::workshop::{Workshop, option_ids, play_to};
use huntmaster::Game;
use huntmaster::unstable::{Viewer, inspect};

/// Paths from 14 that end in caves (38) and in a forest (13).
const PATHS: [&str; 2] = ["stay north", "stay east"];

fn at_the_first_turn(rules: &str, path: &str) -> Game {
    let mut game = Workshop::with(rules).game(&format!("{path} at-1 at-1"));
    play_to(&mut game, "turn");
    game
}

fn shaded(game: &Game) -> Vec<u32> {
    inspect(game, game.viewer("hunter1").unwrap(), "where").unwrap().places
}

#[test]
fn who_is_asked_next_does_not_depend_on_it() {
    let rules =
        "action 'Rest' { who = beast, takes = 'nothing', when = standing_on(caves), gets = { grudges(1) } }
        action 'Red' { takes = 'red', gets = grudges(1) }
        action 'Blue' { takes = 'blue', gets = grudges(1) }";
    let menus = PATHS.map(|path| {
        let mut game = at_the_first_turn(rules, path);
        ["red", "blue"].into_iter().try_for_each(|id| game.choose(id)).unwrap();
        assert_eq!(game.waiting_for().unwrap(), "beast");
        option_ids(&game)
    });
    assert_eq!(menus, [vec!["rest", "end"], vec!["end"]]);
}

#[test]
fn taking_it_is_a_clue() {
    let rules = "action 'Rest' { who = beast, when = standing_on(caves), gets = { grudges(1) } }";
    let mut game = at_the_first_turn(rules, PATHS[0]);
    assert!(shaded(&game).contains(&13));
    game.choose("rest").unwrap();
    // The caves within two steps of the centre, which has that habitat too.
    assert_eq!(shaded(&game), [12, 14, 15, 29, 38]);
}

#[test]
fn a_hunter_is_offered_it_wherever_it_might_hold_and_gets_nothing_if_it_does_not() {
    let rules = "action 'Wait' { who = beast, gets = grudges(1) }
        action 'Listen' { who = hunter, takes = 'nothing', when = at(caves, 1, the_beast), gets = { grudges(5) } }
        action 'Sniff' { who = hunter, takes = 'nothing', when = at(7, 1, the_beast), gets = { grudges(5) } }";
    let outcomes = PATHS.map(|path| {
        let mut game = at_the_first_turn(rules, path);
        game.choose("wait").unwrap();
        assert!(option_ids(&game).contains(&"listen".into()) && !option_ids(&game).contains(&"sniff".into()));
        game.choose("listen").unwrap();
        assert!(game.plan_undo(&["hunter1".into()], false).unwrap().unwrap().crosses_news);
        let is_paid = game.log(Viewer::Referee).last().unwrap().contains("5 grudges");
        (
            is_paid,
            shaded(&game).contains(&38),
            shaded(&game).contains(&13),
            option_ids(&game).contains(&"listen".into()),
        )
    });
    assert_eq!(outcomes, [(true, true, false, true), (false, false, true, false)]);
}

#[test]
fn check_finds_no_leak_in_such_actions() {
    let workshop = Workshop::with(
        "local core = require 'stdlib.core'
        hunters_win { dead(the_beast) }
        local is_armed = condition('the Beast holds Charge', function()
          for _, held in ipairs(core.cards(the_beast:all()[1].hand)) do
            if held.name == 'Charge' then return true end
          end
        end)
        action 'Rest' { who = beast, takes = 'blue', discards = any_card, when = standing_on(caves), gets = { talents(1) } }
        action 'Lurk' { who = beast:at(swamp), takes = 'red', discards = any_card, gets = { grudges(1) } }
        action 'Listen' { who = hunter, takes = 'blue', discards = any_card, when = at(caves, 1, the_beast), gets = { grudges(1) } }
        action 'Spy' { who = hunter, takes = 'red', discards = any_card, when = is_armed, gets = { grudges(1) } }",
    );
    let output = workshop.run("check hunt.lua --games 24 --players 3", "");
    assert!(output.status.success(), "{}", crate::common::text(&output.stdout));
}
