//! The WebAssembly module inside the npm package. Its callers are the TypeScript in `../ts`, which
//! checks types and sizes, cuts long arrays into chunks, and frees every object that is made here.
//!
//! Questions and their answers pass as JSON. Arrays pass as they are.

#![forbid(unsafe_code)]

mod all_ins;
mod cards;
mod dealer;
mod equity;
mod euler;
mod fault;
mod hands;
mod indexer;
mod json;
mod names;
mod omaha_ranges;
mod payouts;
mod ranges;
mod river;
mod tables;
mod usual;
mod wild;
