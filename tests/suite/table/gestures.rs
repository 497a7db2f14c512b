use huntmaster::unstable::{Action, Gesture, RefusalKind, Request};
use huntmaster::{Bot, Game, Library, Setup};

use super::party::{ONLOOKER, Party, SEATS, hunt};
use crate::common::step;
use crate::common::workshop::{Workshop, play_to};

/// The rulebook's first game, where every hand is known.
fn first_game(answers: &str) -> Game {
    let setup = Setup::seeded(1).players(3).option("first_game", "yes");
    let mut game = Game::new(&Library::bundled().load("1").unwrap(), &setup).unwrap();
    answers.split_whitespace().for_each(|id| game.choose(id).unwrap());
    game
}

fn with_shortcuts(game: Game) -> Party {
    let mut party = Party::of(game);
    SEATS.iter().for_each(|seat| drop(party.send(seat, Request::Shortcuts(true)).unwrap()));
    party
}

fn gesture(keep: usize, ids: &str) -> Action {
    Action::Gesture(Gesture { keep, answers: ids.split(' ').map(String::from).collect() })
}

fn tried(party: &Party, who: &str) -> Vec<String> {
    party.standing(who).preview.iter().map(|it| it.offer.id.clone()).collect()
}

fn goals(party: &Party, who: &str) -> Vec<u32> {
    let mut places: Vec<_> =
        party.standing(who).shortcuts.iter().flatten().flat_map(|it| it.last()?.place).collect();
    places.sort();
    places
}

#[test]
fn a_whole_path_is_one_gesture_that_nobody_else_hears_of() {
    let mut party = with_shortcuts(hunt(""));
    assert_eq!(goals(&party, "beast"), [12, 16, 29, 37, 39]);
    assert_eq!(goals(&party, "hunter1"), [0; 0]);
    let mail = ["hunter1", ONLOOKER].map(|who| party.mail(who));
    party.act("beast", gesture(0, "east east")).unwrap();
    party.act("beast", gesture(0, "north north")).unwrap();
    assert_eq!(["hunter1", ONLOOKER].map(|who| party.mail(who)), mail);
    party.act("beast", Action::Confirm).unwrap();
    assert_eq!(party.digest(), hunt("north north").digest());
}

#[test]
fn a_gesture_that_is_no_shortcut_leaves_the_preview_as_it_was() {
    let mut party = with_shortcuts(hunt(""));
    party.act("beast", gesture(0, "east")).unwrap();
    assert_eq!(party.refusal("beast", gesture(0, "north south")), RefusalKind::Invalid);
    assert_eq!(tried(&party, "beast"), ["east"]);
}

#[test]
fn a_hidden_beast_is_not_led_past_a_lookout() {
    // From 39, every way of three steps to 18 passes the hunters on 17. One to 41 does not.
    let mut party = with_shortcuts(first_game("north west at-17 at-17 play-dash yes barum"));
    let ways = party.standing("beast").shortcuts.clone().unwrap();
    assert!(ways.iter().any(|legs| legs.len() == 3 && legs[2].place == Some(41)));
    assert!(ways.iter().all(|legs| legs[..legs.len() - 1].iter().all(|leg| leg.place != Some(17))));
    assert!(!goals(&party, "beast").contains(&18));
    party.choose("beast", "west west west");
}

#[test]
fn a_hunters_path_goes_on_until_something_turns_up() {
    let rush = |beasts_step: &str| {
        let mut party = with_shortcuts(first_game(&format!(
            "north west at-17 at-1 play-lurk {beasts_step} end play-rush"
        )));
        party.act("hunter1", gesture(0, "east east")).unwrap();
        let before = (tried(&party, "hunter1"), party.standing("hunter1").planned.len());
        party.act("hunter1", Action::Confirm).unwrap();
        (before, party.has_read("hunter1", "from 16 to 39"))
    };
    let before = (vec!["east".to_owned()], 1);
    assert_eq!(rush("north"), (before.clone(), true));
    assert_eq!(rush("west"), (before, false), "a trail on 16 gives Helga the choice again");
}

#[test]
fn a_card_takes_its_only_target_along_and_back_leaves_it_open() {
    let rules = "card 'Lurk' { gets = attack() }";
    let mut game = Workshop::with(rules).game("north west at-17 at-1");
    play_to(&mut game, "turn");
    let mut hidden = with_shortcuts(game.determinise("beast", 1).unwrap());
    hidden.act("beast", gesture(0, "play-lurk")).unwrap();
    assert_eq!(tried(&hidden, "beast"), ["play-lurk"], "an attack would reveal her, so she decides");

    game.overrule("move fangrir 39").unwrap();
    let mut party = with_shortcuts(game);
    party.act("beast", gesture(0, "play-lurk")).unwrap();
    assert_eq!(tried(&party, "beast"), ["play-lurk", "sheep-39"]);
    party.act("beast", Action::Undo { anyway: false }).unwrap();
    party.choose("beast", "skip");
    assert!(party.has_read("beast", "plays Lurk") && !party.has_read("beast", "attacks"));
}

#[test]
fn shortcuts_are_the_same_in_every_world_that_a_seat_cannot_tell_apart() {
    let (mut game, mut bot, mut compared) = (hunt(""), Bot::random(4), 0);
    while let Some(prompt) = game.prompt().unwrap().filter(|_| game.answers() < 140) {
        if ["step", "order", "effect"].contains(&&prompt.kind[..]) {
            let [ways, other_ways] = [7, 8]
                .map(|seed| game.determinise(&prompt.seat, seed).unwrap())
                .map(|world| with_shortcuts(world).standing(&prompt.seat).shortcuts.clone().unwrap());
            assert_eq!(ways, other_ways, "{}", prompt.text);
            compared += ways.len();
        }
        step(&mut game, &mut bot);
    }
    assert!(compared > 30, "{compared}");
}
