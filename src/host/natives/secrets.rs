//! Hidden walks and secret values, and the ways in which others learn of them.

use std::rc::Rc;

use super::{Natives, within_limit};
use crate::deduce;
use crate::host::call::{Argument, Call, List, Reply};
use crate::host::glimpses::Unknown;
use crate::host::raw::{Slot, Stack};
use crate::state::{
    Audience, Clue, Fact, MOST_WAYS, Name, Observer, PieceId, PlaceId, SeatId, Secret, SecretId,
};
use crate::state::{Set, State, Step, Value, Way};

const MOST_SECRETS: usize = 1_000;
const LONGEST_WALK: usize = 1_000;

const STAY: &str = "stay";

pub(super) const ALL: Natives = &[
    ("hidden_step", hidden_step),
    ("hidden_steps", hidden_steps),
    ("walk", walk),
    ("reveal", reveal),
    ("catch_up", catch_up),
    ("confine", confine),
    ("bar", bar),
    ("keep_to", keep_to),
    ("visited", visited),
    ("ration", ration),
    ("apart", apart),
    ("not_all", not_all),
    ("show_step", show_step),
    ("uncover", uncover),
    ("possible_places", possible_places),
    ("walks_to", walks_to),
    ("add_secret", add_secret),
    ("secret", secret),
    ("set_secret", set_secret),
    ("possible_values", possible_values),
    ("narrow", narrow),
];

/// An exit's label, with "stay" for a step spent standing still.
struct Exit(Option<Name>);

impl Exit {
    fn label(exit: Option<&Name>) -> &str {
        exit.map_or(STAY, Name::as_str)
    }
}

impl Argument for Exit {
    fn read(stack: &mut Stack<'_>, state: &State, index: i32) -> Result<Self, String> {
        Ok(Self(Some(Name::read(stack, state, index)?).filter(|label| *label != STAY)))
    }
}

impl Argument for Way {
    fn read(stack: &mut Stack<'_>, state: &State, index: i32) -> Result<Self, String> {
        let mut way = Self { places: None, exits: None };
        stack.each_pair(index, |stack, key, value| {
            match Name::read(stack, state, key)?.as_str() {
                "places" => way.places = Some(Set::read(stack, state, value)?),
                "exits" => {
                    way.exits =
                        Some(Vec::<Exit>::read(stack, state, value)?.into_iter().map(|it| it.0).collect())
                }
                other => return Err(format!("A way has 'places' and 'exits', but no '{other}'.")),
            }
            Ok(())
        })?;
        Ok(way)
    }
}

/// A clue that is false would leave no world that fits, so it is refused at once.
const FALSE_CLUE: &str = "This clue is not true of the secret that it is about.";

fn steps_taken(state: &State, piece: PieceId) -> &[Step] {
    state.pieces[piece].walk.as_ref().map_or(&[], |walk| &walk.steps)
}

/// Each step with the place that it started from.
fn steps_from(state: &State, piece: PieceId) -> impl Iterator<Item = (PlaceId, &Step)> {
    let steps = steps_taken(state, piece);
    state.pieces[piece].last_seen().into_iter().chain(steps.iter().map(|step| step.to)).zip(steps)
}

fn hidden_step(call: &mut Call<'_>) -> Reply {
    let (piece, Exit(exit), seen_by): (PieceId, _, _) = (call.arg(1)?, call.arg(2)?, call.arg(3)?);
    let state = call.write()?;
    within_limit(steps_taken(state, piece).len(), LONGEST_WALK, "steps in one hidden walk")?;
    let from = state.pieces[piece].true_place().ok_or("Only a piece on the map can move in secret.")?;
    let to = exit
        .as_ref()
        .map_or(Some(from), |exit| state.map[from].exit(exit))
        .ok_or("There is no such exit here.")?;
    state.take_hidden_step(piece, Step { exit, to }, seen_by);
    call.world.run.monitor.has_hidden |= seen_by != Audience::EVERYONE;
    call.reply(to)
}

fn hidden_steps(call: &mut Call<'_>) -> Reply {
    let piece = call.arg(1)?;
    let steps = steps_taken(call.read()?, piece).len();
    call.reply(steps)
}

fn reply_with_steps(call: &mut Call<'_>, steps: &[Step]) -> Reply {
    call.reply(List(steps.iter().map(|step| Exit::label(step.exit.as_ref()))))?;
    call.reply(List(steps.iter().map(|step| step.to)))?;
    Ok(2)
}

