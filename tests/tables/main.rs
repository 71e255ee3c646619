//! Many tables at once, and one with no allocation, against a brute-force oracle.
//!
//! Expected values written out in these files are model-labelled.

#[allow(dead_code)]
#[path = "../core/oracle.rs"]
mod oracle;
#[allow(dead_code)]
#[path = "../core/support.rs"]
mod support;

mod model;

mod allocation;
mod cases;
mod dealer;
mod errors;
mod every_hand;
mod fairness;
mod money;
mod seeded;
