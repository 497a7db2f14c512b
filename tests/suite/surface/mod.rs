//! All that a release promises, as lists in `tests/surface`. A line may be added to those, but never taken out.

mod lua;
mod program;
mod rust;

use std::collections::BTreeSet;
use std::fs;

use crate::common::in_tests;

type Surface = BTreeSet<String>;

/// Fails if a stored line is gone. A new one must be stored too, so that nothing becomes public unnoticed.
fn compare(name: &str, today: &Surface) {
    let path = in_tests(&format!("surface/{name}.txt"));
    let stored: Surface = fs::read_to_string(&path).unwrap_or_default().lines().map(String::from).collect();
    let gone: Vec<_> = stored.difference(today).collect();
    assert!(gone.is_empty(), "{name}: users rely on these, so they must stay: {gone:#?}");
    let new: Vec<_> = today.difference(&stored).collect();
    if std::env::var_os("UPDATE").is_some() {
        fs::write(path, today.iter().map(|line| format!("{line}\n")).collect::<String>()).unwrap();
    } else {
        assert!(
            new.is_empty(),
            "{name}: to promise these for good, run UPDATE=1 cargo test surface: {new:#?}"
        );
    }
}
