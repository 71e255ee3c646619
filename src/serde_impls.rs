//! `Serialize` and `Deserialize`: cards, sets and ranges as their text, and ranks as their class.

use crate::cards::{Card, CardSet};
use crate::rank::{BadugiRank, Ranked, Ranking, ThreeCardRank};
use crate::wild::{CardOrJoker, WildRank, Wilds};
use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;
use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Parses a string, borrowed or not, without allocating.
struct Text<T>(&'static str, PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> Visitor<'_> for Text<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

macro_rules! as_text {
    ($type:ty, $ask:ident, $expected:literal) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.$ask(Text($expected, PhantomData))
            }
        }
    };
}

as_text!(Card, deserialize_str, "a card such as \"As\"");
as_text!(CardSet, deserialize_str, "cards such as \"As Kd\"");
as_text!(Wilds, deserialize_str, "wild cards such as \"2,joker\"");
// A format may lend only what fits its buffer (4,096 bytes in CBOR), so long text is asked for whole.
#[cfg(feature = "std-base")]
as_text!(crate::range::Range, deserialize_string, "a range such as \"QQ+,AK\"");

/// It is only written, since `Jk` does not say which joker it was.
impl Serialize for CardOrJoker {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

macro_rules! as_class {
    ($type:ty $(, $ranking:ident)?) => {
        impl<$($ranking: Ranking)?> Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_u16(self.class())
            }
        }

        impl<'de, $($ranking: Ranking)?> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let class = u16::deserialize(deserializer)?;
                let unexpected = Unexpected::Unsigned(class.into());
                Self::from_class(class).ok_or_else(|| Error::invalid_value(unexpected, &"a class of this ranking"))
            }
        }
    };
}

as_class!(Ranked<R>, R);
as_class!(BadugiRank);
as_class!(WildRank);
as_class!(ThreeCardRank);
