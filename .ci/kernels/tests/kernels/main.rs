//! The library's own kernel tests, and proof that seeds mean the same here as on the builder.

#![allow(dead_code, unused_imports, unused_macros, reason = "borrowed files are used in part")]

#[path = "../../host.rs"]
mod host;
mod seeded;

#[path = "../../../../tests/core"]
mod borrowed {
    mod batch;
    mod euler_parsers;
    pub mod oracle;
    pub mod support;
    pub mod text;
}
use borrowed::{oracle, support, text};
use primehand::batch::Kernel;

/// The back ends are private, so their test of the contract needs a copy of them.
#[path = "../../../../src/eval"]
mod eval {
    pub mod batch {
        mod kernel;
        pub mod vector;
    }
}

#[test]
fn the_best_kernel_is_a_vector_one() {
    let best = Kernel::best();
    assert_ne!(best, Kernel::SCALAR);
    host::print(&format!("the kernel under test is {best}"));
}

#[test]
fn seeds_give_what_they_gave_the_builder() {
    let there = include_str!(concat!(env!("OUT_DIR"), "/seeded.txt"));
    for kernel in Kernel::available() {
        let here = seeded::transcript(kernel);
        assert_eq!(here.lines().count(), there.lines().count());
        here.lines()
            .zip(there.lines())
            .for_each(|(here, there)| assert_eq!(here, there, "{kernel}"));
    }
}
