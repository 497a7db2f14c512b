//! Runs scenario tests, which are written in Lua with the words of `stdlib/testing`.

use std::path::Path;

use crate::error::{Error, Result};
use crate::host::syntax;
use crate::host::{Access, Run};
use crate::library::Library;
use crate::state::Viewer;

/// How one scenario test went.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestOutcome {
    /// The test's name.
    pub name: String,
    /// Why it failed, if it did.
    pub failure: Option<Error>,
    /// The log of its game.
    pub log: Vec<String>,
}

/// Runs the tests in a file. `NAME.test.lua` tests `NAME.lua`, unless a line `testing "CONTRACT"` names
/// another. A line `with "FILE"` adds house rules.
/// A file that does not load, or has no tests, counts as one test that failed.
pub fn run_tests(library: &Library, path: &Path) -> Vec<TestOutcome> {
    load_and_run_tests(library, path).unwrap_or_else(|error| {
        vec![TestOutcome { name: path.display().to_string(), failure: Some(error), log: Vec::new() }]
    })
}

fn load_and_run_tests(library: &Library, path: &Path) -> Result<Vec<TestOutcome>> {
    let address = library.address(path);
    let source = library.read(&address)?;
    let beside = |name: &str| path.with_file_name(name);
    let contract = match syntax::texts_after(&source.text, "testing").first() {
        Some(file) if file.ends_with(".lua") => beside(file).display().to_string(),
        Some(id) => id.to_owned(),
        None => source.name.strip_suffix(".test.lua").map(|stem| format!("{stem}.lua")).ok_or_else(|| {
            Error::new(format!(
                "{} does not say what it tests. Begin it with: testing \"CONTRACT\"",
                source.name
            ))
        })?,
    };
    let house_rules: Vec<_> =
        syntax::texts_after(&source.text, "with").iter().map(|file| beside(file)).collect();
    let host = library.load_with(&contract, &house_rules)?.host;

    let suite = host.load_tests(&address)?;
    if suite.names.is_empty() {
        return Err(Error::new(format!("{} has no tests.", source.name)));
    }
    let outcomes = suite.names.iter().cloned().enumerate().map(|(index, name)| {
        let mut run = Box::<Run>::default();
        let failure = host.with(&mut run, Access::Play, || host.run_test(&suite, index)).err();
        let log = run
            .state
            .lines_for(Viewer::Referee, 0)
            .into_iter()
            .map(|(_, line)| run.state.sentence(line))
            .collect();
        TestOutcome { name, failure, log }
    });
    Ok(outcomes.collect())
}