fn walk(call: &mut Call<'_>) -> Reply {
    let piece: PieceId = call.arg(1)?;
    let walk = call.read()?.pieces[piece].walk_for(call.world.viewer());
    let Some((steps, seen_by)) = walk.map(|walk| (walk.steps.clone(), walk.seen_by)) else { return Ok(0) };
    call.world.glimpse(seen_by, Unknown::Other);
    reply_with_steps(call, &steps)
}

fn reveal(call: &mut Call<'_>) -> Reply {
    let piece = call.arg(1)?;
    let run = call.run()?;
    run.note_end_of_walk(piece, usize::MAX);
    let steps = run.state.reveal_walk(piece);
    reply_with_steps(call, &steps)
}

fn catch_up(call: &mut Call<'_>) -> Reply {
    let (piece, steps) = (call.arg(1)?, call.arg(2)?);
    let run = call.run()?;
    if steps > 0 {
        run.note_end_of_walk(piece, steps);
    }
    let shown = run.state.catch_up(piece, steps);
    reply_with_steps(call, &shown)
}

fn confine(call: &mut Call<'_>) -> Reply {
    let (piece, places, learners): (PieceId, Set<PlaceId>, _) = (call.arg(1)?, call.arg(2)?, call.arg(3)?);
    let number: Option<usize> = call.arg(4)?;
    let state = call.write()?;
    let steps = steps_taken(state, piece);
    let number = number.unwrap_or(steps.len());
    if let Some(step) = number.checked_sub(1).and_then(|index| steps.get(index)) {
        places.contains(step.to).then_some(()).ok_or(FALSE_CLUE)?;
        state.confine(piece, number, places, learners);
    }
    Ok(0)
}

fn bar(call: &mut Call<'_>) -> Reply {
    let (piece, Exit(exit), from): (PieceId, _, Set<PlaceId>) = (call.arg(1)?, call.arg(2)?, call.arg(3)?);
    let state = call.write()?;
    if steps_from(state, piece).last().is_some_and(|(start, step)| step.exit == exit && from.contains(start))
    {
        return Err(FALSE_CLUE.into());
    }
    state.bar(piece, exit, from);
    Ok(0)
}

fn keep_to(call: &mut Call<'_>) -> Reply {
    let (piece, steps, ways): (PieceId, usize, Vec<Way>) = (call.arg(1)?, call.arg(2)?, call.arg(3)?);
    within_limit(ways.len(), MOST_WAYS + 1, "ways in one clue")?;
    let state = call.write()?;
    let last = steps_taken(state, piece).len();
    let skipped = last.saturating_sub(steps);
    if skipped < last {
        let fits =
            |way: &Way| steps_from(state, piece).skip(skipped).all(|(from, step)| way.allows(from, step));
        ways.iter().any(fits).then_some(()).ok_or(FALSE_CLUE)?;
        state.add_clue(piece, Audience::EVERYONE, Fact::Stretch { first: skipped + 1, last, ways });
    }
    Ok(0)
}

/// Tells everyone a fact about several steps of a walk, if the piece is hidden.
fn add_span(call: &mut Call<'_>, fact: impl FnOnce(usize) -> Fact) -> Reply {
    let piece = call.arg(1)?;
    let state = call.write()?;
    let steps @ 1.. = steps_taken(state, piece).len() else { return Ok(0) };
    let clue = Clue { learnt_by: Audience::EVERYONE, fact: fact(steps) };
    if !clue.fact.is_within(steps, |_| true) {
        return Err(format!("This clue needs different steps of the hidden walk, which are 1 to {steps}."));
    }
    deduce::is_true(state, piece, &clue).then_some(()).ok_or(FALSE_CLUE)?;
    state.add_clue(piece, clue.learnt_by, clue.fact);
    Ok(0)
}

fn visited(call: &mut Call<'_>) -> Reply {
    let (piece, place): (PieceId, _) = (call.arg(1)?, call.arg(2)?);
    call.write()?.disclosures.note(Audience::EVERYONE, (piece, place));
    add_span(call, |until| Fact::Visited { until, place })
}

fn ration(call: &mut Call<'_>) -> Reply {
    let (Exit(exit), times) = (call.arg(2)?, call.arg(3)?);
    add_span(call, |until| Fact::Rationed { until, exit, times })
}

fn apart(call: &mut Call<'_>) -> Reply {
    let (one, other): (usize, usize) = (call.arg(2)?, call.arg(3)?);
    add_span(call, |_| Fact::Apart { step: one.min(other), later: vec![one.max(other)] })
}

