//! Draws the README's chart.

use crate::race::Times;
use std::fmt::Write;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/speed.svg");

const WIDTH: usize = 720;
const LABELS: usize = 190;
const ROW: usize = 22;

/// Our other paths are in the tables, but would only crowd the chart.
fn is_shown(name: &str) -> bool {
    !["scalar", "phf", "eval_set"].iter().any(|part| name.contains(part))
}

pub fn draw(races: &[(&str, Times)]) {
    let fastest =
        races.iter().flat_map(|(_, times)| times).map(|(_, time)| *time).fold(f64::MAX, f64::min);
    let (mut body, mut y) = (String::new(), 0);
    for (title, times) in races {
        y += ROW + 8;
        let _ = writeln!(
            body,
            r#"<text x="12" y="{y}" font-weight="bold">{title}: millions of random hands a second, one thread</text>"#
        );
        let mut times: Vec<_> = times.iter().filter(|(name, _)| is_shown(name)).collect();
        times.sort_by(|a, b| a.1.total_cmp(&b.1));
        for (name, time) in times {
            y += ROW;
            let length = (WIDTH - LABELS - 60) as f64 * fastest / time;
            let colour = if name.starts_with("primehand") { "#1a7f37" } else { "#8c959f" };
            let _ = writeln!(
                body,
                r#"<text x="{}" y="{y}" text-anchor="end">{name}</text>"#,
                LABELS - 8
            );
            let _ = writeln!(
                body,
                r#"<rect x="{LABELS}" y="{}" width="{length:.1}" height="16" fill="{colour}"/>"#,
                y - 13
            );
            let _ = writeln!(
                body,
                r#"<text x="{:.1}" y="{y}">{:.0}</text>"#,
                LABELS as f64 + length + 6.0,
                1e3 / time
            );
        }
    }
    let height = y + ROW;
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" font-family="sans-serif" font-size="13" fill="#1f2328">
<rect width="100%" height="100%" fill="white"/>
{body}</svg>
"##
    );
    std::fs::write(FILE, svg).unwrap_or_else(|error| panic!("cannot write {FILE}: {error}"));
}
