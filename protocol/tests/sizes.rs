//! The largest value of each type that is packed into snapshots fits, so `pack` cannot panic in a room.
//!
//! The literals name every field, so a new field has to be given its largest value here.

use gobsmack_gameplay::battle::{
    BattleMode, Build, Change, Hero, Kit, MAX_ARENA_SIZE, Power, Source,
};
use gobsmack_gameplay::cards::CardId;
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::skyway::{Plane, PlaneChange, Record};
use gobsmack_gameplay::warren::Cave;
use gobsmack_gameplay::{Controls, Predicted, Seat, Tick, Vector, px};
use gobsmack_protocol::battle::{
    Blast, BlastCause, BossLife, Choosing, Dealt, GameEvent, Goods, HurtSource, Keg, MAX_SITES,
    Objective, ObjectiveKind, Offer, Omen, Outcome, Phase, Price, Refusal, Site, Stall, Standing,
    Status, Theme, Ware,
};
use gobsmack_protocol::{
    EntityId, PackedEvent, PackedHero, PackedStatus, WorldState, decode, encode, skyway,
};

fn full_build() -> Build {
    let cards = CardId::all().filter(|card| card.kind().is_upgrade() || card.kind().is_relic());
    cards.fold(Build::new(Kit::Ranger), Build::with)
}

fn largest_battle_status() -> Status {
    let mut dealt = Dealt::default();
    Source::all_of(full_build()).for_each(|source| dealt.add(source, u32::MAX));
    let ware = Ware {
        goods: Goods::Wager { prize: u16::MAX, chance: u8::MAX },
        price: Price { gold: u16::MAX, hearts: u8::MAX },
        refusal: Some(Refusal::NoPlace),
    };
    let offer = Offer {
        stall: Stall::Camp,
        serial: u8::MAX,
        wares: [Some(ware); _],
        reroll: Some(u16::MAX),
        skip_pays: u16::MAX,
        sale_prices: [u16::MAX; _],
        owed: u16::MAX,
    };
    let standing = |seat| Standing {
        has_leech: true,
        seat,
        life: u8::MAX,
        away: true,
        aside: true,
        safe: true,
        rescue: u8::MAX,
        combo: u8::MAX,
        best_combo: u8::MAX,
        revives: u8::MAX,
        objectives: u8::MAX,
        waves: u8::MAX,
        build: full_build(),
        score: u32::MAX,
        kills_by: [u16::MAX; _],
        power: Some(Power::Aegis),
        gold: 9999,
        offer: Some(offer),
        dealt,
        choosing: Some(Choosing { seconds: Some(u8::MAX) }),
    };
    let far = Vector::splat(px(MAX_ARENA_SIZE));
    Status {
        waves_cleared: u8::MAX,
        is_dragging_on: true,
        omen: Some(Omen::WildHunt),
        objective: Some(Objective {
            kind: ObjectiveKind::Beacons,
            outcome: Some(Outcome::Won),
            seconds_left: Some(u8::MAX),
            sites: [Site { feet: far, level: u8::MAX }; MAX_SITES].into(),
            keg: Some(Keg::Flying { from: far, to: far, thrown: Tick(u32::MAX) }),
        }),
        phase: Phase::Waiting { seconds: u8::MAX },
        wave: u16::MAX,
        theme: Theme::Boss(u8::MAX),
        wave_size: u16::MAX,
        goblins_left: u16::MAX,
        gold_found: u16::MAX,
        boss: Some(BossLife { left: 2_000_000, full: 2_000_000 }),
        broken: decode(&[u8::MAX; 8]).unwrap(),
        departed_score: u32::MAX,
        players: Seat::all().map(standing).collect(),
        last_blow: Some(HurtSource::Goblin(u8::MAX)),
    }
}

#[test]
fn the_largest_battle_status_fits_and_comes_back_whole() {
    let status = largest_battle_status();
    let mut world = WorldState::default();
    status.encode(&mut world);
    assert_eq!(Status::decode(&world.status, &world.reliable), Ok(status));
}

#[test]
fn a_snapshot_says_who_is_choosing_but_has_no_builds() {
    let mut world = WorldState::default();
    largest_battle_status().encode(&mut world);
    let without_reliable = Status::decode(&world.status, &[]).unwrap();
    for player in &without_reliable.players {
        assert_eq!(player.build, Build::default());
        assert!(player.choosing.is_some() && player.offer.is_none());
    }
}

#[test]
fn the_largest_skyway_status_fits() {
    let record = Record {
        streak: u8::MAX,
        best_streak: u8::MAX,
        passed: u16::MAX,
        kills: u16::MAX,
        hits: u16::MAX,
        coins: u32::MAX,
        score: u32::MAX,
    };
    let standing = |seat| skyway::Standing { seat, away: true, wrecked: true, record };
    let status = skyway::Status {
        phase: skyway::Phase::Waiting { seconds: u8::MAX },
        clock: Some(skyway::Clock { zero: Tick(u32::MAX), stopped_at: Some(u32::MAX) }),
        chase: skyway::Chase { wounds: u16::MAX, falls_at: Some(u32::MAX) },
        departed_score: u32::MAX,
        pilots: Seat::all().map(standing).collect(),
    };
    assert!(encode(&status).len() <= PackedStatus::new().capacity());

    let mut plane = Plane::default();
    plane.record = record;
    plane.announce(PlaneChange::Join { time: u32::MAX }, u8::MAX);
    assert!(encode(&plane).len() + PRIVATE_FIELDS <= PackedHero::new().capacity());
}

#[test]
fn the_largest_event_fits() {
    let goblin = EntityId { slot: u16::MAX, generation: u8::MAX };
    let kill = GameEvent::Kill { goblin, points: u32::MAX };
    let card = BlastCause::Card(CardId::all().last().unwrap());
    let blast =
        Blast::new(card, Seat::all().last().unwrap(), Vector::splat(px(MAX_ARENA_SIZE)), px(500));
    assert_eq!((blast.at().x, blast.radius()), (px(MAX_ARENA_SIZE), px(500)));
    for event in [kill, GameEvent::Blast(blast)] {
        assert!(encode(&event).len() <= PackedEvent::new().capacity());
    }
}

/// More than the velocity, timers and other fields that cannot be set from here can grow by.
const PRIVATE_FIELDS: usize = 24;

fn assert_hero_fits<B: BattleMode>() {
    let farthest = Vector::splat(px(MAX_ARENA_SIZE));
    let mut hero = Hero::<B>::new(farthest, full_build());
    Power::ALL.into_iter().for_each(|power| hero.announce(Change::Empower(power), 0));
    hero.step(Tick(0), Controls::default(), &B::default());
    // No input comes to count these down, as when a player is away for run after run.
    let changes = [
        Change::StartOver(farthest, full_build()),
        Change::MoveTo(farthest),
        Change::Gain(CardId::all().last().unwrap()),
    ];
    for change in changes.into_iter().flat_map(|change| [change; 100]) {
        hero.announce(change, u8::MAX);
        assert!(encode(&hero).len() + PRIVATE_FIELDS <= PackedHero::new().capacity());
    }
}

#[test]
fn a_hero_fits_however_many_changes_are_announced() {
    assert_hero_fits::<Arena>();
    assert_hero_fits::<Cave>();
}
