//! A peer's key, and what it signs.

use iroh::{PublicKey, SecretKey, Signature};
use serde::{Deserialize, Serialize};

/// A peer's public key, which is new for each room. It is kept as bytes, since iroh compares keys in constant time,
/// which is slow, and nothing here is secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id([u8; 32]);

impl From<PublicKey> for Id {
    fn from(key: PublicKey) -> Self {
        Self(*key.as_bytes())
    }
}

impl Id {
    pub fn of(key: &SecretKey) -> Self {
        key.public().into()
    }

    pub fn as_bytes(&self) -> &[u8; 32] {
        &self.0
    }

    /// None if the bytes are no key.
    pub fn key(&self) -> Option<PublicKey> {
        PublicKey::from_bytes(&self.0).ok()
    }

    pub fn has_signed(&self, message: &[u8], signature: &Signature) -> bool {
        #[cfg(test)]
        if let Some(expected) = stand_in::sign(*self, message) {
            return expected.to_bytes() == signature.to_bytes();
        }
        self.key().is_some_and(|key| key.verify(message, signature).is_ok())
    }
}

pub fn sign(key: &SecretKey, message: &[u8]) -> Signature {
    #[cfg(test)]
    if let Some(signature) = stand_in::sign(Id::of(key), message) {
        return signature;
    }
    key.sign(message)
}

/// Signing is most of the time of a simulated match. Where nobody forges, a hash does as well.
#[cfg(test)]
pub mod stand_in {
    use std::cell::Cell;

    use super::*;

    thread_local!(pub static IS_USED: Cell<bool> = const { Cell::new(false) });

    pub(super) fn sign(id: Id, message: &[u8]) -> Option<Signature> {
        let hash = IS_USED.get().then(|| blake3::keyed_hash(&id.0, message))?;
        Some(Signature::from_bytes(&std::array::from_fn(|index| hash.as_bytes()[index % 32])))
    }
}
