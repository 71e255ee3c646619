//! Printing ranges.

use crate::range;
use fastrand::Rng;
use primehand::range::{Range, StartingHand};

#[test]
fn ranges_print_in_their_shortest_form() {
    for (text, shortest) in [
        ("AA,KK,QQ", "QQ+"),
        ("22,33,44", "44-"),
        ("77,88,99", "99-77"),
        ("22-AA", "22+"),
        ("AKs,AKo", "AK"),
        ("AXs", "A2s+"),
        ("A2s,A3s,A4s", "A4s-A2s"),
        ("T9s+", "T9s"),
        ("T9s,98s,87s", "T9s-87s"),
        ("AKs,KQs,QJs,JTs,T9s", "AKs-T9s"),
        ("AsKs,AhKh,AdKd,AcKc", "AKs"),
        ("KhAh", "AhKh"),
        ("KK@50,AA,QQ:0.50", "AA,KK-QQ:0.5"),
        ("100%", "random"),
    ] {
        assert_eq!(range(text).to_string(), shortest);
    }
}

#[test]
fn what_is_printed_reads_back_and_names_each_combo_once() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let weights = &[1.0, 0.5, rng.f64(), 1e-20][..rng.usize(1..=4)];
        let (density, raggedness) = (0.1 + rng.f64(), rng.choice([0.0, 0.0, 0.02, 0.5]).unwrap());
        let mut combos = Vec::new();
        for hand in StartingHand::all() {
            let weight = if rng.f64() < density { *rng.choice(weights).unwrap() } else { 0.0 };
            combos
                .extend(hand.combos().filter(|_| rng.f64() >= raggedness).map(|two| (two, weight)));
        }
        let original = Range::from_combos(combos).unwrap();
        let text = original.to_string();
        let read = range(&text);
        assert_eq!(read, original, "{text}");
        // A form such as T9s+, which tools read differently, would get a note.
        assert_eq!(read.notes(), [""; 0], "{text}");
        assert_eq!(text.split(',').map(|token| range(token).len()).sum::<usize>(), original.len());
    }
}
