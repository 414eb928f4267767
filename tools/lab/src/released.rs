//! Copies of what release 0.1.0 stored, for tests that open them with this version.
//!
//! The released programs wrote the files in `fixtures/0.1.0`, which must never change. Their keys
//! and secrets are not kept there, but are made here from the seeds that those programs were given.

use std::fs;
use std::path::{Path, PathBuf};

use ring::signature::{Ed25519KeyPair, KeyPair};

/// As 0.1.0 printed them in its invites.
pub const SERVER_FINGERPRINT: &str = "fd110d301d2f077de1414b8f99f441b1";
pub const HOST_FINGERPRINT: &str = "47dea58ea00fae9417ee19d76755bfef";
/// The keys of the home's two windows, as that server listed them. It has banned the second.
pub const WINDOW_KEYS: [&str; 2] = ["c5147de59a3e049b", "3ade8be6b769bddd"];
/// What `scores --json` printed of each database.
pub const SERVER_SCORES: &str = include_str!("../fixtures/0.1.0/server-scores.json");
pub const HOME_SCORES: &str = include_str!("../fixtures/0.1.0/home-scores.json");

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/0.1.0");

pub fn copy_data_folder(to: &Path) {
    copy(&Path::new(FIXTURES).join("server"), to);
    write_key(to, 1);
}

/// Gives the game's data folder in it.
pub fn copy_home(to: &Path) -> PathBuf {
    copy(&Path::new(FIXTURES).join("home"), to);
    let data = to.join(".local/share/gobsmack");
    write_key(&data, 2);
    for (name, byte) in [("secret-1", 0x10), ("secret-2", 0x20)] {
        fs::write(data.join(name), [&[1][..], &[byte; 32]].concat()).expect("it can be written");
    }
    data
}

/// In PKCS #8 version 2, byte for byte as 0.1.0 wrote a key.
fn write_key(folder: &Path, seed: u8) {
    const HEADER: &[u8] = b"\x30\x51\x02\x01\x01\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20";
    let seed = [seed; 32];
    let pair = Ed25519KeyPair::from_seed_unchecked(&seed).expect("any 32 bytes are a seed");
    let der = [HEADER, &seed, b"\x81\x21\x00", pair.public_key().as_ref()].concat();
    let config = pem::EncodeConfig::new().set_line_ending(pem::LineEnding::LF);
    let text = pem::encode_config(&pem::Pem::new("PRIVATE KEY", der), config);
    fs::write(folder.join("key.pem"), text).expect("it can be written");
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).expect("it can be made");
    for entry in fs::read_dir(from).expect("the fixtures are there").flatten() {
        let source = entry.path();
        let target = to.join(entry.file_name());
        if source.is_dir() {
            copy(&source, &target);
        } else {
            let bytes = fs::read(source).expect("the fixtures are there");
            fs::write(target, bytes).expect("it can be written");
        }
    }
}
