//! The file that keeps a career.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::*;

const FILE: &str = "career.toml";
/// Players have files like this one, so it must open in every later game.
const VERSION_1: &str = r#"version = 1
kit = "Ranger"
look = 1
difficulty = "hard"
arena = "forge"
bots = 2

[best]
siege = 48210

[feats]
bomb = 1
boss = 2
bow = 3
combo = 4
fusion = 1
gun = 5
hold = 3
horde = 6
revive = 2
score = 7
sword = 8
victory = 9
"#;

fn folder_with(contents: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(FILE), contents).unwrap();
    folder
}

fn read(folder: &TempDir) -> Career {
    Career::read(folder.path()).unwrap()
}

#[test]
fn new_player_has_the_default_career() {
    assert_eq!(read(&tempdir().unwrap()), Career::default());
}

#[test]
fn saved_career_reads_back_whole() {
    let mut veteran = Career {
        kit: Kit::Bombardier,
        look: 10,
        difficulty: Difficulty::Easy,
        arena: Some("pass".into()),
        bots: 7,
        mode: Mode::Siege,
        first_season_best: [(Mode::Siege, u32::MAX)].into(),
        boards: [("season-2-siege-easy-8".into(), u32::MAX)].into(),
        threat: threat(2),
        ..Career::default()
    };
    for feat in FEATS.iter() {
        advance(&mut veteran, feat.key, feat.goal.div_ceil(2));
    }
    assert!(veteran.open_threat > Threat::FIRST && !veteran.history.runs().is_empty());
    for career in [Career::default(), veteran] {
        let home = tempdir().unwrap();
        let folder = home.path().join("not/made/yet");
        career.save(&Career::default(), &folder).unwrap();
        assert_eq!(Career::read(&folder).unwrap(), career);
    }
}

#[test]
fn version_1_file_opens() {
    let Career { kit, look, difficulty, arena, bots, first_season_best: best, feats, .. } =
        read(&folder_with(VERSION_1));
    assert_eq!((kit, look, difficulty), (Kit::Ranger, 1, Difficulty::Hard));
    assert_eq!((arena.as_deref(), bots, best[&Mode::Siege]), (Some("forge"), 2, 48210));
    let progress = [
        (Reward::Kit(Kit::Bombardier), 1),
        (Reward::Hat(Hat::Horns), 2),
        (Reward::Hat(Hat::Antlers), 3),
        (Reward::Hat(Hat::Top), 4),
        (Reward::Hat(Hat::Wizard), 1),
        (Reward::Hat(Hat::Pirate), 5),
        (Reward::Kit(Kit::Ranger), 3),
        (Reward::Hat(Hat::Ears), 6),
        (Reward::Hat(Hat::Halo), 2),
        (Reward::Hat(Hat::Laurel), 7),
        (Reward::Hat(Hat::Chef), 8),
        (Reward::Hat(Hat::Crown), 9),
    ];
    for (reward, count) in progress {
        let feat = FEATS.iter().find(|feat| feat.reward == reward).unwrap();
        assert_eq!(feats.progress(feat), count, "{reward:?}");
    }
}

#[test]
fn file_saved_by_notepad_reads_the_same() {
    let notepad = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    assert_eq!(read(&folder_with(notepad)), read(&folder_with(VERSION_1)));
}

#[test]
fn the_best_from_version_1_stays_in_the_file_and_is_not_the_score_to_beat() {
    let folder = folder_with(VERSION_1.as_bytes());
    let mut career = read(&folder);
    assert_eq!(career.best_in(Mode::Siege), 0);
    for score in [100, 90_000] {
        career.note_score(Board::current(Mode::Siege, Difficulty::Hard, 3), score);
        career.save(&read(&folder), folder.path()).unwrap();
        career = read(&folder);
        assert_eq!([Mode::Siege, Mode::Warren].map(|mode| career.best_in(mode)), [score, 0]);
        let text = fs::read_to_string(folder.path().join(FILE)).unwrap();
        assert!(text.contains("[best]\nsiege = 48210\n"), "{text}");
    }
}

#[test]
fn two_games_keep_the_best_of_each_and_the_later_choices() {
    let folder = tempdir().unwrap();
    let mut first = read(&folder);
    let mut second = Career { kit: Kit::Duelist, ..read(&folder) };
    let board = Board::current(Mode::Siege, Difficulty::Hard, 1);
    first.note_score(board, 900);
    second.note_score(board, 400);
    advance(&mut first, "gun", 20);
    advance(&mut first, "bow", 5);
    advance(&mut first, "bomb", 3);
    advance(&mut second, "gun", 10);
    advance(&mut second, "bow", 15);
    first.save(&Career::default(), folder.path()).unwrap();
    second.save(&Career::default(), folder.path()).unwrap();

    let both = read(&folder);
    let progress = |key| both.feats.progress(feat(key));
    assert_eq!(["gun", "bow", "bomb"].map(progress), [20, 15, 3]);
    assert_eq!((both.best_in(Mode::Siege), both.kit), (900, Kit::Duelist));
}

#[test]
fn damaged_or_newer_file_is_named_and_left_untouched() {
    let files: [(Vec<u8>, &str); 5] = [
        (VERSION_1.replace("version = 1", "version = 3").into(), "its version is 3"),
        (VERSION_1.replace("Ranger", "Wizard").into(), "Wizard"),
        (VERSION_1[..VERSION_1.find("ger").unwrap()].into(), "line 2"),
        (Vec::new(), "version"),
        (vec![0xff; 40], "UTF-8"),
    ];
    for (contents, cause) in files {
        let folder = folder_with(&contents);
        let path = folder.path().join(FILE);
        let reading = Career::read(folder.path()).unwrap_err();
        let saving = Career::default().save(&Career::default(), folder.path()).unwrap_err();
        for error in [reading.to_string(), saving.to_string()] {
            assert!(error.contains(path.to_str().unwrap()) && error.contains(cause), "{error}");
        }
        assert_eq!(fs::read(&path).unwrap(), contents);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn two_games_add_up_their_totals_and_their_runs_however_often_they_save() {
    let folder = tempdir().unwrap();
    let mut games = [read(&folder), read(&folder)];
    for _ in 0..3 {
        for game in &mut games {
            let before = game.clone();
            advance(game, "gun_total", 100);
            game.save(&before, folder.path()).unwrap();
            game.save(game, folder.path()).unwrap();
        }
    }
    let both = read(&folder);
    assert_eq!(both.feats.progress(feat("gun_total")), 600);
    assert_eq!((both.feats.progress(feat("runs_30")), both.history.runs().len()), (6, 6));
}

#[test]
fn what_version_1_had_unlocked_stays_unlocked() {
    let goals = "hold = 3\nbomb = 30\nboss = 5\nhorde = 7\nvictory = 15\ngun = 250\nsword = 200\n\
                 bow = 150\nfusion = 1\nrevive = 3\ncombo = 40\nscore = 200000\n";
    let feats = read(&folder_with(format!("version = 1\n[feats]\n{goals}"))).feats;
    let heroes = [Kit::Gunner, Kit::Duelist, Kit::Ranger, Kit::Bombardier].map(Reward::Kit);
    let looks = (0..=10).map(|id| Reward::Hat(Hat::from_id(id).unwrap()));
    for reward in looks.chain(heroes) {
        assert!(feats.lock(reward).is_none(), "{reward:?}");
    }
}
