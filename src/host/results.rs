//! How the core's values are handed to a script.

use smallvec::SmallVec;

use super::raw::Stack;
use crate::state::{CardId, Fields, Handle, Name, PieceId, PileId, PlaceId, SeatId, SecretId, Value};

pub(super) trait Push {
    fn push(self, stack: &mut Stack<'_>);
}

macro_rules! ids {
    ($($id:ident),+) => {$(
        impl Push for $id {
            fn push(self, stack: &mut Stack<'_>) {
                stack.push_handle(self.into());
            }
        }
    )+};
}

ids!(SeatId, PlaceId, PieceId, CardId, PileId, SecretId);

impl Push for bool {
    fn push(self, stack: &mut Stack<'_>) {
        stack.push_bool(self);
    }
}

impl Push for usize {
    fn push(self, stack: &mut Stack<'_>) {
        stack.push_number(self as f64);
    }
}

impl Push for Name {
    fn push(self, stack: &mut Stack<'_>) {
        stack.push_name(&self);
    }
}

impl Push for &Name {
    fn push(self, stack: &mut Stack<'_>) {
        stack.push_name(self);
    }
}

impl Push for Handle {
    fn push(self, stack: &mut Stack<'_>) {
        stack.push_handle(self);
    }
}

impl Push for &str {
    fn push(self, stack: &mut Stack<'_>) {
        stack.push_text(self);
    }
}

impl<T: Push> Push for Option<T> {
    fn push(self, stack: &mut Stack<'_>) {
        match self {
            Some(value) => value.push(stack),
            None => stack.push_nil(),
        }
    }
}

/// Pushes its items as a list.
pub(super) struct List<I>(pub I);

impl<I: IntoIterator<Item: Push>> Push for List<I> {
    fn push(self, stack: &mut Stack<'_>) {
        // Gathering first gives Luau the exact size, which spares it from growing the table.
        let mut items = self.0.into_iter().collect::<SmallVec<[_; 16]>>().into_iter();
        stack.push_list(items.len(), |stack| items.next().map(|item| item.push(stack)).is_some());
    }
}

impl Push for &Value {
    #[inline(always)]
    fn push(self, stack: &mut Stack<'_>) {
        match self {
            Value::Nil => stack.push_nil(),
            Value::Bool(value) => stack.push_bool(*value),
            Value::Number(number) => stack.push_number(*number),
            Value::Name(name) => stack.push_name(name),
            Value::Handle(handle) => stack.push_handle(*handle),
            Value::List(items) => push_frozen_list(items, stack),
            Value::Record { fields } => push_frozen_record(fields, stack),
        }
    }
}

/// A stored table is handed out as a copy, so a write to it would be lost without a word.
#[inline(never)]
fn push_frozen_list(items: &[Value], stack: &mut Stack<'_>) {
    let mut items = items.iter();
    stack.push_list(items.len(), |stack| items.next().map(|item| item.push(stack)).is_some());
    stack.freeze_top();
}

#[inline(never)]
fn push_frozen_record(fields: &Fields, stack: &mut Stack<'_>) {
    let mut fields = fields.sorted().into_iter();
    stack.push_record(fields.len(), |stack| {
        let Some((name, value)) = fields.next() else { return false };
        stack.push_name(name);
        value.push(stack);
        true
    });
    stack.freeze_top();
}
