//! The library's own kernel tests, and proof that seeds mean the same here as on the builder.

#![allow(dead_code, unused_imports, unused_macros, reason = "borrowed files are used in part")]

#[path = "../../host.rs"]
mod host;
mod seeded;

#[path = "../../../../tests/core/batch.rs"]
mod batch;
#[path = "../../../../tests/core/euler_parsers.rs"]
mod euler_parsers;
#[path = "../../../../tests/core/oracle.rs"]
mod oracle;
#[path = "../../../../tests/core/support.rs"]
mod support;
#[path = "../../../../tests/core/text.rs"]
mod text;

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
    let best = primehand::batch::Kernel::best();
    assert_ne!(best, primehand::batch::Kernel::SCALAR);
    host::print(&format!("the kernel under test is {best}"));
}

#[test]
fn seeds_give_what_they_gave_the_builder() {
    let (here, there) = (seeded::deals(), include_str!(concat!(env!("OUT_DIR"), "/seeded.txt")));
    assert_eq!(here.lines().count(), there.lines().count());
    here.lines().zip(there.lines()).for_each(|(here, there)| assert_eq!(here, there));
}
