//! Runs scenario tests, which are written in Lua with the words of `stdlib/testing`.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::game::Contract;
use crate::host::{Access, Run, Suite, syntax};
use crate::library::{Address, Library, Source, stays_inside};
use crate::state::Viewer;

/// What the name of a test file ends in.
pub const TEST_SUFFIX: &str = ".test.lua";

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

/// The contract that a test file is about, as it would be typed, and the house rules that it adds.
fn subject_of(source: &Source, path: &Path) -> Result<(String, Vec<String>)> {
    let contract = match syntax::texts_after(&source.text, "testing").into_iter().next() {
        Some(named) => named,
        None => {
            let stem = path.file_name().and_then(|name| name.to_str()?.strip_suffix(TEST_SUFFIX));
            stem.map(|stem| format!("{stem}.lua")).ok_or_else(|| {
                let name = &source.name;
                Error::new(format!("{name} does not say what it tests. Begin it with: testing \"CONTRACT\""))
            })?
        }
    };
    Ok((contract, syntax::texts_after(&source.text, "with")))
}

/// The names of the test files beside a contract that are about it.
pub(crate) fn tests_of(library: &Library, contract: &Address) -> Vec<String> {
    let is_about_it = |name: &String| {
        let subject = library.read(&contract.beside(name)).and_then(|it| subject_of(&it, Path::new(name)));
        // One that cannot be read is told by its name, so that its fault comes to light.
        let subject = subject.map_or_else(|_| name.replace(TEST_SUFFIX, ".lua"), |(subject, _)| subject);
        String::from(contract.beside(&subject)).to_lowercase()
            == String::from(contract.clone()).to_lowercase()
    };
    let names = library.names_beside(contract).into_iter();
    names.filter(|name| name.ends_with(TEST_SUFFIX)).filter(is_about_it).collect()
}

/// The paths of the test files in a pack.
pub fn tests_in_pack(library: &Library, pack: &Path) -> Result<Vec<PathBuf>> {
    let opened = library.open_pack(pack)?;
    Ok(opened.files.keys().filter(|name| name.ends_with(TEST_SUFFIX)).map(|name| pack.join(name)).collect())
}

/// A test file's contract, with the tests loaded beside it.
pub(super) fn load_tests(library: &Library, path: &Path) -> Result<(Contract, Suite)> {
    let address = library.address(path);
    let source = library.read(&address)?;
    let (contract, house_rules) = subject_of(&source, path)?;
    let is_packed = library.pack_around(&address).is_some();
    if let Some(name) = house_rules.iter().chain([&contract]).find(|name| is_packed && !stays_inside(name)) {
        return Err(Error::new(format!("{} cannot reach '{name}', which is outside its pack.", source.name)));
    }
    let found = match contract {
        file if file.ends_with(".lua") => library.locate(&path.with_file_name(file).display().to_string()),
        id if is_packed => library.locate_by_id(&id),
        id => library.locate(&id),
    };
    let house_rules: Vec<_> = house_rules.iter().map(|file| path.with_file_name(file)).collect();
    let contract = library.load_found(found?, &house_rules)?;
    let suite = contract.host.load_tests(&address)?;
    Ok((contract, suite))
}

fn load_and_run_tests(library: &Library, path: &Path) -> Result<Vec<TestOutcome>> {
    let (contract, suite) = load_tests(library, path)?;
    let host = &contract.host;
    if suite.names.is_empty() {
        return Err(Error::new(format!("{} has no tests.", path.display())));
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
