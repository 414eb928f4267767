//! Who a client is, and what lets it in.

use std::fmt;
use std::str::FromStr;

use gobsmack_locale::tr;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// What a client shows a server once it has checked the server's key.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Credentials {
    /// Each window of the game has its own.
    pub token: Token,
    /// The first window's token, which every window of one installation shows.
    pub installation: Token,
}

impl Credentials {
    /// For a client that is the only one of its installation.
    pub fn of(token: Token) -> Credentials {
        Credentials { token, installation: token }
    }
}

/// A client's secret, by which a server knows it again after an outage or a relaunch.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub [u8; 16]);

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(secret)")
    }
}

/// A client's public key on one server: a hash of a [`Token`]. Bans, votes and mutes name one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ClientId(pub [u8; 8]);

impl fmt::Display for ClientId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}

impl FromStr for ClientId {
    type Err = hex::FromHexError;

    fn from_str(digits: &str) -> Result<ClientId, Self::Err> {
        hex::FromHex::from_hex(digits).map(ClientId)
    }
}

/// It has no `Display`, and its `Debug` hides it, so that it cannot reach a log. No message can hold it.
#[derive(Clone, PartialEq)]
pub struct Password(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("password-invalid", limit = Password::MAX_CHARS))]
pub struct BadPassword;

impl Password {
    pub const MAX_CHARS: usize = 128;

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl FromStr for Password {
    type Err = BadPassword;

    /// Space around it does not count, nor does the way that a keyboard composes an accent.
    fn from_str(text: &str) -> Result<Password, BadPassword> {
        let text: String = text.trim().nfc().collect();
        let fits = (1..=Self::MAX_CHARS).contains(&text.chars().count());
        if !fits || text.contains(char::is_control) {
            return Err(BadPassword);
        }
        Ok(Password(text))
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password(secret)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_is_the_same_however_it_was_typed_or_pasted() {
        assert_eq!(" cafe\u{301} noir\r\n".parse::<Password>(), "caf\u{e9} noir".parse());
        assert_ne!("Café noir".parse::<Password>(), "café noir".parse());
    }

    #[test]
    fn a_password_is_one_line_of_bounded_length() {
        for text in [" ", "two\nlines", &"é".repeat(129)] {
            assert_eq!(text.parse::<Password>(), Err(BadPassword));
        }
    }
}
