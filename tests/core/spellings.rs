//! Cards as people write them.

use fastrand::Rng;
use primehand::{Card, CardSet, parse_cards, parse_hand};

use crate::support::{cards, written};

#[test]
fn every_card_in_every_spelling() {
    let symbols = ["♣♧", "♦♢", "♥♡❤", "♠♤"];
    for card in Card::ALL {
        let (letter, suit) = (card.rank().to_string(), card.suit().to_string());
        let mut spellings = Vec::new();
        for rank in [letter.to_lowercase(), letter.replace('T', "10"), letter] {
            for suit in [suit.to_uppercase(), suit.clone()] {
                spellings.extend([format!("{rank}{suit}"), format!("{suit}{rank}")]);
                spellings.push(format!("{}{suit}", rank.replace("10", "0")));
            }
            for symbol in symbols[card.suit() as usize].chars() {
                for style in ["", "\u{fe0e}", "\u{fe0f}"] {
                    spellings.extend([
                        format!("{rank}{symbol}{style}"),
                        format!("{symbol}{style}{rank}"),
                    ]);
                }
            }
        }
        for spelling in spellings {
            assert_eq!(spelling.parse(), Ok(card), "{spelling}");
            assert_eq!(cards(&spelling.repeat(2)), [card; 2], "{spelling}");
        }
    }
}

#[test]
fn the_playing_card_code_points() {
    let block = ('\u{1f0a0}'..='\u{1f0ff}').filter_map(|symbol| symbol.to_string().parse().ok());
    let named =
        "shdc".chars().flat_map(|suit| "A23456789TJQK".chars().flat_map(move |rank| [rank, suit]));
    assert_eq!(block.collect::<Vec<Card>>(), cards(&named.collect::<String>()));
    assert_eq!(written(&cards("🂡🂫🂭\u{fe0f}🃞")), "As Js Qs Kc");
}

#[test]
fn cards_run_together_or_apart() {
    for text in [
        "Th9h",
        "10h9h",
        "TH 9H",
        "Th,9h",
        "Th; 9h",
        "Th|9h",
        " Th\t9h\n",
        "Th\u{a0}9h",
        "[Th 9h]",
        "['Th', '9h']",
        "(\"Th\", \"9h\")",
        "{Th}{9h}",
        "“Th” ‘9h’",
        "10♥9♥",
        "♥10♥9",
        "♥T 9♥",
    ] {
        assert_eq!(written(&cards(text)), "Th 9h", "{text}");
    }
}

#[test]
fn an_error_quotes_the_token_and_suggests_the_fix() {
    const FORM: &str = "write a rank (2-9, T, J, Q, K, A), then a suit (c, d, h, s)";
    const ORDER: &str = "cards run together are all rank first or all suit first";
    const SUIT: &str = "a rank needs a suit after it: c, d, h or s";
    for (text, column, token, hint) in [
        ("H1", 1, r#""H1""#, "did you mean Ah?"),
        ("Ks s13", 4, r#""s13""#, "did you mean Ks?"),
        ("AsHK", 3, r#""AsHK""#, ORDER),
        ("HKSAh2x", 5, r#""HKSAh2x""#, FORM),
        ("flop", 1, r#""flop""#, FORM),
        ("hands", 1, r#""hands""#, FORM),
        ("1s", 1, r#""1s""#, "did you mean As?"),
        ("1oh", 1, r#""1oh""#, "did you mean Th?"),
        ("0r", 1, r#""0r""#, "write T for the ten, then a suit: c, d, h or s"),
        ("A♠ Kx", 4, r#""Kx""#, SUIT),
        ("AsK", 3, r#""AsK""#, SUIT),
        ("A s", 1, r#""A""#, SUIT),
        ("As!", 3, r#""As!""#, FORM),
        ("As ♠", 4, r#""♠""#, FORM),
        ("As \u{1b}[2J", 4, r#""\u{1b}""#, FORM),
        ("🂬", 1, r#""🂬""#, "the deck has no knights or trumps"),
        (&"x".repeat(99), 1, &format!("\"{}\"…", "x".repeat(32)), FORM),
    ] {
        let message = text.parse::<CardSet>().unwrap_err().to_string();
        assert_eq!(message, format!("column {column}: {token} is not a card: {hint}"));
    }
}

#[test]
fn repeats_and_wrong_counts_are_named() {
    for (error, message) in [
        ("As Kd a♠".parse::<CardSet>().err(), "column 7: As appears twice (first at column 1)"),
        (parse_hand::<2>("10hTh").err(), "column 4: Th appears twice (first at column 1)"),
        (parse_hand::<2>("As").err(), "column 3: expected 2 cards, found 1"),
        (parse_hand::<2>("As Ks Qs Js").err(), "column 7: expected 2 cards, found 4"),
        ("".parse::<Card>().err(), "column 1: expected one card, found 0"),
        ("AsKs".parse::<Card>().err(), "column 3: expected one card, found 2"),
    ] {
        assert_eq!(error.map(|error| error.to_string()).as_deref(), Some(message));
    }
}

#[test]
fn nothing_is_dropped_in_silence() {
    let mut rng = Rng::with_seed(1);
    for stray in ('\0'..='\u{2fff}').chain((0..20_000).map(|_| rng.char(..))) {
        let is_separator =
            stray.is_whitespace() || ",;|/[](){}\"'‘’“”\u{200b}\u{feff}".contains(stray);
        for text in [format!("{stray}AsKd"), format!("As{stray}Kd"), format!("AsKd {stray}")] {
            let found: Result<Vec<Card>, _> = parse_cards(&text).collect();
            assert_eq!(found.is_ok_and(|found| found.len() == 2), is_separator, "{text:?}");
        }
    }
}
