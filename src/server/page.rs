//! The page's files and its icons, which `build.rs` has bundled.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::Query;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::limits;
use crate::print::ICONS;

static FILES: Dir<'_> = include_dir!("$OUT_DIR/page");

const TYPES: [(&str, &str); 6] = [
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".txt", "text/plain; charset=utf-8"),
    (".svg", "image/svg+xml"),
    (".woff2", "font/woff2"),
];

pub async fn file(uri: Uri) -> Response {
    let name =
        Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or("index.html");
    let Some((file, (_, sort))) = FILES.get_file(name).zip(TYPES.iter().find(|(end, _)| name.ends_with(end)))
    else {
        return (StatusCode::NOT_FOUND, "There is no such page.").into_response();
    };
    // The names of the bundles change with their contents.
    let keep = if name.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    ([(header::CONTENT_TYPE, *sort), (header::CACHE_CONTROL, keep)], file.contents()).into_response()
}

#[derive(Deserialize)]
pub struct Wanted {
    /// With commas between them.
    names: String,
}

/// A name that no icon has is left out.
pub async fn icons(Query(Wanted { names }): Query<Wanted>) -> Response {
    if names.split(',').count() > limits::ICONS_PER_REQUEST {
        let refusal = format!("Ask for at most {} icons at once.", limits::ICONS_PER_REQUEST);
        return (StatusCode::BAD_REQUEST, refusal).into_response();
    }
    Json(names.split(',').filter_map(|name| ICONS.get_key_value(name)).collect::<BTreeMap<_, _>>())
        .into_response()
}
