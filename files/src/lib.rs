//! Reads a file up to a limit. Writes one atomically, and so that only its owner can read it.
//!
//! If the path is a symbolic link, its target is written and the link stays.

mod crash_report;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub use crash_report::{CRASH_REPORT, report_panics};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// Where a path leads once its links are followed, whether or not anything is there yet.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = path.read_link() else { return Ok(path) };
        path.set_file_name(target);
    }
    Err(io::Error::other("its links go round in a loop"))
}

/// Refuses a larger file without reading the rest of it.
pub fn read_limited(path: &Path, max_mib: u64) -> io::Result<Vec<u8>> {
    let max_bytes = max_mib << 20;
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > max_bytes {
        return Err(io::Error::other(format!("it is larger than {max_mib} MiB")));
    }
    Ok(bytes)
}

pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let (temp, target) = write_temp(path, contents)?;
    temp.persist(target)?;
    Ok(())
}

/// Fails if the file is already there.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    let (temp, target) = write_temp(path, contents)?;
    temp.persist_noclobber(target)?;
    Ok(())
}

/// A temporary file beside the target, since a rename cannot cross file systems.
fn write_temp(path: &Path, contents: &[u8]) -> io::Result<(NamedTempFile, PathBuf)> {
    let target = resolve(path)?;
    let folder = target.parent().unwrap_or(&target);
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    Ok((file, target))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_written_through_a_chain_of_links_whether_or_not_it_exists() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second, real] = ["a", "b", "dotfiles/c"].map(|name| folder.path().join(name));
        std::os::unix::fs::symlink("b", &first).unwrap();
        std::os::unix::fs::symlink("dotfiles/c", &second).unwrap();
        create(&first, b"one").unwrap();
        assert!(create(&first, b"two").is_err());
        assert_eq!(fs::read(&real).unwrap(), b"one");
        replace(&first, b"three").unwrap();
        assert_eq!(fs::read(&real).unwrap(), b"three");
        assert!(first.is_symlink() && second.is_symlink());
    }
}
