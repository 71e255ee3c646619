//! Deals on the machine that builds, so that the tests can ask the same of the target.

#[path = "tests/kernels/seeded.rs"]
mod seeded;

fn main() -> std::io::Result<()> {
    let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets it"));
    std::fs::write(folder.join("seeded.txt"), seeded::transcript(primehand::batch::Kernel::SCALAR))
}
