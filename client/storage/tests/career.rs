//! Feats, and the file that keeps them.

use std::fs;

use gobsmack_gameplay::Seat;
use gobsmack_gameplay::battle::{Build, Fusion, Kit, Weapon};
use gobsmack_protocol::battle::Standing;
use gobsmack_protocol::{Difficulty, Mode};
use gobsmack_storage::{Career, FEATS, Feat, Feats, LOOKS, Reward};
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

fn feat(title: &str) -> &'static Feat {
    FEATS.iter().find(|feat| feat.title == title).unwrap()
}

/// Notes a run that has got `count` of the way to a feat, and gives the titles that it completes.
fn play(feats: &mut Feats, title: &str, count: u32) -> Vec<&'static str> {
    let mut own = Standing {
        seat: Seat::all().next().unwrap(),
        life: 1,
        away: false,
        aside: false,
        safe: false,
        rescue: 0,
        combo: 0,
        best_combo: 0,
        revives: 0,
        waves: 0,
        build: Build::default(),
        score: 0,
        kills_by: Default::default(),
        power: None,
        offer: None,
    };
    match title {
        "Hold the Line" | "Giant Slayer" | "Against the Tide" | "Gobsmacked" => {
            own.waves = count as u8
        }
        "Demolition" => own.kills_by[Weapon::Bomb as usize] = count as u16,
        "Hot Barrel" => own.kills_by[Weapon::Gun as usize] = count as u16,
        "Finely Chopped" => own.kills_by[Weapon::Sword as usize] = count as u16,
        "Huntsman" => own.kills_by[Weapon::Bow as usize] = count as u16,
        "Alchemist" => {
            // Half of a fusion is always there, and counts for nothing.
            let parts = Fusion::ALL.into_iter().flat_map(Fusion::parts);
            own.build = parts.take(2 * count as usize + 1).fold(own.build, Build::with);
        }
        "Guardian Angel" => own.revives = count as u8,
        "On a Roll" => own.best_combo = count as u8,
        "Champion" => own.score = count,
        _ => panic!("no run is written for {title}"),
    }
    feats.note(&own).into_iter().map(|feat| feat.title).collect()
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
    for feat @ &Feat { title, goal, reward, .. } in &FEATS {
        let mut feats = Feats::default();
        assert!(!play(&mut feats, title, goal - 1).contains(&title), "{title}");
        assert_eq!((feats.progress(feat), feats.is_done(feat)), (goal - 1, false), "{title}");
        assert_eq!(feats.lock(reward).map(|lock| lock.title), Some(title));

        assert_eq!(play(&mut feats, title, goal), [title]);
        assert!(feats.is_done(feat) && feats.lock(reward).is_none(), "{title}");
        assert!(!play(&mut feats, title, goal + 1).contains(&title), "{title}");
    }
}

#[test]
fn progress_is_the_best_run_and_not_the_sum() {
    let (mut feats, feat) = (Feats::default(), feat("Hot Barrel"));
    for count in [feat.goal - 1, feat.goal - 1, 1] {
        assert!(play(&mut feats, feat.title, count).is_empty());
        assert_eq!(feats.progress(feat), feat.goal - 1);
    }
}

#[test]
fn each_kit_and_look_beyond_the_first_ones_has_exactly_one_feat() {
    let free = [Reward::Kit(Kit::Gunner), Reward::Kit(Kit::Duelist), Reward::Look(0)];
    let looks = (0..LOOKS.len() as u8).map(Reward::Look);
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
    let nearest = |feats: &Feats| feats.nearest().map(|feat| feat.title);
    let mut feats = Feats::default();
    assert_eq!(nearest(&feats), Some("Hold the Line"));

    play(&mut feats, "Champion", feat("Champion").goal / 2);
    play(&mut feats, "On a Roll", feat("On a Roll").goal - 1);
    assert_eq!(nearest(&feats), Some("On a Roll"));

    play(&mut feats, "On a Roll", feat("On a Roll").goal);
    assert_eq!(nearest(&feats), Some("Champion"));

    for feat in &FEATS {
        play(&mut feats, feat.title, feat.goal);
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
        best: [(Mode::Siege, u32::MAX)].into(),
        boards: [("siege-easy-8".into(), u32::MAX)].into(),
        feats: Feats::default(),
    };
    for feat in &FEATS {
        play(&mut veteran.feats, feat.title, feat.goal.div_ceil(2));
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
    let Career { kit, look, difficulty, arena, bots, best, feats, .. } =
        read(&folder_with(VERSION_1));
    assert_eq!((kit, look, difficulty), (Kit::Ranger, 1, Difficulty::Hard));
    assert_eq!((arena.as_deref(), bots, best[&Mode::Siege]), (Some("forge"), 2, 48210));
    let progress = [
        ("Demolition", 1),
        ("Giant Slayer", 2),
        ("Huntsman", 3),
        ("On a Roll", 4),
        ("Alchemist", 1),
        ("Hot Barrel", 5),
        ("Hold the Line", 3),
        ("Against the Tide", 6),
        ("Guardian Angel", 2),
        ("Champion", 7),
        ("Finely Chopped", 8),
        ("Gobsmacked", 9),
    ];
    for (title, count) in progress {
        assert_eq!(feats.progress(feat(title)), count, "{title}");
    }
}

#[test]
fn file_saved_by_notepad_reads_the_same() {
    let notepad = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    assert_eq!(read(&folder_with(notepad)), read(&folder_with(VERSION_1)));
}

#[test]
fn two_games_keep_the_best_of_each_and_the_later_choices() {
    let folder = tempdir().unwrap();
    let mut first = Career { best: [(Mode::Siege, 900)].into(), ..read(&folder) };
    let mut second =
        Career { best: [(Mode::Siege, 400)].into(), kit: Kit::Duelist, ..read(&folder) };
    play(&mut first.feats, "Hot Barrel", 20);
    play(&mut first.feats, "Huntsman", 5);
    play(&mut first.feats, "Demolition", 3);
    play(&mut second.feats, "Hot Barrel", 10);
    play(&mut second.feats, "Huntsman", 15);
    first.save(folder.path()).unwrap();
    second.save(folder.path()).unwrap();

    let both = read(&folder);
    let progress = |title| both.feats.progress(feat(title));
    assert_eq!(["Hot Barrel", "Huntsman", "Demolition"].map(progress), [20, 15, 3]);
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
