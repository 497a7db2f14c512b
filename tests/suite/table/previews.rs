use huntmaster::unstable::{Action, Chair, Habits, RefusalKind};

use super::party::{ONLOOKER, Party, REFEREE, hunt};
use crate::common::workshop::Workshop;

fn preview(party: &mut Party, who: &str, ids: &str) {
    ids.split_whitespace().for_each(|id| drop(party.act(who, Action::Preview(id.into())).unwrap()));
}

fn path(party: &Party) -> Option<Vec<u32>> {
    party
        .scene("beast")
        .pieces
        .iter()
        .find(|piece| piece.name == "Fangrir")
        .unwrap()
        .hidden
        .as_ref()?
        .path
        .clone()
}

#[test]
fn a_path_is_laid_changed_and_confirmed_before_anyone_else_hears_of_it() {
    let mut party = Party::of(hunt(""));
    party.sit(REFEREE, Chair::Referee, Habits::default());
    party.sit("second tab", Chair::Player(vec!["beast".into()]), Habits::default());
    let others = ["hunter1", ONLOOKER, REFEREE, "second tab"];
    let (mail, before) = (others.map(|who| party.mail(who)), party.digest());
    preview(&mut party, "beast", "east east");
    assert_eq!((path(&party), party.prompt("beast")), (Some(vec![13, 12]), None));
    party.act("beast", Action::Undo { anyway: false }).unwrap();
    preview(&mut party, "beast", "north");
    assert_eq!(path(&party), Some(vec![13, 37]));
    assert_eq!((others.map(|who| party.mail(who)), party.digest()), (mail, before));
    party.act("beast", Action::Confirm).unwrap();
    assert_eq!(party.digest(), hunt("east north").digest());
    assert_eq!(party.clients["beast"].log, party.clients["second tab"].log);
}

#[test]
fn cancel_drops_it_and_its_lines_of_the_log() {
    let mut party = Party::of(hunt(""));
    let (scene, log) = (party.scene("beast").clone(), party.clients["beast"].log.clone());
    preview(&mut party, "beast", "east");
    assert!(party.has_read("beast", "goes east"));
    party.act("beast", Action::Cancel).unwrap();
    assert_eq!((party.scene("beast"), &party.clients["beast"].log), (&scene, &log));
    assert_eq!(party.refusal("beast", Action::Confirm), RefusalKind::Invalid);
}

#[test]
fn a_preview_that_is_sent_twice_takes_one_step() {
    let mut party = Party::of(hunt(""));
    let token = party.token("beast");
    preview(&mut party, "beast", "east");
    let again = party.act_with("beast", &token, Action::Preview("east".into()));
    assert_eq!((again.unwrap_err().kind, path(&party)), (RefusalKind::Repeated, Some(vec![13])));
}

#[test]
fn it_stops_before_a_roll() {
    let mut party = Party::of(
        Workshop::with("rule 'Roll' { after = hidden_step, run = function() roll(6) end }").game(""),
    );
    preview(&mut party, "beast", "east");
    assert!(
        party.prompt("beast").is_none() && path(&party).is_none() && !party.has_read("beast", "die shows")
    );
    assert_eq!(party.refusal("beast", Action::Preview("east".into())), RefusalKind::Invalid);
    party.act("beast", Action::Confirm).unwrap();
    assert!(party.has_read("beast", "die shows"));
}

#[test]
fn if_its_last_answer_fails_none_is_given() {
    let mut party =
        Party::of(Workshop::with("rule 'No' { after = move, run = function() error 'No' end }").game(""));
    let before = party.digest();
    preview(&mut party, "beast", "east east");
    assert_eq!((party.refusal("beast", Action::Confirm), party.digest()), (RefusalKind::Fault, before));
}

#[test]
fn an_answer_from_another_tab_ends_it() {
    let mut party = Party::of(hunt(""));
    party.sit("second tab", Chair::Player(vec!["beast".into()]), Habits::default());
    preview(&mut party, "beast", "east");
    party.choose("second tab", "north");
    assert_eq!((path(&party), party.standing("beast").preview.len()), (Some(vec![38]), 0));
}
