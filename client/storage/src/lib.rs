//! The files that a client keeps: its secret, known servers, address book and career.

mod address_book;
mod career;
mod feats;
mod profile;
pub mod store;

pub use address_book::{AddressBook, BookFull, Place};
pub use career::Career;
pub use feats::{FEATS, Feat, Feats, LOOKS, Reward};
pub use profile::Profile;
pub use store::StoreError;
