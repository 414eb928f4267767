//! Gives the Windows game its icon, version and manifest.

use std::{env, io};

use winresource::WindowsResource;

const ICON: &str = "../desktop/windows/gobsmack.ico";
const MANIFEST: &str = "../desktop/windows/gobsmack.manifest";

fn main() -> io::Result<()> {
    for file in [ICON, MANIFEST] {
        println!("cargo::rerun-if-changed={file}");
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    WindowsResource::new()
        .set_icon(ICON)
        .set_manifest_file(MANIFEST)
        .set("ProductName", "Gobsmack")
        .set("FileDescription", "Gobsmack")
        .compile()
}
