//! A process has one hook for panics, so this test has a process to itself.

use std::sync::mpsc;
use std::{fs, thread};

#[test]
fn the_first_panic_is_written_to_a_file_that_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("new/crash.txt");
    let (name, named) = mpsc::channel();
    gobsmack_files::report_panics(file.clone(), move |file| name.send(file.to_owned()).unwrap());
    for cause in ["the cause", "an effect"] {
        let baker = thread::Builder::new().name("baker".into());
        baker.spawn(move || panic!("{cause}")).unwrap().join().unwrap_err();
    }
    let report = fs::read_to_string(&file).unwrap();
    for part in [env!("CARGO_PKG_VERSION"), "\"baker\"", "crash_report.rs:", "the cause"] {
        assert!(report.contains(part), "{report}");
    }
    assert_eq!(Vec::from_iter(named.try_iter()), [file]);
}
