//! Generates every table: enumerate the hands, order them, hash them perfectly, write them out.
//!
//! A dependent crate runs this unoptimised, so the inner loops are plain ones.

#[allow(dead_code)]
#[path = "src/rank/category.rs"]
mod category;
#[allow(dead_code)]
#[path = "src/tables/key.rs"]
mod key;
#[allow(dead_code)]
#[path = "src/tables/numbering.rs"]
mod numbering;
#[allow(dead_code)]
#[path = "src/rank/order.rs"]
mod order;
#[path = "src/short_sort.rs"]
mod short_sort;
#[allow(dead_code)]
#[path = "src/tables/straights.rs"]
mod straights;

#[path = "build/badugi.rs"]
mod badugi;
#[path = "build/classes.rs"]
mod classes;
#[path = "build/emit.rs"]
mod emit;
#[path = "build/enumerate.rs"]
mod enumerate;
#[path = "build/kickers.rs"]
mod kickers;
#[path = "build/omaha.rs"]
mod omaha;
#[path = "build/perfect_hash.rs"]
mod perfect_hash;
#[path = "build/product_table.rs"]
mod product_table;
#[path = "build/rank_sets.rs"]
mod rank_sets;
#[path = "build/spellings.rs"]
mod spellings;
#[path = "build/sum_table.rs"]
mod sum_table;
#[path = "build/terms.rs"]
mod terms;
#[path = "build/three_card.rs"]
mod three_card;
#[path = "build/wild.rs"]
mod wild;

use classes::Classes;
use emit::Module;
use omaha::OmahaTable;
use product_table::ProductTable;
use sum_table::SumTable;

/// Each ranking's module, its rules, and whether Omaha is played under it.
const RANKINGS: [(&str, order::Order, bool); 6] = [
    ("standard", order::STANDARD, true),
    ("back_straight", order::BACK_STRAIGHT, true),
    ("short_deck", order::SHORT_DECK, false),
    ("trips_beat_straight", order::TRIPS_BEAT_STRAIGHT, false),
    ("ace_to_five", order::ACE_TO_FIVE, false),
    ("deuce_to_seven", order::DEUCE_TO_SEVEN, false),
];

fn main() {
    // The modules need no mention: a change in one rebuilds this program, which reruns it.
    println!("cargo::rerun-if-changed=build.rs");

    let hands = enumerate::five_card_hands();
    let products = ProductTable::new(&hands);
    let sums = SumTable::new();
    let omaha = std::env::var_os("CARGO_FEATURE_OMAHA").map(|_| OmahaTable::new());

    // A key has the same slot under every ranking, so the offsets are shared.
    let mut root = Module::new("tables");
    root.table("PRODUCT_OFFSETS", &products.offsets);
    root.table("SEVEN_OFFSETS", &sums.seven_offsets);
    root.table("SHORT_OFFSETS", &sums.short_offsets);

    for (name, order, plays_omaha) in RANKINGS {
        let classes = Classes::new(&hands, &order);
        let mut module = Module::new(name);
        module.item(format!("pub const CLASSES: u16 = {};", classes.shapes.len()));
        module.item(format!("pub const WEAKEST: [u16; 10] = {:?};", classes.weakest));
        module.bytes("SHAPES", classes.shapes.as_flattened());
        module.table("BY_PRODUCT", &products.fill(&classes));
        module.table("BY_SUM", &sums.fill(&classes));
        module.table("BY_FLUSH", &classes.flushes());
        if let Some(omaha) = omaha.as_ref().filter(|_| plays_omaha) {
            module.table("OMAHA", &omaha.fill(&classes));
        }
        let numbering = terms::fit(&classes, &order);
        module.item(format!("pub static NUMBERING: Option<Numbering> = {numbering:?};"));
        if name == "standard" {
            module.item(product_table::canonical_map(&classes));
        }
        root.nest(module);
    }

    if let Some(omaha) = omaha {
        root.item(format!("pub const OMAHA_BOARDS: usize = {};", omaha.boards()));
        root.table("OMAHA_OFFSETS", &omaha.offsets);
        root.table("OMAHA_ROWS", &omaha.rows);
        root.bytes("OMAHA_LOWS", &omaha::lows());
    }
    let (by_mask, masks) = badugi::tables();
    root.table("BADUGI_BY_MASK", &by_mask);
    root.table("BADUGI_MASKS", &masks);
    let (by_ranks, shapes) = three_card::tables();
    root.table("THREE_CARD_BY_RANKS", &by_ranks);
    root.bytes("THREE_CARD_SHAPES", shapes.as_flattened());
    root.bytes("KICKERS", kickers::table().as_flattened());
    root.bytes("DRAWS", &rank_sets::draws(order::STANDARD.lowest));
    root.bytes("DRAWS_IN_SHORT_DECK", &rank_sets::draws(order::SHORT_DECK.lowest));
    root.bytes("WILD_STRAIGHTS", &wild::best_straights());
    root.bytes("HIGHEST_RANKS", &wild::highest_ranks());
    if std::env::var_os("CARGO_FEATURE_STD_BASE").is_some() {
        let (numbers, by_number) = rank_sets::numbered();
        root.table("RANK_SET_NUMBERS", &numbers);
        root.table("RANK_SETS", &by_number);
    }
    root.write();

    spellings::module().write();
}
