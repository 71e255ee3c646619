//! Works out every hold'em match-up before the flop, and writes the table that equity links.
//!
//! `cargo run --release --example preflop_table` takes a few seconds.

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/equity/exact/preflop/match_ups.bin");

fn main() -> std::io::Result<()> {
    let table = primehand::equity::work_out_preflop_table();
    std::fs::write(PATH, &table)?;
    println!("wrote {} bytes to {PATH}", table.len());
    Ok(())
}
