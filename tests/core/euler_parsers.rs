//! Each kernel's fast parser and the tolerant reader agree on every input.

use fastrand::Rng;
use primehand::euler::{ScoreError, Scorer, Tally};
use rayon::prelude::*;

use crate::support::kernels;
use crate::text::{deals, encodings, mutate, trickle};

/// Checks the kernels against the tolerant reader, and gives the result that they share.
fn agreed(file: &[u8], multi_deck: bool) -> Result<Tally, ScoreError> {
    let scorer = || Scorer::new().multi_deck(multi_deck);
    let tolerant = Scorer::new().multi_deck(multi_deck).on_deal(&mut |_| ()).score(file);
    for kernel in kernels() {
        assert_eq!(
            scorer().kernel(kernel).score(file),
            tolerant,
            "{kernel}: {}",
            file.escape_ascii()
        );
    }
    tolerant
}

#[test]
fn on_clean_files_of_every_length() {
    let mut rng = Rng::with_seed(1);
    for count in 1..=300 {
        let (file, tally) = deals(&mut rng, count);
        for file in [file.replace('\n', "\r\n"), file.to_lowercase(), file] {
            assert_eq!(agreed(file.as_bytes(), false), Ok(tally));
            assert_eq!(agreed(file.trim_end().as_bytes(), true), Ok(tally));
        }
    }
}

#[test]
fn on_a_file_cut_at_every_byte() {
    let (file, _) = deals(&mut Rng::with_seed(2), 70);
    for file in [file.replace('\n', "\r\n"), file] {
        for cut in (0..file.len()).map(|len| &file[..len]) {
            let is_whole = cut.lines().last().is_some_and(|line| line.len() >= 29);
            assert_eq!(agreed(cut.as_bytes(), false).is_ok(), is_whole, "{cut}");
        }
    }
}

/// Forty lines put the changed one in every lane of a vector, and in a last, partial vector.
#[test]
fn on_every_substitution_of_one_byte() {
    let (file, _) = deals(&mut Rng::with_seed(3), 40);
    for file in [file.replace('\n', "\r\n"), file] {
        (0..file.len()).into_par_iter().for_each(|at| {
            let mut changed = file.clone().into_bytes();
            let good = (0..=u8::MAX).filter(|&byte| {
                changed[at] = byte;
                agreed(&changed, at % 7 == 0).is_ok()
            });
            assert!((1..32).contains(&good.count()), "byte {at}");
        });
    }
}

#[test]
fn on_a_card_repeated_at_every_two_places_of_every_line() {
    let (file, _) = deals(&mut Rng::with_seed(4), 70);
    for line in 0..70 {
        for (from, to) in (0..100).map(|both| (both / 10, both % 10)).filter(|(a, b)| a != b) {
            let (mut changed, start) = (file.clone().into_bytes(), 30 * line);
            changed.copy_within(start + 3 * from..start + 3 * from + 2, start + 3 * to);
            changed[start + 3 * to + 1] ^= if line % 3 == 0 { b'a' ^ b'A' } else { 0 };
            assert_eq!(agreed(&changed, false).unwrap_err().line(), line as u64 + 1);
            assert_eq!(agreed(&changed, true).is_ok(), from / 5 != to / 5);
        }
    }
}

#[test]
fn on_mutated_files_in_memory_and_streamed() {
    let is_scored = |&seed: &u64| {
        let mut rng = Rng::with_seed(seed);
        let count = rng.usize(..150);
        let text = deals(&mut rng, count).0.replace('\n', ["\n", "\r\n"][rng.usize(..2)]);
        let mut file =
            encodings(&text).swap_remove(if rng.u8(..4) == 0 { rng.usize(..6) } else { 0 });
        mutate(&mut rng, &mut file);

        let multi_deck = rng.bool();
        let whole = agreed(&file, multi_deck).map_err(|error| error.to_string());
        let streamed =
            Scorer::new().multi_deck(multi_deck).score_reader(trickle(&file, 1 << rng.u8(..12)));
        assert_eq!(streamed.map_err(|error| error.to_string()), whole, "seed {seed}");
        whole.is_ok()
    };
    let scored = (0..20_000).into_par_iter().filter(is_scored).count();
    assert!((5000..15_000).contains(&scored), "good and bad files should both be common: {scored}");
}

#[test]
fn on_noise() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..20_000 {
        let file: Vec<u8> = (0..rng.usize(..200)).map(|_| rng.u8(..)).collect();
        let message = agreed(&file, false).unwrap_err().to_string();
        assert!(!message.contains(char::is_control), "{message:?}");
    }
}
