use huntmaster::unstable::{
    Action, Chair, Habits, Look, RefusalKind, Reply, Request, Seating, Settings, Table, Wait,
};
use huntmaster::{ErrorKind, Game};

use super::party::{ONLOOKER, Party, REFEREE, SEATS, hunt};
use crate::common::workshop::Workshop;

const LONE: &str = "rule 'Lone' { after = move, run = function(it) ask(it.by, 'Sure?', { 'yes' }) end }";

fn empty_table(game: Game) -> Party {
    let seating = Seating::of_people(&game);
    Party::at(Table::new(game, seating, Settings::default()))
}

#[test]
fn only_the_host_reloads_or_restarts_and_only_the_referee_overrules() {
    let workshop = Workshop::with("");
    let mut party = Party::of(workshop.game("north"));
    workshop.edit("ruling 'New.'");
    let powers = [Action::Reload(workshop.load().unwrap()), Action::Restart];
    let overrule = Action::Overrule("grudges fangrir 5".into());
    for action in powers.iter().chain([&Action::Step, &Action::ShowFault, &overrule]) {
        for who in ["hunter1", ONLOOKER] {
            assert_eq!(party.refusal(who, action.clone()), RefusalKind::Forbidden);
        }
    }
    assert_eq!(party.refusal("beast", overrule.clone()), RefusalKind::Forbidden);
    powers.into_iter().for_each(|action| drop(party.act("beast", action).unwrap()));
    party.sit(REFEREE, Chair::Referee, Habits::default());
    party.act(REFEREE, overrule).unwrap();
    party.act(REFEREE, Action::Undo { anyway: false }).unwrap();
    party.act(REFEREE, Action::Redo).unwrap();
    for words in
        ["beast reloads the rules", "played again from the start", "referee overrules", "referee takes back"]
    {
        assert!(party.has_read("hunter2", words) && party.has_read(ONLOOKER, words), "{words}");
    }
}

#[test]
fn one_line_of_the_log_tells_of_the_reloads_between_two_moves() {
    let workshop = Workshop::with("");
    let mut party = Party::of(workshop.game("north"));
    let reload_twice = |party: &mut Party, ruling: &str| {
        for nth in 0..2 {
            workshop.edit(&format!("ruling '{ruling} {nth}'"));
            party.act("beast", Action::Reload(workshop.load().unwrap())).unwrap();
        }
        let log = party.table.game().log(huntmaster::unstable::Viewer::Onlooker);
        log.iter().filter(|line| line.contains("reloads the rules")).count()
    };
    assert_eq!(reload_twice(&mut party, "First"), 1);
    party.act("beast", Action::Choose("north".into())).unwrap();
    assert_eq!(reload_twice(&mut party, "Second"), 2);
}

#[test]
fn a_chair_answers_and_looks_for_its_own_seats_alone() {
    let mut party = Party::of(hunt("north"));
    assert_eq!(party.refusal("hunter1", Action::Choose("north".into())), RefusalKind::Invalid);
    for who in ["hunter1", ONLOOKER] {
        let beast = || Some("beast".to_owned());
        for look in [Look::View(beast()), Look::Scene("beast".into()), Look::Inspect("where".into(), beast())]
        {
            assert_eq!(party.look(who, look).unwrap_err().kind, RefusalKind::Forbidden);
        }
        assert_eq!(party.send(who, Request::Trace).unwrap_err().kind, RefusalKind::Forbidden);
        assert!(party.look(who, Look::Hint(None)).is_err());
        let standing = party.standing(who);
        assert!(
            standing.digest.is_none() && standing.prompt.is_none() && party.scene(who).options.is_empty()
        );
        assert!(!format!("{:?}", party.clients[who].inbox).contains("north"));
    }
}

#[test]
fn a_chair_with_no_seat_or_an_unknown_one_is_refused_and_never_sees_all() {
    let mut party = Party::among_bots(hunt(""), &["hunter1"]);
    for seats in [&[][..], &["nobody".to_owned()], &["beast".to_owned()]] {
        assert!(party.table.sit(Chair::Player(seats.into()), Habits::default()).is_err());
        assert!(party.table.sit(Chair::Shared(seats.into()), Habits::default()).is_err());
    }
}

