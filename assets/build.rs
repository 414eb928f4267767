//! Rebuilds when a file is added to an embedded folder, which `include_dir` cannot notice, and
//! lists the art's names for the server, which embeds none of it.

use std::collections::BTreeSet;
use std::{fs, io};

fn main() -> io::Result<()> {
    for folder in ["art", "audio", "levels", "locales", "tuning"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    for (variable, folder) in
        [("RIGS", "art/rigs"), ("SCENERIES", "art/scenery"), ("TILESETS", "art/tiles")]
    {
        let stem = |entry: fs::DirEntry| Some(entry.path().file_stem()?.to_str()?.to_owned());
        let names: BTreeSet<_> = fs::read_dir(folder)?.flatten().filter_map(stem).collect();
        println!("cargo::rustc-env={variable}={}", Vec::from_iter(names).join(", "));
    }
    Ok(())
}
