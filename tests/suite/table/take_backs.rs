use huntmaster::unstable::{Action, RefusalKind};
use huntmaster::{Game, Library, Setup};

use super::party::{ONLOOKER, Party, hunt};

const UNDO: Action = Action::Undo { anyway: false };
const ANYWAY: Action = Action::Undo { anyway: true };

fn waiting_for(party: &Party) -> Option<Vec<String>> {
    party.standing(ONLOOKER).take_back.as_ref().map(|it| it.waiting_for.clone())
}

#[test]
fn ones_own_answer_goes_back_freely_until_there_is_news() {
    let mut party = Party::of(hunt("north"));
    party.act("beast", UNDO).unwrap();
    assert_eq!(party.digest(), hunt("").digest());
    assert!(!party.has_read("hunter1", "takes back"));
    assert_eq!(party.refusal("hunter1", Action::Redo), RefusalKind::Invalid);
    party.act("beast", Action::Redo).unwrap();
    assert_eq!(party.digest(), hunt("north").digest());
}

#[test]
fn past_news_every_opponent_must_agree() {
    let mut party = Party::of(hunt("north north at-1"));
    let before = party.digest();
    assert_eq!(party.refusal("beast", UNDO), RefusalKind::CrossesNews);
    party.act("beast", ANYWAY).unwrap();
    assert_eq!(party.refusal("beast", Action::Agree(true)), RefusalKind::Invalid);
    assert_eq!(party.refusal(ONLOOKER, Action::Agree(true)), RefusalKind::Forbidden);
    party.act("hunter2", Action::Agree(true)).unwrap();
    assert_eq!((waiting_for(&party), party.digest()), (Some(vec!["hunter1".into()]), before));
    party.act("hunter1", Action::Agree(true)).unwrap();
    assert_eq!((waiting_for(&party), party.digest()), (None, hunt("north").digest()));
    assert!(party.has_read(ONLOOKER, "The seat beast takes back a choice"));
}

#[test]
fn one_no_ends_it_and_so_does_the_next_answer() {
    for end in [Action::Agree(false), Action::Choose("at-17".into())] {
        let mut party = Party::of(hunt("north north at-1"));
        party.act("beast", ANYWAY).unwrap();
        party.act("hunter2", end).unwrap();
        assert_eq!(waiting_for(&party), None);
        assert_eq!(party.refusal("hunter1", Action::Agree(true)), RefusalKind::Invalid);
    }
}

#[test]
fn a_yes_to_one_take_back_does_not_count_for_the_next() {
    let mut party = Party::of(hunt("north north at-1"));
    party.act("beast", ANYWAY).unwrap();
    let token = party.token("hunter1");
    party.act("beast", Action::Agree(false)).unwrap();
    party.act("beast", ANYWAY).unwrap();
    assert_eq!(party.act_with("hunter1", &token, Action::Agree(true)).unwrap_err().kind, RefusalKind::Stale);
}

#[test]
fn a_team_mate_is_asked_only_if_an_answer_of_theirs_would_go() {
    let mut party = Party::of(hunt("north north at-1 at-17"));
    party.act("hunter2", ANYWAY).unwrap();
    assert_eq!(waiting_for(&party).unwrap(), ["beast"]);
    party.act("hunter1", ANYWAY).unwrap();
    assert_eq!(waiting_for(&party).unwrap(), ["beast", "hunter2"]);
}

#[test]
fn bots_need_not_be_asked() {
    let mut party = Party::among_bots(hunt("north"), &["beast"]);
    party.choose("beast", "north");
    party.act("beast", ANYWAY).unwrap();
    assert_eq!(party.digest(), hunt("north").digest());
}

#[test]
fn in_a_companion_a_question_stays_in_the_log_once_it_is_taken_back() {
    let contract = Library::bundled().load("1").unwrap().as_companion().unwrap();
    let mut party = Party::of(Game::new(&contract, &Setup::seeded(1)).unwrap());
    for (who, ids) in [
        ("beast", "fangrir"),
        ("hunter1", "helga"),
        ("hunter2", "assar"),
        ("beast", "west west"),
        ("hunter1", "at-17"),
        ("hunter2", "at-1"),
        ("beast", "end"),
        ("hunter1", "east"),
    ] {
        party.choose(who, ids);
    }
    assert_eq!(party.refusal("hunter1", UNDO), RefusalKind::CrossesNews);
    party.act("hunter1", ANYWAY).unwrap();
    party.act("beast", Action::Agree(true)).unwrap();
    let undone = "Helga moves from Ghastvik Fjord (17) to 16. A trail of Fangrir is found on 16.";
    assert!(party.has_read(ONLOOKER, &format!("Undo this on the real board: {undone}")));
}
