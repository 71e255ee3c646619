//! Who wins, what share, and why.

use crate::support::table;

const SAME: &str = "split: the cards that play are of the same ranks, and suits never break a tie";

/// The game, the board, the hands, the winners and the reason.
#[rustfmt::skip]
const CASES: &[(&str, &str, &str, &[usize], &str)] = &[
    ("holdem", "10c Jh Qd 6h 4d", "9s Kc, 9c As", &[0], "straight beats high card"),
    ("holdem", "Qs Js 9s Kd 6s", "5s Ac, Qd 7s", &[1], "fourth flush card: seven over six"),
    ("holdem", "Qs Js 9s Kd 8s", "5s Ac, Qd 7s", &[1], "fifth flush card: seven over five"),
    ("holdem", "3h 6h Th Jh Ah", "2h 4s, 5c Td", &[0, 1], "split: the board plays"),
    ("holdem", "Kd Kc 9h 9s Ad", "Qs 5c, Jh 4d", &[0, 1], "split: the board plays"),
    ("holdem", "Kd Kc 9h 9s Ad", "Ts 5c, 2c 3c, Jh 4d", &[0, 1, 2], "split: the board plays"),
    ("holdem", "2c 7d 9h", "As Ks, Qs Js, Ad Kd", &[0, 2], SAME),
    ("holdem", "Ad 9c 7h 4s", "2c 3c, Ac Jd, As Qh", &[2], "kicker: queen over jack"),
    ("holdem", "Ad 9c 7h", "2c 3c", &[0], "no other player is in the pot"),
    ("holdem", "", "6c 6d 3c 3d Ah, 7c 7d 2c 2d As", &[1], "higher pair: sevens over sixes"),
    ("holdem", "", "7h 7s 3c 3d 4h, 7c 7d 2c 2d As", &[0], "higher second pair: threes over twos"),
    ("holdem", "8c 8d 8h 2c 3d", "Ks Kd, As Ad", &[1], "higher pair: aces over kings"),
    ("holdem", "8c 9d 2h", "8s 8d, 9s 9c", &[1], "higher three of a kind: nines over eights"),
    ("holdem", "8c 9d 2h", "As 3d, Ks Qc", &[0], "top card: ace over king"),
    ("holdem", "3c 4d 5h", "As 2d, 6s 2c", &[1], "higher straight: six over five"),
    ("holdem back-straight", "", "As2d3c4d5h, 9sTdJcQdKh", &[0], "the back straight beats king high"),
    ("holdem back-straight", "", "As2d3c4d5h, AdTdJcQdKh", &[1], "higher straight: ace over five"),
    ("stud back-straight", "", "As2s3s4s5s, 9dTdJdQdKd", &[0], "the back straight beats king high"),
    ("stud back-straight", "", "As2s3s4s5s, AdTdJdQdKd", &[1], "royal flush beats straight flush"),
    ("short-deck", "", "6s7s8s9sJs, AcAdAhKcKd", &[0], "flush beats full house"),
    ("short-deck", "", "Ad6c7s8h9d, KcKdKhQsJs", &[0], "straight beats three of a kind"),
    ("short-deck trips-beat-straight", "", "AdKcQsJhTd, 6c6d6h7s8s", &[1], "three of a kind beats straight"),
    ("stud", "", "As Kd, Ah Kc 2d", &[1], "kicker: the other hand has none"),
    ("razz", "", "Ac Ad 4h 3s 2c, Kc Kd 4s 3h 2d", &[0], "lower pair: aces under kings"),
    ("razz", "", "As 2s 3s 4s 5s, Ad 2c 3d 4c 6h", &[0], "five low beats six low"),
    ("razz", "", "7s 5s 3s 2s As, 7d 6c 3d 2c Ah", &[0], "better seven low, by its second card: five under six"),
    ("razz", "", "Ks Qs Js Ts 9s, Ad Ac 2d 3c 4h", &[0], "king low beats one pair"),
    ("razz", "", "As 2s, Kd Qd Jd", &[1], "3 cards beat 2"),
    ("deuce-to-seven", "", "Ad 5c 4s 3h 2d, 2c 2h 3d 4d 5d", &[0], "ace low beats one pair"),
    ("deuce-to-seven", "", "Ad 5c 4s 3h 2d, Kc 5d 4d 3d 2c", &[1], "king low beats ace low"),
    ("deuce-to-seven", "", "7s 5s 4s 3s 2s, 6c 5d 4d 3d 2c", &[1], "straight beats flush"),
    ("badugi", "", "Ks Qd Jh Tc, As 2d 3h 4h", &[0], "four cards beat three cards"),
    ("badugi", "", "8s 5d 2h Ac, 8d 4s 3h 2c", &[1], "second card: four under five"),
];

#[test]
fn winners_and_reasons() {
    for &(game, board, hands, winners, reason) in CASES {
        let outcome = table(game, board, hands).settle().unwrap();
        assert_eq!((&outcome.winners[..], &*outcome.reason), (winners, reason), "{game}: {hands}");
    }
}

#[test]
fn high_and_low_choose_their_cards_separately() {
    #[rustfmt::skip]
    let cases = [
        ("omaha-hilo", "Ks 9d 7c Jh Qd", "As Ah 2c 2d, 3c 3d 4h 5h", [1.0, 0.0], "nobody has a low"),
        ("omaha-hilo", "2c 3d 7h Kd Qs", "Ac 4d Kh Ks, As 4h 9c 9d", [0.75, 0.25], SAME),
        ("omaha-hilo", "2h 5s 7d Jc Qh", "Ac 2d Kh Ks, 8c 6d 9h 9s", [0.5, 0.5], "only one hand has one"),
        ("stud-hilo", "", "As2s3s4s5s, 8c7d6h4c3d", [1.0, 0.0], "low: five low beats eight low"),
    ];
    for (game, board, hands, shares, ending) in cases {
        let outcome = table(game, board, hands).settle().unwrap();
        assert_eq!(
            Vec::from_iter(outcome.players.iter().map(|seat| seat.share)),
            shares,
            "{hands}"
        );
        assert!(outcome.reason.ends_with(ending), "{hands}: {}", outcome.reason);
    }
}

#[test]
fn a_folded_hand_cannot_win_and_need_not_be_shown() {
    let outcome =
        table("holdem", "2c 7d 9h", "As Ad, , Ks Kd, Qs Qd").folded([0, 1]).settle().unwrap();
    assert_eq!((outcome.winners, &*outcome.reason), (vec![2], "higher pair: kings over queens"));
    let seats = outcome.players.iter().map(|seat| (seat.folded, seat.evaluation.is_some()));
    assert_eq!(Vec::from_iter(seats), [(true, true), (true, false), (false, true), (false, true)]);
}
