//! Files as people save them give the same count as the clean one.

use fastrand::Rng;
use primehand::euler::{Deal, Scorer, Tally, score, score_reader};

use crate::support::{cards, kernels};
use crate::text::{deals, encodings, trickle};

type Form = (&'static str, fn(&str) -> String);

fn each_line(file: &str, change: fn(&str) -> String) -> String {
    file.lines().map(|line| change(line) + "\n").collect()
}

const FORMS: &[Form] = &[
    ("clean", |file| file.into()),
    ("no final newline", |file| file.trim_end().into()),
    ("lower case", |file| file.to_lowercase()),
    ("mixed case", |file| file.replace('S', "s").replace('K', "k")),
    ("10 for T", |file| file.replace('T', "10")),
    ("0 for T", |file| file.replace('T', "0")),
    ("suit first", |file| {
        each_line(file, |line| {
            line.split(' ').flat_map(|card| [&card[1..], &card[..1], " "]).collect()
        })
    }),
    ("suit symbols", |file| file.replace('S', "♠").replace('H', "❤\u{fe0f}").replace('D', "♢")),
    ("code points", |file| file.replace("AS", "🂡")),
    ("no-break spaces", |file| file.replace(' ', "\u{a0}")),
    ("tabs", |file| file.replace(' ', "\t")),
    ("commas", |file| file.replace(' ', ",")),
    ("semicolons", |file| file.replace(' ', "; ")),
    ("run together", |file| file.replace(' ', "")),
    ("a bar", |file| each_line(file, |line| format!("{}|{}", &line[..14], &line[15..]))),
    ("quoted cards", |file| each_line(file, |line| format!("\"{}\"", line.replace(' ', "\",\"")))),
    ("lists", |file| each_line(file, |line| format!("['{}'],", line.replace(' ', "', '")))),
    ("indented", |file| each_line(file, |line| format!("  {line}"))),
    ("trailing separators", |file| file.replace('\n', ", ;\n")),
    ("blank rows", |file| format!("\n \n{}", file.replace("S\n", "S\n\n,,,\n"))),
    ("whole-line comments", |file| format!("# AS KS QS\n{}", file.replace("S\n", "S\n #é\n"))),
    ("trailing comments", |file| file.replace("S\n", "S # AS wins\n").replace("D\n", "D#\n")),
    ("a title", |file| format!("Poker hands, as dealt on the 5th\n\n{file}")),
    ("a header", |file| format!("c1,c2,c3,c4,c5,c6,c7,c8,c9,c10\n{file}")),
    ("a header from 2", |file| format!("C2,C3,C4,C5,C6,C7,C8,C9,C10,C11\n{file}")),
    ("a header of suits", |file| format!("S1,C1,S2,C2,S3,C3,S4,C4,S5,C5,CLASS\n{file}")),
    ("a header for each hand", |file| format!("c1,c2,c3,c4,c5,c1,c2,c3,c4,c5\n{file}")),
    ("a header of words", |file| format!("hand2card3,hand2card4,datasets\n{file}")),
    ("a title with cards in its words", |file| format!("dataset: the last 1000 paths\n{file}")),
    ("mixed line ends", |file| file.replace("S\n", "S\r\n").replace("D\n", "D\r")),
];

#[test]
fn every_form_with_every_line_end_in_every_encoding() {
    let (clean, tally) = deals(&mut Rng::with_seed(1), 300);
    assert!(tally.player1 > 0 && tally.player2 > 0 && tally.ties > 0);
    for (name, form) in FORMS {
        for end in ["\n", "\r\n", "\r"] {
            for (encoding, file) in encodings(&form(&clean).replace('\n', end)).iter().enumerate() {
                let case = format!("{name}, {end:?}, encoding {encoding}");
                for kernel in kernels() {
                    assert_eq!(
                        Scorer::new().kernel(kernel).score(file),
                        Ok(tally),
                        "{case}, {kernel}"
                    );
                }
                for most in [1, 7, 100, 5000] {
                    assert_eq!(
                        score_reader(trickle(file, most)).ok(),
                        Some(tally),
                        "{case}, by {most}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_no_break_space_may_be_latin_1() {
    let (clean, tally) = deals(&mut Rng::with_seed(2), 50);
    let file: Vec<u8> = clean.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect();
    assert_eq!(score(&file), Ok(tally));
}

#[test]
fn a_stream_may_be_much_longer_than_the_buffer() {
    let (clean, tally) = deals(&mut Rng::with_seed(3), 40_000);
    for file in ["\n", "\r\n"].iter().flat_map(|end| encodings(&clean.replace('\n', end))) {
        assert_eq!(score_reader(&file[..]).ok(), Some(tally));
        assert_eq!(score_reader(trickle(&file, 100_000)).ok(), Some(tally));
    }
}

#[test]
fn watchers_are_told_of_titles_and_deals_by_line() {
    let file = b"Deals\n\nAS KS\n5H 5C 6S 7S KD 2C 3S 8S 8D TD\n# none\n5D8C9SJSAC 2C5C7D8SQH";
    let (mut titles, mut deals) = (Vec::new(), Vec::new());
    let tally = Scorer::new()
        .on_title(&mut |line| titles.push(line))
        .on_deal(&mut |deal: &Deal| deals.push((deal.line, deal.hands[1].to_vec())))
        .score(file);
    assert_eq!(tally, Ok(Tally { player1: 1, player2: 1, ties: 0 }));
    assert_eq!(titles, [1, 3]);
    assert_eq!(deals, [(4, cards("2C3S8S8DTD")), (6, cards("2C5C7D8SQH"))]);
}