#[test]
fn a_failed_rule_tells_a_player_its_place_and_the_referee_its_message() {
    let rules =
        "rule 'Tell' { after = hidden_step, run = function(it) error('It is on ' .. it.by.at.number) end }";
    let mut party = Party::of(Workshop::with(rules).game(""));
    party.sit(REFEREE, Chair::Referee, Habits::default());
    let error = party.act("beast", Action::Choose("north".into())).unwrap_err().error;
    assert_eq!((error.kind(), error.line()), (ErrorKind::Script, Some(5)));
    assert!(error.file().unwrap().ends_with("hunt.lua") && !format!("{error:?}").contains("It is on"));
    assert!(
        party.act(REFEREE, Action::Choose("north".into())).unwrap_err().to_string().contains("It is on 38")
    );
    assert!(
        matches!(party.act("beast", Action::ShowFault), Ok(Reply::Fault(words)) if words.contains("It is on 38"))
    );
    assert!(party.has_read("hunter1", "beast reads the message of a rule"));
}

#[test]
fn a_failure_in_a_scene_is_censored_too() {
    let party = Party::of(
        Workshop::with("require('stdlib.display').panel('Bad', function() error 'Hush' end)").game(""),
    );
    let error = party.standing("hunter1").scene.clone().unwrap().unwrap_err();
    assert!(error.line() == Some(5) && !format!("{error:?}").contains("Hush"));
}

#[test]
fn a_lone_option_answers_itself_only_if_no_other_person_could_time_it() {
    for (people, is_asked) in [(&SEATS[..1], false), (&SEATS[..], true)] {
        let game = Workshop::with(LONE).game("north");
        let seating = Seating::new(people.iter().map(|it| it.to_string()).collect(), Default::default());
        let mut party = Party::at(Table::new(game, seating, Settings::default()));
        party.sit(
            "beast",
            Chair::Player(vec!["beast".into()]),
            Habits { skips_lone_options: true, ..Habits::default() },
        );
        party.choose("beast", "north");
        assert_eq!(party.prompt("beast").unwrap().text.contains("Sure?"), is_asked);
    }
}

#[test]
fn a_shared_screen_shows_one_seat_at_a_time() {
    let mut party = empty_table(hunt(""));
    party.sit("tablet", Chair::Shared(SEATS.map(String::from).into()), Habits::default());
    assert_eq!(party.standing("tablet").wait, Some(Wait::Cover("beast".into())));
    assert_eq!(party.refusal("tablet", Action::Choose("north".into())), RefusalKind::Forbidden);
    party.send("tablet", Request::Uncover).unwrap();
    party.choose("tablet", "north north");
    assert_eq!(
        (party.prompt("tablet"), &party.standing("tablet").wait),
        (None, &Some(Wait::Cover("hunter1".into())))
    );
    assert!(party.has_read("tablet", "secretly"));
    party.send("tablet", Request::Uncover).unwrap();
    assert!(!party.has_read("tablet", "secretly") && party.scene("tablet").routes.is_empty());
    assert_eq!(
        party.look("tablet", Look::View(Some("beast".into()))).unwrap_err().kind,
        RefusalKind::Forbidden
    );
}

#[test]
fn bots_can_be_paced_one_answer_at_a_time() {
    let seating = Seating::new(vec!["hunter1".into()], Default::default());
    let mut party =
        Party::at(Table::new(hunt(""), seating, Settings { bot_answers: 1, ..Settings::default() }));
    party.sit("hunter1", Chair::Player(vec!["hunter1".into()]), Habits::default());
    assert_eq!(
        (party.table.due_bot(), &party.standing("hunter1").wait),
        (Some("beast".into()), &Some(Wait::Bot))
    );
    party.send("hunter1", Request::Proceed).unwrap();
    assert!(party.table.due_bot().is_none() && party.prompt("hunter1").is_some());
}

#[test]
fn a_refresh_brings_all_that_the_chair_knows() {
    let mut party = Party::of(hunt("north"));
    party.send("beast", Request::Refresh).unwrap();
    let [first, .., last] = &party.clients["beast"].inbox[..] else { panic!() };
    assert_eq!((&last.standing, &last.log), (&first.standing, &first.log));
}
