//! The map: places on a grid, with roads between them.

use std::collections::{BTreeMap, HashMap, HashSet};

use anstyle::{AnsiColor, Style};
use huntmaster::unstable::{Glyph, Place, Scene};
use unicode_width::UnicodeWidthChar;

use super::text::{self, DIM, PLAIN, Row, coloured};

/// Enough for the ground, a number and the mark of a crowd.
const NARROWEST_PLACE: u8 = 4;
/// In cells. A longer road would cross other places, so it is named under the map.
const LONGEST_ROAD: u64 = 2;
/// A grid larger than this is no map for a terminal.
const MOST_CELLS: i64 = 200;

/// It takes the ground's place, so that shading shows without colour too.
const SHADE: char = '░';

/// How a road looks: across, down, rising and falling.
#[derive(Clone, Copy)]
struct Stroke([char; 4], Style);

const ROAD: Stroke = Stroke(['─', '│', '╱', '╲'], DIM);
const BORDER: Stroke = Stroke(['┄', '┆', '⋰', '⋱'], DIM);
const ROUTE: Stroke = Stroke(['═', '║', '/', '\\'], AnsiColor::BrightRed.on_default().bold());

/// Characters by row and column.
#[derive(Default)]
struct Canvas(BTreeMap<(i64, i64), (char, Style)>);

impl Canvas {
    fn road(
        &mut self,
        (x, y): (i64, i64),
        (to_x, to_y): (i64, i64),
        Stroke([across, down, rising, falling], style): Stroke,
    ) {
        let (width, height) = (to_x - x, to_y - y);
        let (letter, steps) = match (width, height) {
            (_, 0) => (across, width.abs()),
            (0, _) => (down, height.abs()),
            _ => (if (width > 0) == (height > 0) { falling } else { rising }, height.abs()),
        };
        for step in 1..steps {
            self.0.insert((y + height * step / steps, x + 1 + width * step / steps), (letter, style));
        }
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::default(); self.0.keys().last().map_or(0, |(y, _)| *y as usize + 1)];
        for (&(y, x), &(letter, style)) in &self.0 {
            let row = &mut rows[y as usize];
            *row = std::mem::take(row).beside(x as usize, Row::styled(&letter.to_string(), style));
        }
        rows
    }
}

/// A glyph takes exactly one column, whatever a script asks for.
fn letter(glyph: &Glyph) -> (char, Style) {
    let letter = glyph.symbol.chars().next().filter(|letter| letter.width() == Some(1));
    (letter.unwrap_or('#'), coloured(glyph.colour.as_deref()))
}

/// A place as it is drawn, and whether some of its pieces did not fit.
fn label(place: &Place, room: usize) -> (Vec<(char, Style)>, bool) {
    let ground = letter(&place.ground);
    let mut letters = vec![ground];
    letters.extend(place.number.to_string().chars().map(|digit| (digit, ground.1)));
    letters.extend(place.glyphs.iter().map(letter).map(|(letter, style)| (letter, style.bold())));
    let is_crowded = letters.len() > room;
    if is_crowded {
        letters.truncate(room - 1);
        letters.push(('+', PLAIN));
    }
    (letters, is_crowded)
}

/// The map, and under it the roads and pieces that could not be drawn.
pub fn map(scene: &Scene, shaded: &[u32], width: usize) -> Vec<Row> {
    let least = |of: fn(&Place) -> i32| scene.places.iter().map(of).min().map_or(0, i64::from);
    let (left, top) = (least(|place| place.column), least(|place| place.row));
    let grid = |place: &Place| (i64::from(place.column) - left, i64::from(place.row) - top);
    if scene.places.iter().map(grid).any(|(column, row)| column.max(row) > MOST_CELLS) {
        return text::paragraph("The map is too large to draw.", DIM, width);
    }
    let (spacing, room) = (&scene.grid.spacing, usize::from(scene.grid.spacing.place.max(NARROWEST_PLACE)));
    let corner =
        |place: &Place| (grid(place).0 * i64::from(spacing.column), grid(place).1 * i64::from(spacing.row));
    let places: HashMap<_, _> = scene.places.iter().map(|place| (place.number, place)).collect();
    let steps = scene.routes.iter().flat_map(|route| route.windows(2));
    let walked: HashSet<_> = steps.flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]).collect();

    let (mut canvas, mut footnotes) = (Canvas::default(), Vec::new());
    for from in &scene.places {
        for to in from.roads.iter().filter_map(|to| places.get(to)) {
            let (across, down) = (grid(from).0.abs_diff(grid(to).0), grid(from).1.abs_diff(grid(to).1));
            if across + down > LONGEST_ROAD {
                let is_told = to.number < from.number && to.roads.contains(&from.number);
                footnotes.extend(
                    (!is_told)
                        .then(|| Row::styled(&format!("a road from {} to {}", from.number, to.number), DIM)),
                );
                continue;
            }
            let is_border = matches!((&from.region, &to.region), (Some(one), Some(other)) if one != other);
            let stroke = if walked.contains(&(from.number, to.number)) {
                ROUTE
            } else if is_border {
                BORDER
            } else {
                ROAD
            };
            canvas.road(corner(from).min(corner(to)), corner(from).max(corner(to)), stroke);
        }
    }
    for place in &scene.places {
        let ((x, y), (mut letters, is_crowded)) = (corner(place), label(place, room));
        if shaded.contains(&place.number) {
            letters.resize(room, (SHADE, PLAIN));
            letters[0].0 = SHADE;
            letters
                .iter_mut()
                .for_each(|(_, style)| *style = style.bg_color(Some(AnsiColor::Magenta.into())));
        }
        canvas.0.extend((x..).zip(letters).map(|(x, letter)| ((y, x), letter)));
        let all = place.glyphs.iter().map(letter);
        let start = Row::styled(&format!("on {}: ", place.number), DIM);
        footnotes.extend(
            is_crowded
                .then(|| all.fold(start, |row, (letter, style)| row.and(&letter.to_string(), style.bold()))),
        );
    }
    [canvas.rows(), text::flow(footnotes, width)].concat()
}

pub fn legend(scene: &Scene, width: usize) -> Vec<Row> {
    let item = |symbol: &str, style: Style, meaning: &str| {
        Row::styled(symbol, style).and(&format!(" {meaning}"), DIM)
    };
    let mut items: Vec<_> = scene
        .legend
        .iter()
        .map(|it| item(&it.lead, coloured(it.colour.as_deref()).bold(), &it.text))
        .collect();
    if scene.places.iter().any(|place| place.region.is_some()) {
        items.push(item("┄", DIM, "border"));
    }
    if !scene.routes.is_empty() {
        items.push(item("═", ROUTE.1, "secret path"));
    }
    text::flow(items, width)
}
