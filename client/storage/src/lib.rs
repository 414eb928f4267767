//! The files that a client keeps: its settings, career, secret, known servers and address book.

mod address_book;
mod career;
mod career_tracker;
mod codex;
mod feats;
mod folders;
mod history;
mod persisted;
mod profile;
mod run_progress;
mod saves;
mod settings;
pub mod store;

pub use address_book::{AddressBook, BookFull, HostPort};
pub use career::Career;
pub use career_tracker::CareerTracker;
pub use codex::Codex;
pub use feats::{FEATS, Feat, Feats, Reward};
pub use folders::{Folders, short_path};
pub use history::{History, PastRun, today};
pub use persisted::Persisted;
pub use profile::Profile;
pub use run_progress::RunProgress;
pub use saves::{change_save, read_saves};
pub use settings::{FrameCap, LanguageChoice, Percent, Settings};
pub use store::StoreError;
