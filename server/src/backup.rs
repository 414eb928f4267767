//! The `backup` and `restore` commands. A backup is one SQLite file: the database, and the folder's other files.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Component, Path};

use anyhow::{Context, Result, anyhow, ensure};
use gobsmack_server_core::MAX_MAP_MIB;
use gobsmack_server_core::{ArchivedFile, Database, DatabaseError, KEY_FILE};
use tempfile::NamedTempFile;
use walkdir::WalkDir;

use crate::data_dir::DataDir;
use crate::report;

const SQLITE_HEADER: &[u8] = b"SQLite format 3\0";
const STANDARD_STREAM: &str = "-";

pub fn back_up(data_dir: &DataDir, file: &Path, json: bool) -> Result<()> {
    data_dir.ensure_exists()?;
    let mut database = data_dir
        .database()?
        .with_context(|| format!("no server has run from the data folder {data_dir}"))?;
    ensure!(data_dir.stored_key()?.is_some(), "the data folder {data_dir} has no {KEY_FILE}");
    let files = other_files(data_dir)?;
    let cannot_write = || format!("cannot write the backup to {}", file.display());
    if file == Path::new(STANDARD_STREAM) {
        ensure!(!io::stdout().is_terminal(), "a backup is not text. Send it to a file with >");
        let mut copy = NamedTempFile::new_in(data_dir.path()).with_context(cannot_write)?;
        database.back_up(copy.path(), &files)?;
        return io::copy(&mut copy, &mut io::stdout()).map(drop).with_context(cannot_write);
    }
    let file = gobsmack_files::resolve(file).with_context(cannot_write)?;
    ensure!(
        !file.exists() || is_backup(&file),
        "{} is there already, and is not a backup. Give another name.",
        file.display()
    );
    // An earlier backup is replaced only by a whole one.
    let copy = NamedTempFile::new_in(file.with_file_name("")).with_context(cannot_write)?;
    database.back_up(copy.path(), &files)?;
    copy.as_file().sync_all().with_context(cannot_write)?;
    copy.persist(&file).with_context(cannot_write)?;
    let done =
        format!("Backed up to {}. It holds the server's key, so keep it private.", file.display());
    report::done(&done, json)
}

fn is_backup(file: &Path) -> bool {
    Database::open_to_read(file).and_then(|mut it| it.is_backup()).unwrap_or(false)
}

fn is_sqlite(file: &Path) -> io::Result<bool> {
    let mut header = Vec::new();
    File::open(file)?.take(SQLITE_HEADER.len() as u64).read_to_end(&mut header)?;
    Ok(header == SQLITE_HEADER)
}

/// Earlier backups that are kept in the folder are left out, as is anything else in SQLite.
fn other_files(data_dir: &DataDir) -> Result<Vec<ArchivedFile>> {
    let mut files = Vec::new();
    let entries = WalkDir::new(data_dir.path()).min_depth(1).follow_links(true).sort_by_file_name();
    // A volume of its own has this folder, which only root can read.
    for entry in entries.into_iter().filter_entry(|entry| entry.file_name() != "lost+found") {
        let entry = entry.context("cannot back up the data folder")?;
        let parts = entry.path().strip_prefix(data_dir.path())?.iter();
        let name = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        if !entry.file_type().is_file() || DataDir::is_working_file(&name) {
            continue;
        }
        let read = || {
            let is_wanted = !is_sqlite(entry.path())?;
            is_wanted.then(|| gobsmack_files::read_limited(entry.path(), MAX_MAP_MIB)).transpose()
        };
        let contents = read().with_context(|| format!("cannot back up {:?}", entry.path()))?;
        files.extend(contents.map(|contents| (name, contents)));
    }
    Ok(files)
}

/// It replaces nothing, so that a slip cannot cost the newer data.
pub fn restore(data_dir: &DataDir, file: &Path, json: bool) -> Result<()> {
    let folder = data_dir.path();
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the data folder {data_dir}"))?;
    let _lock = data_dir.lock()?;
    let mut copy = NamedTempFile::new_in(folder)?;
    let copied = match file == Path::new(STANDARD_STREAM) {
        true => io::copy(&mut io::stdin(), &mut copy),
        false => File::open(file).and_then(|mut file| io::copy(&mut file, &mut copy)),
    };
    copied.with_context(|| format!("cannot copy {} into {data_dir}", file.display()))?;
    let files =
        unpack(copy.path()).with_context(|| format!("{} cannot be restored", file.display()))?;

    let differs = |(name, contents): &&ArchivedFile| {
        folder.join(name).exists() && fs::read(folder.join(name)).ok().as_ref() != Some(contents)
    };
    let wal = format!("{}-wal", Database::FILE);
    let databases = [Database::FILE, &wal].into_iter().filter(|name| folder.join(name).exists());
    let in_the_way: Vec<_> =
        databases.chain(files.iter().filter(differs).map(|(name, _)| &**name)).collect();
    ensure!(
        in_the_way.is_empty(),
        "the data folder {data_dir} has its own {in_the_way:?}. Move those away, or give a new folder with --data-dir."
    );
    for (name, contents) in files.iter().filter(|(name, _)| !folder.join(name).exists()) {
        let path = folder.join(name);
        gobsmack_files::replace(&path, contents)
            .with_context(|| format!("cannot write {path:?}"))?;
    }
    copy.as_file().sync_all()?;
    copy.persist(folder.join(Database::FILE))?;
    report::done(
        &format!("Restored the database and {} other files to {data_dir}.", files.len()),
        json,
    )
}

/// Leaves a plain database at `path`, and returns the files that it held.
fn unpack(path: &Path) -> Result<Vec<ArchivedFile>> {
    const NOT_A_BACKUP: &str = "it was not made by `gobsmack-server backup`";
    ensure!(is_sqlite(path)?, NOT_A_BACKUP);
    // The database's own words would name the temporary copy.
    let explain = |error: DatabaseError| match error.is_damage() {
        true => anyhow!("it is damaged, or was cut short"),
        false => error.into(),
    };
    let mut database = Database::open(path).map_err(explain)?;
    database.check().map_err(explain)?;
    ensure!(database.is_backup()?, NOT_A_BACKUP);
    let files = database.take_archived_files()?;
    for (name, _) in &files {
        let stays_inside =
            Path::new(name).components().all(|it| matches!(it, Component::Normal(_)));
        ensure!(stays_inside && !DataDir::is_working_file(name), "it holds a file named {name:?}");
    }
    Ok(files)
}
