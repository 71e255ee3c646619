//! Files that cannot be scored: the line, the column and the cause.

use std::io::{self, Read};

use fastrand::Rng;
use primehand::euler::{ReadError, Scorer, score, score_reader};

use crate::support::kernels;
use crate::text::{Broken, deals, encodings, trickle};

const DEAL: &str = "5H 5C 6S 7S KD 2C 3S 8S 8D TD";

#[track_caller]
fn assert_error(file: &[u8], line: usize, column: usize, cause: &str) {
    let error = score(file).expect_err(cause);
    assert_eq!((error.line(), error.column()), (line as u64, column), "{error}");
    let start = format!("line {line}, column {column}: {cause}");
    assert!(error.to_string().starts_with(&start), "{error}");
    for kernel in kernels() {
        assert_eq!(Scorer::new().kernel(kernel).score(file).as_ref(), Err(&error), "{kernel}");
    }
    assert_eq!(score_reader(trickle(file, 999)).unwrap_err().to_string(), error.to_string());
}

#[test]
fn a_bad_deal_is_an_error_on_the_first_line_or_any_other() {
    let (good, _) = deals(&mut Rng::with_seed(1), 200);
    for (bad, column, cause) in [
        ("5H 5C 6S", 9, "expected 10 cards, found 3"),
        ("5H 5C 6S 7S KD 2C 3S 8S 8D", 27, "expected 10 cards, found 9"),
        ("5H 5C 6S 7S KD 2C 3S 8S 8D TD AS KS", 31, "expected 10 cards, found 12"),
        ("5H 5C 6S 7S KD 2C 3S 8S 8D TX", 28, "\"TX\" is not a card"),
        ("XH 5C 6S 7S KD 2C 3S 8S 8D TD", 1, "\"XH\" is not a card"),
        ("XH5C6S7SKD2C3S8S8DTD", 1, "\"XH5C6S7SKD2C3S8S8DTD\" is not a card"),
        ("H5 C5 S6 S7 DK C2 S3 S8 D8 D1", 28, "\"D1\" is not a card: did you mean Ad?"),
        ("HXC5S6S7DKC2S3S8D8DT", 1, "\"HXC5S6S7DKC2S3S8D8DT\" is not a card"),
        ("5♥ 5♣ 🂡 1S KD 2C 3S 8S 8D TD", 9, "\"1S\" is not a card: did you mean As?"),
        ("5H 5C 6S 7S KD 2C 3S 8S 8D TD wins", 31, "\"wins\" is not a card"),
        ("5H 5C 6S 5H KD 2C 3S 8S 8D TD", 10, "5h appears twice (first at column 1)"),
        ("5H 5C 6S 7S KD 5H 3S 8S 8D 8S", 28, "8s appears twice (first at column 22)"),
        ("5H 5C 6S 7S KD 2C 3S 6S 8D TD", 22, "6s is in both hands (first at column 7)"),
    ] {
        for before in [0, 1, 31, 32, 128, 200] {
            for end in ["\n", "\r\n", "\r"] {
                let text = format!("{}{bad}\n{good}", &good[..30 * before]).replace('\n', end);
                encodings(&text)
                    .iter()
                    .for_each(|file| assert_error(file, before + 1, column, cause));
            }
        }
    }
}

#[test]
fn a_title_stands_only_above_the_first_deal() {
    assert_error(format!("{DEAL}\nThe end\n").as_bytes(), 2, 3, "\"The\" is not a card");
    assert_error(format!("{DEAL}\nAS\n").as_bytes(), 2, 3, "expected 10 cards, found 1");
}

#[test]
fn a_file_with_no_deal() {
    for (text, line) in [("", 1), ("\n\n", 2), ("# nothing", 1), ("Deals\n,,,\n", 2)] {
        for file in encodings(text) {
            assert_error(&file, line, 1, "the file ends with no deal");
        }
    }
}

#[test]
fn multi_deck_allows_a_card_in_both_hands_but_not_twice_in_one() {
    let score =
        |line: &str, multi_deck| Scorer::new().multi_deck(multi_deck).score(line.as_bytes());
    let (shared, twice) = (DEAL.replace("2C", "5H"), DEAL.replace("2C", "3S"));
    assert_eq!(score(&shared, false).unwrap_err().shared_card(), "5H".parse().ok());
    assert_eq!(score(&shared, true).unwrap().player2, 1);
    assert_eq!(score(&twice, true).unwrap_err().shared_card(), None);
}

#[test]
fn a_line_may_have_64_kib_and_no_more() {
    for end in ["\n", "\r\n", "\r", ""] {
        let file = |len: usize| format!("{DEAL}\n{DEAL}{}{end}", " ".repeat(len - DEAL.len()));
        assert_eq!(score(file(65_536).as_bytes()).unwrap().deals(), 2);
        assert_eq!(score_reader(trickle(file(65_536).as_bytes(), 9999)).unwrap().deals(), 2);
        assert_error(file(65_537).as_bytes(), 2, 1, "the line is longer than 64 KiB");
    }
}

#[test]
fn an_endless_line_is_refused_at_once() {
    for byte in [0, b' ', b'#', b'A', 0xff] {
        let mut endless = io::repeat(byte).take(u64::MAX);
        let error = score_reader(&mut endless).unwrap_err();
        assert_eq!(error.to_string(), "line 1, column 1: the line is longer than 64 KiB");
        assert!(u64::MAX - endless.limit() < 1 << 20);
    }
}

#[test]
fn a_failing_reader_gives_no_partial_count() {
    let result = score_reader(format!("{DEAL}\n").as_bytes().chain(Broken));
    assert!(matches!(result, Err(ReadError::Io(_))), "{result:?}");
}
