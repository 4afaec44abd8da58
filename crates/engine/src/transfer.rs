//! The parts of a [`Game`](crate::Game) that serde cannot derive. Only another copy of the same build reads this.

use std::cell::RefCell;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Rules;

thread_local! {
    /// A bot is sent the same rules with every piece, and they take a while to write and to read.
    static LATEST: RefCell<Option<(Rules, String)>> = const { RefCell::new(None) };
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        LATEST.with_borrow_mut(|latest| {
            latest.take_if(|(rules, _)| rules != self);
            serializer.serialize_str(&latest.get_or_insert_with(|| (self.clone(), self.to_toml())).1)
        })
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let rules = match LATEST.take() {
            Some((rules, known)) if known == text => rules,
            _ => Self::from_toml(&text).map_err(D::Error::custom)?,
        };
        LATEST.set(Some((rules.clone(), text)));
        Ok(rules)
    }
}

/// serde knows no array this long.
pub mod rows {
    use super::*;

    pub fn serialize<S: Serializer, const N: usize>(
        rows: &[u64; N],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        rows.as_slice().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, const N: usize>(
        deserializer: D,
    ) -> Result<[u64; N], D::Error> {
        Vec::deserialize(deserializer)?.as_slice().try_into().map_err(D::Error::custom)
    }
}

/// A challenge's own format leaves out its name.
pub mod named {
    use std::sync::Arc;

    use super::*;
    use crate::challenge::Challenge;

    pub fn serialize<S: Serializer>(
        challenge: &Option<Arc<Challenge>>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        challenge.as_ref().map(|challenge| (&challenge.name, challenge)).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<Arc<Challenge>>, D::Error> {
        let named = Option::<(String, Challenge)>::deserialize(deserializer)?;
        Ok(named.map(|(name, challenge)| Arc::new(Challenge { name, ..challenge })))
    }
}
