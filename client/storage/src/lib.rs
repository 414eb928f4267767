//! The files that a client keeps: its settings, career, secret, known servers and address book.

mod address_book;
mod career;
mod feats;
mod folders;
mod persisted;
mod profile;
mod saves;
mod settings;
pub mod store;

pub use address_book::{AddressBook, BookFull, HostPort};
pub use career::Career;
pub use feats::{FEATS, Feat, Feats, Reward};
pub use folders::{Folders, short_path};
pub use persisted::Persisted;
pub use profile::Profile;
pub use saves::{change_save, read_saves};
pub use settings::{FrameCap, Percent, Settings};
pub use store::StoreError;
