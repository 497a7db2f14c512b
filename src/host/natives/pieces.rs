//! Making, moving and finding pieces.

use super::{Natives, within_limit};
use crate::host::call::{Call, List, Reply};
use crate::host::tags;
use crate::spelling;
use crate::state::{Audience, Handle, Name, Piece, PieceId, PlaceId, Set};

const MOST_PIECES: usize = 5_000;

pub(super) const ALL: Natives = &[
    ("add_piece", add_piece),
    ("put", put),
    ("destroy", destroy),
    ("set_kind", set_kind),
    ("piece_id", piece_id),
    ("pieces", pieces),
    ("all_pieces", all_pieces),
    ("pieces_in", pieces_in),
    ("count_in", count_in),
    ("places_of", places_of),
];

fn kind(call: &mut Call<'_>, index: i32) -> Result<Name, String> {
    let kind = call.arg(index)?;
    if call.world.kinds.contains_key(&kind) {
        return Ok(kind);
    }
    let hint = spelling::hint(&kind, call.world.kinds.keys().map(Name::as_str));
    Err(format!("There is no kind of piece called '{kind}'.{hint}"))
}

fn position(call: &mut Call<'_>, index: i32) -> Result<Option<Handle>, String> {
    match call.arg(index)? {
        Some(Handle::Pile(pile)) if call.read()?.piles[pile].seen_by != Audience::EVERYONE => {
            Err("A piece can lie only in a pile that everyone sees. Use cards for a hidden bag.".into())
        }
        position @ (None | Some(Handle::Place(_) | Handle::Pile(_) | Handle::Piece(_))) => Ok(position),
        Some(other) => Err(format!("A piece cannot be put on a {}.", other.class())),
    }
}

fn add_piece(call: &mut Call<'_>) -> Reply {
    let (kind, position) = (kind(call, 1)?, position(call, 2)?);
    let state = call.write()?;
    let piece = state.add_piece(kind, position);
    within_limit(piece.into(), MOST_PIECES, "pieces")?;
    call.reply(piece)
}

fn put(call: &mut Call<'_>) -> Reply {
    let (piece, position) = (call.arg(1)?, position(call, 2)?);
    let run = call.run()?;
    run.note_end_of_walk(piece, 0);
    run.state.put_piece(piece, position);
    Ok(0)
}

fn destroy(call: &mut Call<'_>) -> Reply {
    let piece = call.arg(1)?;
    let run = call.run()?;
    run.note_end_of_walk(piece, 0);
    run.state.destroy_piece(piece);
    Ok(0)
}

fn set_kind(call: &mut Call<'_>) -> Reply {
    let (piece, kind): (PieceId, _) = (call.arg(1)?, kind(call, 2)?);
    call.write()?.pieces[piece].kind = kind;
    Ok(0)
}

fn piece_id(call: &mut Call<'_>) -> Reply {
    let piece = call.arg(1)?;
    let key = call.read()?.piece_key(piece);
    call.reply(key.to_string().as_str())
}

fn pieces(call: &mut Call<'_>) -> Reply {
    list_pieces(call, |piece| piece.last_seen().is_some())
}

fn all_pieces(call: &mut Call<'_>) -> Reply {
    list_pieces(call, |_| true)
}

fn list_pieces(call: &mut Call<'_>, wanted: impl Fn(&Piece) -> bool) -> Reply {
    let tag: Option<Name> = call.arg(1)?;
    call.read()?;
    let mut found = call.world.tagged(tag.as_ref());
    found.retain(|piece| wanted(&call.world.run.state.pieces[*piece]));
    call.stack.push_handles(&found);
    Ok(1)
}

/// Leaves out hidden pieces, so that no rule finds one by accident.
fn find_in(call: &mut Call<'_>) -> Result<Set<PieceId>, String> {
    let (holder, tag): (Handle, Option<Name>) = (call.arg(1)?, call.arg(2)?);
    if let Handle::Place(_) = holder {
        call.world.note_located(tag.as_ref());
    }
    let is_tagged = |piece: &Piece| {
        tag.as_ref().map_or(!piece.destroyed, |tag| tags::has_tag(piece, tag, &call.world.kinds))
    };
    let held = call.read()?.pieces.iter().filter(|(_, piece)| piece.position == Some(holder));
    Ok(held.filter(|(_, piece)| piece.walk.is_none() && is_tagged(piece)).map(|(id, _)| id).collect())
}

fn pieces_in(call: &mut Call<'_>) -> Reply {
    let found = find_in(call)?;
    call.reply(List(found.iter()))
}

fn count_in(call: &mut Call<'_>) -> Reply {
    let found = find_in(call)?;
    call.reply(found.len())
}

fn places_of(call: &mut Call<'_>) -> Reply {
    let tag: Option<Name> = call.arg(1)?;
    call.world.note_located(tag.as_ref());
    let (tagged, pieces) = (call.world.tagged(tag.as_ref()), &call.read()?.pieces);
    let in_the_open = tagged.iter().map(|piece| &pieces[*piece]).filter(|piece| piece.walk.is_none());
    let places: Set<PlaceId> = in_the_open.filter_map(Piece::last_seen).collect();
    call.reply(List(places.iter()))
}
