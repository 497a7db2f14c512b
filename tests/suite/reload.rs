//! Changing the rules of a game under way.

use crate::common::workshop::{BASE, Workshop, option_ids, play_to};
use huntmaster::Game;
use huntmaster::unstable::{Reload, Viewer};

const NO_38: &str = "rule 'Keep out' { forbid(arrival { at = 38 }) }";

fn reload(workshop: &Workshop, game: &mut Game, rules: &str) -> huntmaster::Result<Reload> {
    workshop.edit(rules);
    game.reload(&game.latest_contract().load_again()?)
}

fn grudges(game: &Game) -> serde_json::Value {
    game.view(None).unwrap().pieces.iter().find(|piece| piece.name == "Fangrir").unwrap().values["grudges"]
        .clone()
}

fn has_line(game: &Game, line: &str) -> bool {
    game.log(Viewer::Referee).iter().any(|logged| logged == line)
}

#[test]
fn the_position_is_kept_and_the_new_rule_holds_at_once() {
    let workshop = Workshop::with("rule 'Old' { after = dawn, run = function() end }\nruling 'Same'");
    let mut game = workshop.game("north");
    let digest = game.digest();
    let done = reload(
        &workshop,
        &mut game,
        "-- A comment\nruling   'Same'\nrule 'Keep out' { forbid(arrival { at = 29 }) }",
    )
    .unwrap();
    assert_eq!(game.digest(), digest);
    assert_eq!(option_ids(&game), ["east", "south", "west", "stay"]);
    let changes: Vec<_> = done.changes.iter().map(|change| change.rsplit_once(": ").unwrap().1).collect();
    assert_eq!(changes, ["rule 'Keep out' added", "rule 'Old' removed"]);
    assert!(!done.waits && !done.changes_setup && done.misfit.is_none());
}

#[test]
fn an_answer_that_no_longer_fits_is_named_and_asked_again() {
    let workshop = Workshop::with("");
    let mut game = workshop.game("north");
    let misfit = reload(&workshop, &mut game, NO_38).unwrap().misfit.unwrap();
    assert_eq!((misfit.seat.as_str(), misfit.answer.as_str()), ("beast", "north"));
    assert_eq!(option_ids(&game), ["east", "west", "stay"]);
}

#[test]
fn an_old_move_that_became_illegal_stands() {
    let workshop = Workshop::with("");
    let mut game = workshop.game("north north at-1 at-1");
    let view = game.view(None).unwrap();
    assert!(reload(&workshop, &mut game, NO_38).unwrap().misfit.is_none());
    assert_eq!(game.view(None).unwrap(), view);
}

#[test]
fn a_change_to_what_the_open_step_has_shown_waits_for_its_end() {
    let says = |word: &str| {
        format!("rule 'Say' {{ after = {{ hidden_step, arrival }}, run = function() announce '{word}' end }}")
    };
    let workshop = Workshop::with(&says("Old"));
    let mut game = workshop.game("north");
    assert!(reload(&workshop, &mut game, &says("New")).unwrap().waits);
    game.choose("north").unwrap();
    assert!(!has_line(&game, "New"));
    game.choose("at-1").unwrap();
    assert!(has_line(&game, "New"));
}

#[test]
fn a_roll_that_was_shown_is_not_rolled_again() {
    let rolls =
        |faces: u32| format!("rule 'Luck' {{ after = hidden_step, run = function() roll({faces}) end }}");
    let workshop = Workshop::with(&rolls(1));
    let mut game = workshop.game("north");
    assert!(reload(&workshop, &mut game, &rolls(1_000_000)).unwrap().waits);
    assert!(has_line(&game, "The die shows 1."));
}

#[test]
fn rules_that_the_position_cannot_bear_are_refused_with_the_reason() {
    let cases = [
        (
            "local king = piece 'King' { like = noble }\nsetup { board = { add(1, king, 3) } }",
            "The piece 'King' is in this game",
        ),
        (
            "card 'Net' { deck = 'item', colour = 'red', gets = { move(1) } }",
            "The card 'Net' is in this game",
        ),
        (
            "step 'Omen' { before = 'Opening moves', run = function() confirm(the_beast, 'Well?') end }",
            "The step 'Omen' is under way",
        ),
    ];
    for (rules, reason) in cases {
        let workshop = Workshop::with(rules);
        let mut game = workshop.game("");
        let before = (game.digest(), game.prompt());
        let error = reload(&workshop, &mut game, "").unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
        assert_eq!((game.digest(), game.prompt()), before);
    }
}

#[test]
fn a_goal_that_cannot_be_shown_is_refused() {
    let workshop = Workshop::with("");
    let mut game = workshop.game("north");
    let error =
        reload(&workshop, &mut game, "hunters_win { condition('x', function(you) return you.wonds end) }")
            .unwrap_err();
    assert!(error.to_string().contains("wonds"));
    game.choose("north").unwrap();
}

#[test]
fn a_new_option_and_a_new_step_work_in_a_game_under_way() {
    let workshop = Workshop::with("");
    let mut game = workshop.game("north north at-1 at-1");
    let rules = "option 'gift' { text = 'A gift', default = 5 }
        step 'Gift' { before = 'Day', run = function() give(the_beast, grudges(game.options.gift)) end }";
    reload(&workshop, &mut game, rules).unwrap();
    play_to(&mut game, "turn");
    assert_eq!(grudges(&game), 2 + 5);
}

#[test]
fn a_change_to_setup_takes_a_restart_which_can_be_undone() {
    let workshop = Workshop::with("");
    let mut game = workshop.game("north north at-1 at-1");
    play_to(&mut game, "turn");
    let (answers, digest) = (game.answers(), game.digest());
    workshop.write("hunt.lua", BASE.replace("grudges(2)", "grudges(7)"));
    let done = game.reload(&workshop.load().unwrap()).unwrap();
    assert!(done.changes_setup && done.changes[0].ends_with("setup changed"));
    assert_eq!(grudges(&game), 2);

    assert_eq!(game.restart().unwrap(), None);
    assert_eq!((grudges(&game), game.answers()), (7.into(), answers));
    game.undo().unwrap();
    assert_eq!((grudges(&game), game.digest()), (2.into(), digest));
}

#[test]
fn a_restart_stops_at_the_first_answer_that_no_longer_fits_and_loses_nothing() {
    let workshop = Workshop::with("");
    let mut game = workshop.game("east west at-1 at-17");
    play_to(&mut game, "turn");
    let (answers, view) = (game.answers(), game.view(None).unwrap());
    reload(&workshop, &mut game, "rule 'Keep out' { forbid(arrival { at = 17 }) }").unwrap();
    assert_eq!(game.restart().unwrap().unwrap().answer, "at-17");
    assert_eq!((game.answers(), option_ids(&game)), (3, vec!["at-1".into(), "at-35".into()]));

    game.choose("at-35").unwrap();
    game.undo().unwrap();
    game.undo().unwrap();
    assert_eq!((game.answers(), game.view(None).unwrap()), (answers, view));
    while game.answers() > 0 {
        game.undo().unwrap();
    }
    assert_eq!(game.prompt().unwrap().unwrap().text, "Fangrir: Opening move, step 1 of 2");
}

#[test]
fn undo_moves_the_position_and_never_the_rules() {
    let workshop = Workshop::with("");
    let mut game = workshop.game("north north");
    reload(&workshop, &mut game, NO_38).unwrap();
    game.undo().unwrap();
    assert_eq!((game.answers(), option_ids(&game)), (0, vec!["east".into(), "west".into(), "stay".into()]));
}
