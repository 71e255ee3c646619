//! Each kernel at the edges of its vectors and chunks.

use fastrand::Rng;
use primehand::batch::Kernel;
use primehand::{Card, EvalError, HandRank, Suit, evaluate};

use crate::support::{assert_agree, hand, kernels};

/// Every length up to a few vectors, and those around one, two and four chunks of 256 hands.
fn lengths() -> impl Iterator<Item = usize> {
    (0..=330).chain(470..=580).chain(990..=1060)
}

fn ranks<const N: usize>(hands: &[[Card; N]]) -> Vec<HandRank> {
    hands.iter().map(|cards| evaluate(cards).unwrap()).collect()
}

/// Runs a batch on each length at each offset, and checks that it writes nowhere else.
fn slide<I: std::fmt::Debug, T: Copy + std::fmt::Debug + PartialEq>(
    inputs: &[I],
    expected: &[T],
    blank: T,
    run: impl Fn(Kernel, &[I], &mut [T]),
) {
    for kernel in kernels() {
        for span in lengths().flat_map(|len| (0..=32).map(move |start| start..start + len)) {
            let (mut found, mut wanted) = (vec![blank; inputs.len()], vec![blank; inputs.len()]);
            run(kernel, &inputs[span.clone()], &mut found[span.clone()]);
            wanted[span.clone()].copy_from_slice(&expected[span.clone()]);
            assert_agree(format_args!("{kernel} on {span:?}"), inputs, &found, &wanted);
        }
    }
}

/// A batch rich in flushes, and one with nothing else.
fn batches<const N: usize>() -> [Vec<[Card; N]>; 2] {
    let mut rng = Rng::with_seed(N as u64);
    let is_flush = |cards: &[Card; N]| {
        Suit::ALL.iter().any(|&suit| cards.iter().filter(|card| card.suit() == suit).count() >= 5)
    };
    let mut hands = std::iter::repeat_with(|| hand(&mut rng));
    [hands.by_ref().take(1100).collect(), hands.filter(is_flush).take(1100).collect()]
}

#[test]
fn hands_at_every_length_and_offset() {
    for hands in batches() {
        slide(&hands, &ranks(&hands), HandRank::MIN, Kernel::eval5);
    }
    for hands in batches() {
        slide(&hands, &ranks(&hands), HandRank::MIN, Kernel::eval7);
    }
}

#[test]
fn indices_at_every_length_and_offset() {
    fn check<const N: usize>() {
        for hands in batches::<N>() {
            let rows: Vec<_> = hands.iter().map(|cards| cards.map(Card::index)).collect();
            let strengths: Vec<_> = ranks(&hands).iter().map(|rank| rank.strength()).collect();
            slide(&rows, &strengths, 0, |kernel, rows, out| {
                kernel.eval_indices(rows, out).unwrap()
            });
        }
    }
    check::<5>();
    check::<6>();
    check::<7>();
}

/// All the hole cards for a board, both ways round and shuffled, and their ranks.
fn holes(rng: &mut Rng, board: [Card; 5]) -> (Vec<[Card; 2]>, Vec<HandRank>) {
    let rest = || Card::ALL.into_iter().filter(|card| !board.contains(card));
    let mut holes: Vec<_> = rest().flat_map(|a| rest().map(move |b| [a, b])).collect();
    holes.retain(|[a, b]| a != b);
    rng.shuffle(&mut holes);
    let [c, d, e, f, g] = board;
    let ranks = holes.iter().map(|&[a, b]| evaluate(&[a, b, c, d, e, f, g]).unwrap()).collect();
    (holes, ranks)
}

#[test]
fn all_holes_on_many_boards() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..5000 {
        let board = hand(&mut rng);
        let (holes, ranks) = holes(&mut rng, board);
        for kernel in kernels() {
            let mut found = vec![HandRank::MIN; holes.len()];
            kernel.eval_on_board(&board, &holes, &mut found);
            assert_agree(format_args!("{kernel} on {board:?}"), &holes, &found, &ranks);
        }
    }
}

#[test]
fn holes_at_every_length_and_offset() {
    for board in ["2c 7d 9h Js Jc", "Ah 2h 4h Kd Ks", "5s 6s 7s 9s Ks"] {
        let board = primehand::parse_hand(board).unwrap();
        let (holes, ranks) = holes(&mut Rng::with_seed(2), board);
        slide(&holes, &ranks, HandRank::MIN, |kernel, holes, found| {
            kernel.eval_on_board(&board, holes, found);
        });
    }
}

#[test]
fn the_first_bad_row_is_named_wherever_it_lies() {
    fn check<const N: usize>(kernel: Kernel) {
        let (mut rng, [hands, _]) = (Rng::with_seed(3), batches::<N>());
        let good: Vec<_> = hands.iter().map(|cards| cards.map(Card::index)).collect();
        let strengths: Vec<_> = ranks(&hands).iter().map(|rank| rank.strength()).collect();
        let faults = || (0..N).flat_map(|second| (0..=second).map(move |first| (first, second)));
        for (row, (first, second)) in
            (0..good.len()).flat_map(|row| faults().map(move |at| (row, at)))
        {
            let (mut rows, mut found) = (good.clone(), vec![0; good.len()]);
            let too_high = [52, 128, 255, rng.u8(52..)][rng.usize(..4)];
            rows[row][second] = if first == second { too_high } else { rows[row][first] };
            if let [.., later] = &mut rows[row + 1..] {
                *later = [0; N];
            }

            let error = kernel.eval_indices(&rows, &mut found).unwrap_err();
            let named = match error.cause {
                EvalError::BadIndex { index, position, .. } => (index, position, position),
                EvalError::Repeated { card, first, second, .. } => (card.index(), first, second),
                other => panic!("{other}"),
            };
            assert_eq!((error.row, named), (row, (rows[row][second], first, second)), "{kernel}");
            assert_eq!(found[..row], strengths[..row], "{kernel}");
        }
    }
    for kernel in kernels() {
        check::<5>(kernel);
        check::<6>(kernel);
        check::<7>(kernel);
    }
}

#[test]
#[cfg(panic = "unwind")]
fn slices_of_unequal_length_panic() {
    use primehand::batch;
    use std::panic::catch_unwind;

    const ANY: Card = Card::ALL[0];
    let calls: [fn(usize, usize); 4] = [
        |hands, room| batch::eval5(&vec![[ANY; 5]; hands], &mut vec![HandRank::MIN; room]),
        |hands, room| batch::eval7(&vec![[ANY; 7]; hands], &mut vec![HandRank::MIN; room]),
        |hands, room| {
            batch::eval_on_board(&[ANY; 5], &vec![[ANY; 2]; hands], &mut vec![HandRank::MIN; room])
        },
        |hands, room| drop(batch::eval_indices(&vec![[0; 5]; hands], &mut vec![0; room])),
    ];
    for call in calls {
        for (hands, room) in [(0, 1), (1, 0), (64, 63), (64, 65)] {
            let message = catch_unwind(|| call(hands, room)).unwrap_err().downcast::<String>();
            assert_eq!(
                *message.unwrap(),
                format!("there are {hands} hands, but room for {room} ranks")
            );
        }
    }
}

#[test]
fn kernels_are_chosen_by_name() {
    assert_eq!(kernels().first(), Some(&Kernel::SCALAR));
    assert_eq!(kernels().last(), Some(&Kernel::best()));
    for kernel in kernels() {
        assert_eq!(kernel.to_string().to_uppercase().parse(), Ok(kernel));
    }
    assert!("".parse::<Kernel>().is_err());
}
