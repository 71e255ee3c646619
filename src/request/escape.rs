//! Outside text, made safe to show.

use std::string::String;

/// Text that a terminal shows and does not obey: file names and arguments may hold anything.
pub fn escaped(text: &str) -> String {
    let turns_text =
        |character| matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown = String::new();
    for character in text.chars() {
        match character.is_control() || turns_text(character) {
            true => shown.extend(character.escape_default()),
            false => shown.push(character),
        }
    }
    shown
}