fn not_all(call: &mut Call<'_>) -> Reply {
    let (steps, places): (Vec<usize>, Vec<Set<PlaceId>>) = (call.arg(2)?, call.arg(3)?);
    if steps.len() != places.len() {
        return Err("This clue needs one list of places for each step.".into());
    }
    add_span(call, |_| Fact::NotAll(steps.into_iter().zip(places).collect()))
}

fn show_step(call: &mut Call<'_>) -> Reply {
    let (piece, number, learners) = (call.arg(1)?, call.arg(2)?, call.arg(3)?);
    let step = call.write()?.show_step(piece, number, learners);
    call.reply(step.as_ref().map(|step| Exit::label(step.exit.as_ref())))
}

fn uncover(call: &mut Call<'_>) -> Reply {
    let (piece, watched) = (call.arg(1)?, call.arg(2)?);
    let news = call.write()?.uncover(piece, &watched);
    call.reply(List(news))
}

/// Whose clues a script asks about. True means the onlooker's. A viewer is given only their own, whatever seat is named.
fn observer(call: &mut Call<'_>, index: i32) -> Result<Observer, String> {
    if matches!(call.stack.slot(index), Slot::Bool(true)) {
        return Ok(Observer::ONLOOKER);
    }
    let seat = call.arg::<Option<SeatId>>(index)?.map(Observer::from);
    Ok(call.world.viewer().observer().or(seat).unwrap_or(Observer::ONLOOKER))
}

fn possible_places(call: &mut Call<'_>) -> Reply {
    let (piece, observer) = (call.arg(1)?, observer(call, 2)?);
    call.read()?;
    let ends = call.world.whereabouts.of(&call.world.run.state, piece, observer);
    call.reply(List(ends.iter().map(|(place, _)| *place)))
}

fn walks_to(call: &mut Call<'_>) -> Reply {
    let (piece, observer) = (call.arg(1)?, observer(call, 2)?);
    call.read()?;
    let ends = call.world.whereabouts.of(&call.world.run.state, piece, observer);
    let values = ends.iter().map(|(_, walks)| Value::Number(*walks as f64)).collect::<Vec<_>>();
    call.reply(List(values.iter()))
}

fn add_secret(call: &mut Call<'_>) -> Reply {
    let name = call.arg(1)?;
    let secrets = &mut call.write()?.secrets;
    within_limit(secrets.len(), MOST_SECRETS, "secrets")?;
    let secret = secrets.push(Secret::new(name));
    call.reply(secret)
}

fn secret(call: &mut Call<'_>) -> Reply {
    let name: Name = call.arg(1)?;
    let secret = call.read()?.secrets.find(|secret| secret.name == name);
    call.reply(secret)
}

fn set_secret(call: &mut Call<'_>) -> Reply {
    let (id, value): (SecretId, Value) = (call.arg(1)?, call.arg(2)?);
    let (domain, seen_by): (Vec<Value>, _) = (call.arg(3)?, call.arg(4)?);
    let chosen = domain.iter().position(|possible| *possible == value);
    let chosen =
        chosen.or(domain.is_empty().then_some(0)).ok_or("A secret's value must be among its choices.")?;
    call.run()?.monitor.has_hidden |= domain.len() > 1 && seen_by != Audience::EVERYONE;
    let secret = &mut call.world.run.state.secrets[id];
    let times_chosen = secret.times_chosen + 1;
    *secret =
        Secret { seen_by, domain: Rc::new(domain), chosen, times_chosen, ..Secret::new(secret.name.clone()) };
    Ok(0)
}

fn possible_values(call: &mut Call<'_>) -> Reply {
    let (id, observer): (SecretId, _) = (call.arg(1)?, observer(call, 2)?);
    let secret = call.read()?.secrets[id].clone();
    call.reply(List(secret.possible_for(observer).iter().map(|index| &secret.domain[index])))
}

fn narrow(call: &mut Call<'_>) -> Reply {
    let (id, values, learners): (SecretId, Vec<Value>, _) = (call.arg(1)?, call.arg(2)?, call.arg(3)?);
    let state = call.write()?;
    let secret = &state.secrets[id];
    let possible: Set<_> =
        (0..secret.domain.len()).filter(|nth| values.contains(&secret.domain[*nth])).collect();
    possible.contains(secret.chosen).then_some(()).ok_or(FALSE_CLUE)?;
    state.narrow(id, possible, learners);
    Ok(0)
}
