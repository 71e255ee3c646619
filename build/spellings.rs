//! The card reader's `phf` tables: suit symbols, labels, and the slips that it suggests a fix for.

use crate::emit::Module;

const SYMBOLS: [&str; 4] = ["♣♧", "♦♢", "♥♡❤", "♠♤"];

/// What people type for a rank, and the rank that they most likely meant.
const SLIPS: [(&str, u8); 8] =
    [("1", 12), ("14", 12), ("13", 11), ("12", 10), ("11", 9), ("0", 8), ("1o", 8), ("l0", 8)];

/// The words that hand histories put before cards, as in `** Dealing Flop **`.
const LABELS: &str =
    "flop turn river board community hole pocket hand card cards dealing first second";

pub fn module() -> Module {
    let mut symbols = phf_codegen::Map::new();
    for (suit, spellings) in SYMBOLS.iter().enumerate() {
        for symbol in spellings.chars() {
            symbols.entry(symbol, suit.to_string());
        }
    }
    let mut slips = phf_codegen::Map::new();
    for (slip, rank) in SLIPS {
        slips.entry(slip, rank.to_string());
    }
    let mut labels = phf_codegen::Set::new();
    for label in LABELS.split(' ') {
        labels.entry(label);
    }
    let mut module = Module::new("spellings");
    module.item(format!("static SUIT_SYMBOLS: phf::Map<char, u8> = {};", symbols.build()));
    module.item(format!("static RANK_SLIPS: phf::Map<&str, u8> = {};", slips.build()));
    module.item(format!("static LABELS: phf::Set<&str> = {};", labels.build()));
    module
}
