//! The command `test`, which runs scenario tests.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use huntmaster::Library;
use huntmaster::unstable::{TEST_SUFFIX, TestOutcome, run_tests, tests_in_pack};
use serde_json::json;
use walkdir::WalkDir;

use crate::draw::{self, Page, Row};

/// The test files in a folder or a pack, or the one beside a contract, or the file itself.
fn test_files(library: &Library, path: &Path) -> Result<Vec<PathBuf>> {
    let is_test = |path: &Path| path.to_string_lossy().ends_with(TEST_SUFFIX);
    if !path.is_dir() && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("hunt")) {
        let files = tests_in_pack(library, path)?;
        ensure!(!files.is_empty(), "{} has no tests.", path.display());
        return Ok(files);
    }
    if !path.is_dir() {
        let beside = path.with_extension(&TEST_SUFFIX[1..]);
        return Ok(vec![if !is_test(path) && beside.is_file() { beside } else { path.to_owned() }]);
    }
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().collect::<Result<Vec<_>, _>>()?;
    let files: Vec<_> =
        entries.into_iter().map(walkdir::DirEntry::into_path).filter(|path| is_test(path)).collect();
    ensure!(!files.is_empty(), "{} has no file whose name ends in {TEST_SUFFIX}.", path.display());
    Ok(files)
}

pub fn test(library: &Library, paths: &[PathBuf], as_json: bool) -> Result<ExitCode> {
    let page = Page::of_stdout();
    let (mut passed, mut failed) = (0, 0);
    for file in paths.iter().map(|path| test_files(library, path)).collect::<Result<Vec<_>>>()?.concat() {
        for outcome in run_tests(library, &file) {
            *if outcome.failure.is_some() { &mut failed } else { &mut passed } += 1;
            if as_json {
                let error = outcome.failure.as_ref().map(ToString::to_string);
                let log = error.is_some().then_some(&outcome.log);
                draw::was_read(draw::print_json(
                    &json!({ "file": file, "test": outcome.name, "ok": error.is_none(), "error": error, "log": log }),
                ))?;
            } else {
                draw::was_read(page.print(&failure(&outcome)))?;
            }
        }
    }
    if !as_json {
        draw::was_read(
            page.print(&[Row::styled(&format!("{passed} passed, {failed} failed."), draw::BOLD)]),
        )?;
    }
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn failure(outcome: &TestOutcome) -> Vec<Row> {
    let Some(error) = &outcome.failure else { return Vec::new() };
    let mut rows = vec![Row::styled(&format!("Failed: {}", outcome.name), draw::WARNING)];
    rows.extend(draw::unwrapped(&error.to_string(), draw::PLAIN));
    rows.extend(outcome.log.iter().map(|line| Row::styled(&format!("    {line}"), draw::DIM)));
    rows.push(Row::default());
    rows
}
