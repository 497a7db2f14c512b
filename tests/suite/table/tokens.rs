use huntmaster::unstable::{Action, Bots, RefusalKind, Save, Seating, Settings, Table};

use super::party::{Party, SEATS, TO_THE_DRAFT, hunt};
use crate::common::workshop::{SAVE, Workshop};

fn north() -> Action {
    Action::Choose("north".into())
}

/// A party whose game is saved in the workshop.
pub fn saved(workshop: &Workshop) -> (Party, Save) {
    let mut game = hunt("");
    let save = Save::create(&workshop.path(SAVE), &mut game, &Bots::default(), &["*".into()]).unwrap();
    (Party::of(game), save)
}

/// Writes the save, lets go of it as a killed server would, and opens it again.
pub fn restarted(workshop: &Workshop, (mut party, mut save): (Party, Save)) -> (Party, Save) {
    save.write(party.table.take_records(), party.table.game()).unwrap();
    drop((party, save));
    resumed(workshop)
}

pub fn resumed(workshop: &Workshop) -> (Party, Save) {
    let resumed = Save::resume(&workshop.path(SAVE)).unwrap();
    let seating = Seating::stored(&resumed.game, &resumed.stored);
    let table = Table::resume(resumed.game, &resumed.stored, seating.clone(), Settings::default());
    (Party::at(table).with(&seating.people), resumed.save)
}

#[test]
fn an_answer_that_is_sent_twice_takes_one_step() {
    let mut party = Party::of(hunt(""));
    let token = party.token("beast");
    party.act_with("beast", &token, north()).unwrap();
    assert_eq!(party.act_with("beast", &token, north()).unwrap_err().kind, RefusalKind::Repeated);
    assert_eq!(
        party.act_with("beast", &token, Action::Choose("east".into())).unwrap_err().kind,
        RefusalKind::Stale
    );
    assert_eq!(party.digest(), hunt("north").digest());
}

#[test]
fn nobody_can_ask_whether_another_seats_answer_has_landed() {
    let mut party = Party::of(hunt(""));
    let token = party.token("beast");
    party.choose("beast", "north");
    let guesses = ["north", "east"].map(|id| party.act_with("hunter1", &token, Action::Choose(id.into())));
    assert_eq!(guesses[0], guesses[1]);
    assert_eq!(guesses[0].as_ref().unwrap_err().kind, RefusalKind::Stale);
}

#[test]
fn no_token_comes_back_after_an_undo_or_a_restart() {
    let mut party = Party::of(hunt(""));
    let mut tokens = vec![party.token("beast")];
    for action in [north(), Action::Undo { anyway: false }, Action::Redo, Action::Restart, north()] {
        party.act("beast", action).unwrap();
        assert!(!tokens.contains(&party.token("beast")));
        tokens.push(party.token("beast"));
    }
}

#[test]
fn a_seats_token_counts_nothing_that_another_does_in_secret() {
    let [mut plain, mut wavering] = [(); 2].map(|()| Party::of(hunt("")));
    for _ in 0..3 {
        wavering.choose("beast", "east");
        wavering.act("beast", Action::Undo { anyway: false }).unwrap();
    }
    for party in [&mut plain, &mut wavering] {
        party.choose("beast", "north north");
    }
    assert_eq!(plain.token("hunter1"), wavering.token("hunter1"));
}

#[test]
fn tokens_outlive_the_table() {
    let workshop = Workshop::with("");
    let (mut party, save) = saved(&workshop);
    let landed = party.token("beast");
    party.choose("beast", "north");
    let unused = party.token("beast");
    let (mut party, _save) = restarted(&workshop, (party, save));
    assert_eq!(party.act_with("beast", &landed, north()).unwrap_err().kind, RefusalKind::Repeated);
    party.act_with("beast", &unused, north()).unwrap();
    assert_eq!(party.awaited(), ["hunter1"]);
}

#[test]
fn tokens_are_stale_once_the_game_has_been_played_on_without_them() {
    let workshop = Workshop::with("");
    let (party, save) = saved(&workshop);
    let token = party.token("beast");
    drop((party, save));
    assert!(workshop.run(&format!("resume {SAVE} --json"), "north\n").status.success());
    let resumed = Save::resume(&workshop.path(SAVE)).unwrap();
    let seating = Seating::of_people(&resumed.game);
    let table = Table::resume(resumed.game, &resumed.stored, seating, Settings::default());
    let mut party = Party::at(table).with(&SEATS.map(String::from));
    assert_eq!(party.act_with("beast", &token, north()).unwrap_err().kind, RefusalKind::Stale);
}

#[test]
fn one_seats_early_answer_leaves_the_others_tokens_good() {
    let mut party = Party::of(hunt(TO_THE_DRAFT));
    let before = party.token("hunter2");
    party.choose_nth("beast", 0);
    party.choose_nth("hunter1", 0);
    assert_eq!(party.token("hunter2"), before);
}
