//! Ranges as charts and solvers save them.

use std::io::{self, ErrorKind, Read};

use primehand::range::{Range, read_text};

use crate::bytes::{Broken, encodings, trickle};
use crate::range;

#[test]
fn charts_and_solvers() {
    for (text, combos, weight) in [
        ("55+ Kx+", 428, 428.0),
        ("Kxs+", 92, 92.0),
        ("KXo+", 276, 276.0),
        ("Ax+", 192, 192.0),
        ("2x+", 1248, 1248.0),
        ("#Range0#JJ+,AQs:0.5", 28, 26.0),
        ("#Type#NoLimit\n#Range1#JJ+,AQs:0.5\n#Board#Qs Jh 2h", 28, 26.0),
        ("set_range_oop JJ+,AQs:0.5", 28, 26.0),
        ("# set_range_oop AA\nset_range_ip JJ+,AQs:0.5", 28, 26.0),
        ("# early seat\nQQ+,AJs:0.5", 22, 20.0),
        ("QQ+# not JJ\rAJs:0.5 # or ATs", 22, 20.0),
        ("KK+, 0.3(AQs)", 16, 13.2),
        (".5(AQs, AJs), 1(AA)", 14, 10.0),
    ] {
        let range = range(text);
        assert_eq!(range.len(), combos, "{text}");
        assert!((range.weights().iter().sum::<f64>() - weight).abs() < 1e-9, "{text}");
    }
    assert_eq!(range("Qx+"), range("QX,KX,AX"));
}

#[test]
fn a_first_percentage_may_be_a_charts_size() {
    for text in ["7.1%, 22+ AJs+ KQs", "7.09% {22+,AJs+,KQs}", "# push\n7.1%\n22+ AJs+ KQs"] {
        let found = range(text);
        assert_eq!((found.len(), &found), (94, &range("22+ AJs+ KQs")));
        assert!(matches!(found.notes(), [note] if note.contains("is read as the size")), "{text}");
    }
    for (percent, rest, notes) in [
        ("1.2%", "AK", 1),
        ("1.2%", "{AKs AKo}", 1),
        ("7%", "22+ AJs+ KQs", 1),
        ("7.2%", "22+ AJs+ KQs", 0),
        ("7.10%", "22+ AJs+ KQs", 0),
    ] {
        let found = range(&format!("{percent},{rest}"));
        assert_eq!(found, range(percent).union(&range(rest)));
        assert_eq!(found.notes().len(), notes, "{percent},{rest}");
    }
    assert_eq!(range("22+ AJs+ KQs 7.1%").len(), 130);
}

#[test]
fn errors_mark_their_token() {
    for (text, line, column, length, words) in [
        ("set_pot 5\nset_range_ip AA\r\n set_range_oop KK", 3, 2, 13, "line 2 and line 3"),
        ("#Type#NoLimit\r#Range0#AA\r#Range1#KK", 3, 1, 8, "line 2 and line 3"),
        ("# é\nA♥K♥ 2(AA)", 2, 6, 2, "a weight is a number"),
        ("0.3(AA", 1, 1, 4, "never closed"),
        ("AA,#N/A,KK", 1, 4, 4, "not a hand"),
        ("XX+", 1, 1, 3, "not a hand"),
        ("!AA,15%", 1, 1, 3, "leaves hands out of those before it"),
        ("15%,! AA", 1, 5, 1, "leaves hands out of those before it"),
        ("15%,!AA:0.5", 1, 5, 7, "take no weight"),
        (&"Z".repeat(99), 1, 1, 99, "not a hand"),
    ] {
        let error = text.parse::<Range>().expect_err(text);
        assert_eq!(
            [error.line(), error.column(), error.length()],
            [line, column, length].map(Some)
        );
        assert!(error.to_string().contains(words), "{error}");
    }
    assert_eq!("# nothing".parse::<Range>().unwrap_err().column(), None);
}

#[test]
fn a_file_in_any_encoding() {
    let text = "# früh\r\nQQ+,\u{a0}AJs:0.5\r\n";
    let latin_1 = text.chars().map(|character| character as u8).collect();
    for file in encodings(text).into_iter().chain([latin_1]) {
        assert_eq!(read_text(trickle(&file, 3)).unwrap(), text);
    }
    assert_eq!(read_text(b"AA".chain(Broken)).unwrap_err().to_string(), "the disk is gone");
}

#[test]
fn a_file_may_hold_a_megabyte_and_no_more() {
    let text = "AKs,".repeat(250_000);
    for file in encodings(&text) {
        assert_eq!(read_text(&file[..]).unwrap().len(), 1_000_000);
    }
    for file in encodings(&(text + " ")) {
        assert_eq!(read_text(&file[..]).unwrap_err().kind(), ErrorKind::InvalidData);
    }
    for byte in [0, b'A', 0xff] {
        let error = read_text(io::repeat(byte)).unwrap_err();
        assert_eq!(error.to_string(), "the range is longer than 1 MB");
    }
}
