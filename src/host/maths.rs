//! The functions of `math` whose last digits differ between systems. These are the same on all, as a seed needs.

use mlua::{Lua, Table};

type Function = fn(f64, Option<f64>) -> f64;

const FUNCTIONS: [(&str, Function); 14] = [
    ("acos", |x, _| libm::acos(x)),
    ("asin", |x, _| libm::asin(x)),
    ("atan", |y, x| libm::atan2(y, x.unwrap_or(1.0))),
    ("atan2", |y, x| libm::atan2(y, x.unwrap_or(1.0))),
    ("cos", |x, _| libm::cos(x)),
    ("cosh", |x, _| libm::cosh(x)),
    ("exp", |x, _| libm::exp(x)),
    ("log", log),
    ("log10", |x, _| libm::log10(x)),
    ("pow", |x, y| libm::pow(x, y.unwrap_or(f64::NAN))),
    ("sin", |x, _| libm::sin(x)),
    ("sinh", |x, _| libm::sinh(x)),
    ("tan", |x, _| libm::tan(x)),
    ("tanh", |x, _| libm::tanh(x)),
];

fn log(x: f64, base: Option<f64>) -> f64 {
    match base {
        None => libm::log(x),
        Some(2.0) => libm::log2(x),
        Some(10.0) => libm::log10(x),
        Some(base) => libm::log(x) / libm::log(base),
    }
}

pub(super) fn install(lua: &Lua, math: &Table) -> mlua::Result<()> {
    let install = |(name, function): (&str, Function)| {
        math.set(name, lua.create_function(move |_, (x, y)| Ok(function(x, y)))?)
    };
    FUNCTIONS.into_iter().try_for_each(install)
}

/// The compiler would call the system's own for these, whatever `math` holds.
pub(super) fn builtins() -> impl Iterator<Item = String> {
    FUNCTIONS.iter().map(|(name, _)| format!("math.{name}"))
}
