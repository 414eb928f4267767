//! Feats, and the file that keeps them.

use std::fs;

use gobsmack_gameplay::battle::{Build, Kit, Source, Weapon};
use gobsmack_gameplay::cards::CardId;
use gobsmack_gameplay::{Hat, Seat};
use gobsmack_protocol::battle::Standing;
use gobsmack_protocol::{Board, Difficulty, Mode};
use gobsmack_storage::{Career, FEATS, Feat, Feats, Reward};
use tempfile::{TempDir, tempdir};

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

fn feat(key: &str) -> &'static Feat {
    FEATS.iter().find(|feat| feat.key == key).unwrap()
}

/// Notes a run that has got `count` of the way to a feat, and gives the keys of those that it completes.
fn play(feats: &mut Feats, key: &str, count: u32) -> Vec<&'static str> {
    let mut own = Standing::new(Seat::all().next().unwrap(), Build::default());
    match key {
        "hold" | "boss" | "horde" | "victory" => own.waves = count as u8,
        "bomb" => own.kills_by[Weapon::Bomb as usize] = count as u16,
        "gun" => own.kills_by[Weapon::Gun as usize] = count as u16,
        "sword" => own.kills_by[Weapon::Sword as usize] = count as u16,
        "bow" => own.kills_by[Weapon::Bow as usize] = count as u16,
        "fusion" => {
            // An upgrade is always there, and counts for nothing.
            let upgrade =
                CardId::all().find(|card| card.kind().is_upgrade() && card.fuses().is_none());
            let fusions = CardId::all().filter(|card| card.kind().is_fusion()).take(count as usize);
            own.build = fusions.chain(upgrade).fold(own.build, Build::with);
        }
        "relics" => {
            let relics = CardId::all().filter(|card| card.kind().is_relic());
            own.build = relics.take(count as usize).fold(own.build, Build::with);
        }
        "statuses" => {
            own.dealt.add(Source::Weapon(Weapon::Gun), 1000);
            own.dealt.add(Source::Burning, count / 2);
            own.dealt.add(Source::Reactions, count.div_ceil(2));
        }
        "purse" => own.gold = count as u16,
        "revive" => own.revives = count as u8,
        "combo" => own.best_combo = count as u8,
        "score" => own.score = count,
        _ => panic!("no run is written for {key}"),
    }
    feats.note(&own).into_iter().map(|feat| feat.key).collect()
}

fn folder_with(contents: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(FILE), contents).unwrap();
    folder
}

fn read(folder: &TempDir) -> Career {
    Career::read(folder.path()).unwrap()
}

#[test]
fn each_feat_unlocks_at_its_goal_and_only_once() {
    for feat @ &Feat { key, goal, reward, .. } in &FEATS {
        let mut feats = Feats::default();
        assert!(!play(&mut feats, key, goal - 1).contains(&key), "{key}");
        assert_eq!((feats.progress(feat), feats.is_done(feat)), (goal - 1, false), "{key}");
        assert_eq!(feats.lock(reward).map(|lock| lock.key), Some(key));

        assert_eq!(play(&mut feats, key, goal), [key]);
        assert!(feats.is_done(feat) && feats.lock(reward).is_none(), "{key}");
        assert!(!play(&mut feats, key, goal + 1).contains(&key), "{key}");
    }
}

#[test]
fn progress_is_the_best_run_and_not_the_sum() {
    let (mut feats, feat) = (Feats::default(), feat("gun"));
    for count in [feat.goal - 1, feat.goal - 1, 1] {
        assert!(play(&mut feats, feat.key, count).is_empty());
        assert_eq!(feats.progress(feat), feat.goal - 1);
    }
}

#[test]
fn each_hero_and_look_beyond_the_first_ones_has_exactly_one_feat() {
    let free = [
        Reward::Kit(Kit::Gunner),
        Reward::Kit(Kit::Duelist),
        Reward::Kit(Kit::Warden),
        Reward::Hat(Hat::Plume),
    ];
    let looks = Hat::ALL.map(Reward::Hat);
    let rewards: Vec<_> = Kit::ALL.map(Reward::Kit).into_iter().chain(looks).collect();
    for &reward in &rewards {
        let feats = FEATS.iter().filter(|feat| feat.reward == reward).count();
        assert_eq!(feats, usize::from(!free.contains(&reward)), "{reward:?}");
        assert_eq!(Feats::default().lock(reward).is_none(), free.contains(&reward), "{reward:?}");
    }
    assert_eq!(FEATS.len() + free.len(), rewards.len());
}

#[test]
fn nearest_feat_is_the_unfinished_one_with_the_largest_share_done() {
    let nearest = |feats: &Feats| feats.nearest().map(|feat| feat.key);
    let mut feats = Feats::default();
    assert_eq!(nearest(&feats), Some("hold"));

    play(&mut feats, "score", feat("score").goal / 2);
    play(&mut feats, "combo", feat("combo").goal - 1);
    assert_eq!(nearest(&feats), Some("combo"));

    play(&mut feats, "combo", feat("combo").goal);
    assert_eq!(nearest(&feats), Some("score"));

    for feat in &FEATS {
        play(&mut feats, feat.key, feat.goal);
    }
    assert_eq!(nearest(&feats), None);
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
        feats: Feats::default(),
    };
    for feat in &FEATS {
        play(&mut veteran.feats, feat.key, feat.goal.div_ceil(2));
    }
    for career in [Career::default(), veteran] {
        let home = tempdir().unwrap();
        let folder = home.path().join("not/made/yet");
        career.clone().save(&folder).unwrap();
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
        career.save(folder.path()).unwrap();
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
    play(&mut first.feats, "gun", 20);
    play(&mut first.feats, "bow", 5);
    play(&mut first.feats, "bomb", 3);
    play(&mut second.feats, "gun", 10);
    play(&mut second.feats, "bow", 15);
    first.save(folder.path()).unwrap();
    second.save(folder.path()).unwrap();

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
        let saving = Career::default().save(folder.path()).unwrap_err();
        for error in [reading.to_string(), saving.to_string()] {
            assert!(error.contains(path.to_str().unwrap()) && error.contains(cause), "{error}");
        }
        assert_eq!(fs::read(&path).unwrap(), contents);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
