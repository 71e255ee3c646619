//! Ranges made from other ranges, and from arrays.

use fastrand::Rng;
use primehand::range::Range;
use primehand::{Card, Combo};

use crate::range;

#[test]
fn an_exclamation_mark_leaves_hands_out() {
    assert_eq!(range("15%,!AA").len(), range("15%").len() - 6);
    for (text, left) in [
        ("QQ+,!KK", "AA,QQ"),
        ("QQ+!KK!AA", "QQ"),
        ("[50]QQ+ !KK[/50]", "AA:0.5,QQ:0.5"),
        ("AKs,!AhKh", "AsKs,AdKd,AcKc"),
        ("KK+,!AA,AsAh", "KK,AsAh"),
        ("10%,!5%", "5%-10%"),
    ] {
        assert_eq!(range(text), range(left), "{text}");
    }
}

#[test]
fn union_intersection_and_difference_go_combo_by_combo() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..20 {
        let [a, b] = [(); 2].map(|()| Vec::from_iter((0..1326).map(|_| rng.i32(-5..=10).max(0))));
        let tenths = |weigh: fn(i32, i32) -> i32| {
            let weights = a.iter().zip(&b).map(|(&a, &b)| f64::from(weigh(a, b)) / 10.0);
            Range::from_weights(&Vec::from_iter(weights)).unwrap()
        };
        let (first, second) = (tenths(|a, _| a), tenths(|_, b| b));
        assert_eq!(first.union(&second), tenths(i32::max));
        assert_eq!(first.intersection(&second), Ok(tenths(i32::min)));
        assert_eq!(first.difference(&second), Ok(tenths(|a, b| (a - b).max(0))));
    }
}

#[test]
fn nothing_left_is_an_error() {
    for result in
        [range("AA").intersection(&range("KK")), range("AA:0.5").difference(&range("KK+"))]
    {
        assert!(result.unwrap_err().to_string().starts_with("nothing is left"));
    }
}

#[test]
fn weights_are_in_the_order_of_the_combos_index() {
    let weights = Vec::from_iter((0..1326u16).map(|index| f32::from(index) / 2048.0));
    let range = Range::from_weights(&weights).unwrap();
    for (a, b) in (0..52).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let index = a * (a - 1) / 2 + b;
        let found = [range.weight([Card::ALL[b], Card::ALL[a]]), range.weights()[index]];
        assert_eq!(found, [f64::from(weights[index]); 2]);
    }
}

#[test]
fn bad_weights_are_named() {
    let error = |weights: &[f64]| Range::from_weights(weights).unwrap_err().to_string();
    assert_eq!(error(&[1.0; 169]), "expected 1326 weights, one for each combo, found 169");
    assert!(error(&[0.0; Combo::COUNT]).starts_with("the range is empty"));
    for bad in [f64::NAN, -0.5, 1.5, f64::INFINITY, 1e-300] {
        let mut weights = [1.0; Combo::COUNT];
        weights[1] = bad;
        assert!(error(&weights).starts_with(&format!("\"2h2c:{bad:?}\": a weight is")));
    }
}
