//! Rebuilds when a file is added to an embedded folder, which `include_dir` cannot notice.

fn main() {
    for folder in ["art", "audio", "levels", "tuning"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
