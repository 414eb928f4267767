//! Reads a TOML file whose keys are the flags, and makes its values their defaults.
//!
//! No error quotes a line of the file, which might be the password's.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::error::ContextKind;
use clap::{Arg, Command};
use toml::de::{DeTable, DeValue};

const VERSION: &str = "1";
/// The example, with all its comments, is 2 kB.
const MAX_FILE_MIB: u64 = 1;

/// How editors and people mark a copy that is not meant to be read.
const BACKUP_MARKS: [&str; 7] = ["bak", "backup", "old", "orig", "save", "disabled", "off"];

/// Returns the default file if it exists. A file with nearly that name is an error, since the
/// server would run without its password.
pub fn find(default: PathBuf) -> Result<Option<PathBuf>> {
    let exists = default.symlink_metadata().is_ok();
    let folder = default.parent().and_then(|folder| fs::read_dir(folder).ok());
    for path in folder.into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let mut words = name.split(|letter: char| !letter.is_alphabetic());
        let is_backup = name.contains('~') || words.any(|word| BACKUP_MARKS.contains(&word));
        // Notepad adds `.txt` on Save As, so that copy may have the latest edits.
        let is_meant =
            if exists { name == "config.toml.txt" } else { looks_like_config(&path, &name) };
        if is_meant && !is_backup && path.is_file() {
            bail!(
                "{path:?} would be ignored, since the config file is {}. Rename it to that, or \
                 move it out of the folder.",
                default.display()
            );
        }
    }
    Ok(exists.then_some(default))
}

fn looks_like_config(path: &Path, name: &str) -> bool {
    let first_word = name.trim_start().split(|c: char| !c.is_alphabetic()).next();
    let sets_password = || {
        let text = read_text(path).unwrap_or_default().to_lowercase();
        text.lines().any(|line| line.trim_start().starts_with("password"))
    };
    (first_word == Some("config") && !name.contains("example"))
        || (name.contains(".toml") && path.is_file() && sets_password())
}

/// The `forbidden` flags cannot be set in this file.
pub fn apply(path: &Path, mut command: Command, forbidden: &[&str]) -> Result<Command> {
    let text = read_text(path)
        .with_context(|| format!("the config file {} cannot be read", path.display()))?;
    let location = |offset: usize| {
        let line = text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1;
        format!("{}, line {line}", path.display())
    };
    let table = DeTable::parse(&text).map_err(|error| {
        anyhow!("{}: {}", location(error.span().unwrap_or_default().start), error.message())
    })?;
    let mut entries: Vec<_> = table.get_ref().iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    let mut seen = Vec::new();
    for (key, value) in entries {
        let flag = key.get_ref().to_lowercase().replace('_', "-");
        let entry = || {
            ensure!(!seen.contains(&flag), "{flag:?} is set twice");
            ensure!(
                !forbidden.contains(&&*flag),
                "{flag:?} cannot be set in this file. Give it as a flag or a variable"
            );
            set(command, key.get_ref(), &flag, value.get_ref(), path)
        };
        command = entry().with_context(|| location(key.span().start))?;
        seen.push(flag);
    }
    Ok(command)
}

/// Takes UTF-8, or the UTF-16 that Windows also saves, which a byte order mark tells apart.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = gobsmack_files::read_limited(path, MAX_FILE_MIB)?;
    let (text, _, damaged) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!damaged, "it is not UTF-8. Save it again in that encoding");
    Ok(text.into_owned())
}

/// Why an option would refuse a value.
pub fn validation_error(arg: &Arg, value: &str) -> Option<String> {
    let probe = Command::new("").no_binary_name(true).arg(arg.clone().env(None));
    let error = probe.try_get_matches_from([format!("--{}={value}", arg.get_long()?)]).err()?;
    let choices =
        error.get(ContextKind::ValidValue).map(|choices| format!("the choices are {choices}"));
    Some(error.source().map(ToString::to_string).or(choices).unwrap_or(error.kind().to_string()))
}

fn set(command: Command, key: &str, flag: &str, value: &DeValue, file: &Path) -> Result<Command> {
    let is_option = |arg: &&Arg| arg.get_long() == Some(flag) && arg.get_action().takes_values();
    let arg = command.get_arguments().find(is_option).cloned();
    ensure!(!matches!(value, DeValue::Table(_)), "this file has no sections, so take out [{key}]");
    if arg.is_none() && flag != "version" {
        bail!("there is no key {key:?}. {}", suggestion(command, flag));
    }
    let text = match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => number.to_string(),
        DeValue::Boolean(is_on) if arg.as_ref().is_some_and(is_switch) => {
            String::from(if *is_on { "on" } else { "off" })
        }
        _ => bail!("{key} takes a whole number, or text in quotes"),
    };
    let Some(arg) = arg else {
        ensure!(text == VERSION, "the file's version is {text:?}, and this server reads {VERSION}");
        return Ok(command);
    };
    if let Some(error) = validation_error(&arg, &text) {
        bail!("{key} cannot be {text:?}: {error}");
    }
    // A path starts from the file's folder. An arena is one only if there is such a file.
    let path = file.parent().unwrap_or(file).join(&text);
    let is_path = matches!(flag, "data-dir" | "password-file") || flag == "arena" && path.is_file();
    let value = if is_path { path.into_os_string() } else { text.into() };
    Ok(command.mut_arg(arg.get_id(), |arg| arg.default_value(value)))
}

fn is_switch(arg: &Arg) -> bool {
    arg.get_possible_values().iter().any(|value| value.get_name() == "on")
}

fn suggestion(command: Command, flag: &str) -> String {
    let error = command.try_get_matches_from(["", &format!("--{flag}=")]).err();
    match error.as_ref().and_then(|error| error.get(ContextKind::SuggestedArg)) {
        Some(near) => format!("Did you mean {}?", near.to_string().trim_start_matches('-')),
        None => "The keys are the flags that --help lists.".into(),
    }
}
