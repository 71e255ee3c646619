//! Runs the commands in the README and the manual, and follows their links. Their Rust examples are
//! doctests.

use std::path::{Path, PathBuf};
use std::process::Command;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn read(path: &Path) -> String {
    std::fs::read_to_string(root().join(path)).unwrap().replace("\r\n", "\n")
}

fn pages() -> Vec<PathBuf> {
    let docs = root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().unwrap() == "md")
        .chain([root().join("README.md")])
        .collect()
}

fn primehand(arguments: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_primehand"));
    let output = command.args(arguments.split_whitespace()).current_dir(root()).output().unwrap();
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn commands_print_what_the_pages_show() {
    let mut commands = 0;
    for page in pages() {
        for block in read(&page).split("```console\n").skip(1) {
            for example in block.split("```").next().unwrap().split("$ primehand ").skip(1) {
                let (arguments, shown) = example.split_once('\n').unwrap();
                assert_eq!(
                    primehand(arguments).trim_end(),
                    shown.trim_end(),
                    "{page:?}: {arguments}"
                );
                commands += 1;
            }
        }
    }
    assert!(commands >= 10);
}

#[test]
fn the_first_screen_is_true() {
    let readme = read(Path::new("README.md"));
    let between =
        |start: &str, end: char| readme.split(start).nth(1).unwrap().split(end).next().unwrap();
    let (arguments, comment) = between("cargo run --release -- ", '\n').split_once('#').unwrap();
    assert_eq!(primehand(arguments).trim(), comment.rsplit(' ').next().unwrap());
    assert_eq!(
        primehand(between("comes from `primehand ", '`')),
        read(Path::new("examples/deals.txt"))
    );
}

#[test]
fn links_lead_somewhere() {
    for page in pages() {
        for link in read(&page).split("](").skip(1).filter(|link| !link.starts_with("https:")) {
            let target = link.split([')', '#']).next().unwrap();
            // The packaged crate leaves out the bindings and the peers.
            let is_packaged = !target.contains("bindings") && !target.contains("peers");
            assert!(!is_packaged || page.with_file_name(target).exists(), "{page:?}: {target}");
        }
    }
}
